package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import gargoyle.api.InputException;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.render.Subject;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.Json;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Maps on a wall that faces south from y = 0, and is 1 m square from the origin. */
class DisplacementTest implements Listener {

  private static final String WALL = "<box position='0.5 0.05 0' size='1 0.1 1' material='m'/>";
  private static final String IMAGE = "<displacement-image name='map' file='a.png' depth='0.1' ";
  private static final String COURSES =
      "<displacement-courses name='map' height='0.25' length='0.5' joint='0.02'"
          + " joint-depth='0.01'/>";

  /** No parameters. */
  public record Nothing() {}

  /** Writes down the displacement, and its slope to the east, as a solver finds them. */
  public static final class Feeler implements Solver<Nothing> {
    @Override
    public Wiring wiring(Nothing nothing) {
      return Wiring.NONE.writes(Samples.key("felt"), Samples.key("slope"));
    }

    @Override
    public Simulation start(Nothing nothing, Run run) {
      return step -> {
        MutableLayer felt = step.write(Samples.key("felt"));
        MutableLayer slope = step.write(Samples.key("slope"));
        SurfacePoint point = new SurfacePoint(run.surface());
        for (int texel = 0; texel < felt.texels(); texel++) {
          point.locate(texel).footprint(run.surface().edge(texel, 0));
          felt.set(texel, run.displacement().at(point));
          slope.set(texel, run.displacement().slope(point, 1, 0, 0));
        }
      };
    }
  }

  @TempDir Path folder;

  private final List<String> warnings = new ArrayList<>();
  private final Catalogue catalogue =
      Samples.catalogue("<solver id='feeler' class='" + Feeler.class.getName() + "'/>");

  @Override
  public void warn(String warning) {
    warnings.add(warning);
  }

  private Draft scene(String maps, String objects, double texel) throws IOException {
    String text =
        """
        <scene format='1' years='1' texel-size='%s'>
        <material name='m' type='limestone'>%s</material>
        %s<solver type='feeler'/><view name='main' width='32' height='16'/></scene>
        """
            .formatted(texel, maps, objects);
    return Draft.load(Files.writeString(folder.resolve("a.scene"), text), catalogue);
  }

  private Outcome simulate(String maps, String objects, double texel) throws IOException {
    try (Workers workers = new Workers(1)) {
      return new Job(catalogue, workers, this).simulate(scene(maps, objects, texel));
    }
  }

  private Results run(Draft scene, Job.Outputs outputs) throws IOException {
    try (Workers workers = new Workers(1)) {
      new Job(catalogue, workers, this).run(scene, folder.resolve("out"), outputs);
    }
    return Results.open(folder.resolve("out"));
  }

  private void image(int type, int side, IntBinaryOperator level) throws IOException {
    BufferedImage image = new BufferedImage(side, side, type);
    int[] samples = new int[image.getRaster().getNumBands()];
    for (int pixel = 0; pixel < side * side; pixel++) {
      Arrays.fill(samples, level.applyAsInt(pixel % side, pixel / side));
      image.getRaster().setPixel(pixel % side, pixel / side, samples);
    }
    ImageIO.write(image, "png", folder.resolve("a.png").toFile());
  }

  /** From black on the left to white on the right, in 256 steps. */
  private void ramp(int type) throws IOException {
    image(type, 256, (x, y) -> type == BufferedImage.TYPE_USHORT_GRAY ? 257 * x : x);
  }

  private static int[] front(Surface surface, double margin) {
    int[] texels =
        IntStream.range(0, surface.texels())
            .filter(at -> surface.ny(at) < -0.9 && Math.abs(surface.x(at) - 0.5) < 0.5 - margin)
            .toArray();
    assertThat(texels).isNotEmpty();
    return texels;
  }

  private static Layer layer(Outcome outcome, String id) {
    return outcome.layers().get(Samples.key(id));
  }

  private static double height(Subject subject, double x, double z) {
    return subject.displacement(Desk.seen(subject, x, z));
  }

  private static double mean(Outcome outcome) {
    Layer felt = layer(outcome, "felt");
    return Arrays.stream(front(outcome.surface(), 0)).mapToDouble(felt::get).average().orElse(0);
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        BufferedImage.TYPE_BYTE_GRAY,
        BufferedImage.TYPE_USHORT_GRAY,
        BufferedImage.TYPE_3BYTE_BGR
      })
  void rampGivesItsSlopeToSolvers(int type) throws IOException {
    ramp(type);
    Outcome outcome = simulate(IMAGE + "/>", WALL, 0.02);

    for (int texel : front(outcome.surface(), 0.1)) {
      double level = (256 * outcome.surface().x(texel) - 0.5) / 255;
      assertThat((double) layer(outcome, "felt").get(texel))
          .isCloseTo(0.1 * (level - 1), within(1e-6));
      assertThat((double) layer(outcome, "slope").get(texel))
          .isCloseTo(0.1 * 256 / 255, within(1e-4));
    }
  }

  @Test
  void sixteenBitsKeepWhatEightWouldLose() throws IOException {
    image(BufferedImage.TYPE_USHORT_GRAY, 4, (x, y) -> 65_500);

    assertThat(mean(simulate(IMAGE + "/>", WALL, 0.1))).isCloseTo(-3.5 / 65_535, within(1e-8));
  }

  @Test
  void imageStandsUprightFromItsCornerAndNeedNotRepeat() throws IOException {
    image(BufferedImage.TYPE_BYTE_GRAY, 64, (x, y) -> x < 32 && y < 32 ? 0 : 255);
    Subject subject =
        simulate(IMAGE + "width='0.4' corner='0.1 0 0.2' tiled='false'/>", WALL, 0.1).subject();

    assertThat(height(subject, 0.2, 0.5)).isCloseTo(-0.1, within(1e-6));
    assertThat(height(subject, 0.2, 0.3)).isZero();
    assertThat(height(subject, 0.4, 0.5)).isZero();
    assertThat(height(subject, 0.6, 0.5)).isZero();
  }

  @Test
  void imageFollowsTextureCoordinates() throws IOException {
    ramp(BufferedImage.TYPE_BYTE_GRAY);
    Files.writeString(
        folder.resolve("a.obj"),
        "v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nvt 0 0\nvt 0 1\nvt 1 1\nvt 1 0\nf 1/1 2/2 3/3 4/4\n");
    String mesh = "<mesh file='a.obj' up='z' unit='m' material='m'/>";
    Subject subject = simulate(IMAGE + "mapping='texture'/>", mesh, 0.1).subject();

    // The model's u runs up the wall.
    assertThat(height(subject, 0.2, 0.75)).isCloseTo(-0.025, within(3e-4));
    assertThat(height(subject, 0.9, 0.25)).isCloseTo(-0.075, within(3e-4));
  }

  @Test
  void detailFinerThanATexelIsAveragedAndDoesNotAlias() throws IOException {
    image(BufferedImage.TYPE_BYTE_GRAY, 250, (x, y) -> 255 * (x % 2));
    Outcome outcome = simulate(IMAGE + "/>", WALL, 0.05);

    for (int texel : front(outcome.surface(), 0)) {
      assertThat((double) layer(outcome, "felt").get(texel)).isCloseTo(-0.05, within(1e-4));
    }
  }

  @Test
  void jointsLieWhereTheCoursesSayForSolversAndPicturesAlike() throws IOException {
    Outcome outcome = simulate(COURSES, WALL, 0.01);
    Subject subject = outcome.subject();

    assertThat(height(subject, 0.1, 0.508)).isCloseTo(-0.01, within(1e-12));
    assertThat(height(subject, 0.1, 0.512)).isZero();
    assertThat(height(subject, 0.5, 0.1)).isCloseTo(-0.01, within(1e-12));
    assertThat(height(subject, 0.25, 0.1)).isZero();
    assertThat(height(subject, 0.25, 0.35)).isCloseTo(-0.01, within(1e-12));
    assertThat(height(subject, 0.5, 0.35)).isZero();
    SurfacePoint point = new SurfacePoint(outcome.surface());
    for (int texel : front(outcome.surface(), 0)) {
      point.locate(texel).footprint(outcome.surface().edge(texel, 0));
      assertThat(layer(outcome, "felt").get(texel)).isEqualTo((float) subject.displacement(point));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.007, 0.025, 0.05, 0.25})
  void jointsKeepTheirVolumeAtAnyTexelSize(double texel) throws IOException {
    double share = 1 - (1 - 0.02 / 0.25) * (1 - 0.02 / 0.5);

    assertThat(mean(simulate(COURSES, WALL, texel))).isCloseTo(-0.01 * share, within(3e-5));
  }

  @Test
  void cracksKeepTheirVolumeAtAnyTexelSizeAndCloseAtNoExtent() throws IOException {
    String cracks = "<displacement-cracks spacing='0.15' extent='%s'/>";
    double fine = mean(simulate(cracks.formatted(1), WALL, 0.005));

    // Cells of side s have 2 / s of border for each m², which tapering can only lessen.
    assertThat(fine).isBetween(-0.015 * 0.004 * 2 / 0.15, -0.015 * 0.002 * 2 / 0.15);
    assertThat(mean(simulate(cracks.formatted(1), WALL, 0.02)) / fine).isCloseTo(1, within(0.15));
    assertThat(mean(simulate(cracks.formatted(0), WALL, 0.02))).isZero();
  }

  @Test
  void changeOfReliefMakesResultsStaleButNotOneOfColour() throws IOException {
    Results results = run(scene(COURSES, WALL, 0.1), Job.Outputs.STATE_ONLY);

    assertThat(results.isOf(scene(COURSES, WALL, 0.1).set("m.colour=#123456"))).isTrue();
    assertThat(results.isOf(scene(COURSES, WALL, 0.1).set("map.joint-depth=0.02"))).isFalse();
    assertThat(results.isOf(scene("", WALL, 0.1))).isFalse();
  }

  @Test
  void renderWithOtherReliefWorksAndWarns() throws IOException {
    run(scene(COURSES, WALL, 0.1), Job.Outputs.STATE_ONLY);
    try (Workers workers = new Workers(1)) {
      Job job = new Job(catalogue, workers, this);
      Path out = folder.resolve("out");
      job.render(out, List.of(), List.of("m.colour=#123456"), OptionalDouble.empty());
      assertThat(warnings).isEmpty();

      assertThat(job.render(out, List.of(), List.of("map.joint=0.03"), OptionalDouble.empty()))
          .isNotEmpty()
          .allMatch(Files::exists);
      assertThat(warnings).singleElement().asString().contains("stains follow the old one");
    }
  }

  @Test
  void imageMovesWithTheSceneAndCountsAmongTheInputs() throws IOException {
    ramp(BufferedImage.TYPE_BYTE_GRAY);
    Draft scene = scene(IMAGE + "/>", WALL, 0.1);
    Results results = run(scene, Job.Outputs.STATE_ONLY);
    assertThat(folder.resolve("out/run.scene")).content().contains("\"../a.png\"");
    assertThat(results.isOf(scene)).isTrue();

    image(BufferedImage.TYPE_BYTE_GRAY, 4, (x, y) -> 9);
    assertThat(results.isOf(scene)).isFalse();
    try (Workers workers = new Workers(1)) {
      new Job(catalogue, workers, this)
          .render(folder.resolve("out"), List.of(), List.of(), OptionalDouble.empty());
    }
    assertThat(warnings).singleElement().asString().contains("stains follow the old one");
  }

  @Test
  void exportedHeightsAndNormalsHoldTheRelief() throws IOException {
    image(BufferedImage.TYPE_BYTE_GRAY, 256, (x, y) -> y < 128 ? 2 * y : 510 - 2 * y);
    run(scene(IMAGE + "/>", WALL, 0.01), new Job.Outputs(false, List.of(), false, true, false));
    Path maps = folder.resolve("out/maps");
    JsonNode entry = Json.read(maps.resolve("maps.json")).path("displacement");
    BufferedImage normals = ImageIO.read(maps.resolve("normal.png").toFile());
    int[] pixels =
        normals.getRGB(0, 0, normals.getWidth(), normals.getHeight(), null, 0, normals.getWidth());

    assertThat(maps.resolve(entry.path("file").asText())).exists();
    assertThat(entry.path("black").asDouble()).isCloseTo(-0.1, within(0.002));
    assertThat(entry.path("white").asDouble()).isCloseTo(0, within(0.002));
    // A slope of 0.2 leans the normal by 0.196, which is 25 levels from the middle.
    double[] leans =
        Arrays.stream(pixels)
            .mapToDouble(rgb -> Math.hypot((rgb >> 16 & 255) - 127.5, (rgb >> 8 & 255) - 127.5))
            .sorted()
            .toArray();
    assertThat(leans[leans.length / 2]).isCloseTo(25, within(1.0));
  }

  @Test
  void missingOrBadImageGivesOneMessageWithItsPlace() throws IOException {
    refused("There is no file");
    Files.writeString(folder.resolve("a.png"), "words");
    refused("is of an unknown kind");
    ramp(BufferedImage.TYPE_BYTE_GRAY);
    Files.write(
        folder.resolve("a.png"), Arrays.copyOf(Files.readAllBytes(folder.resolve("a.png")), 90));
    refused("is damaged");
  }

  private void refused(String cause) {
    assertThatThrownBy(() -> simulate(IMAGE + "/>", WALL, 0.1))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("a.scene", "line 2", "a.png", cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<displacement-courses joint='0.2'/>",
        "<displacement-courses chamfer='0.011'/>",
        "<displacement-cracks width='0.15'/>"
      })
  void groovesThatDoNotFitAreRefused(String map) {
    assertThatThrownBy(() -> simulate(map, WALL, 0.1))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("line 2", "Make ");
  }
}
