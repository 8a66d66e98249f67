package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.InputException;
import gargoyle.api.material.Shade;
import gargoyle.api.render.ShapeShader;
import gargoyle.api.shape.Crossing;
import gargoyle.api.shape.Shape;
import gargoyle.engine.Job;
import gargoyle.engine.Outcome;
import gargoyle.fixtures.GltfValidator;
import gargoyle.fixtures.Repository;
import gargoyle.geometry.Workers;
import gargoyle.model.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cloth as a scene gives it. Its physics is tested in its own bundle. */
class ClothTest {

  private static final String FLOOR = "<plane name='floor' width='2' depth='2' material='paint'/>";

  @TempDir Path folder;

  private final Workers workers = new Workers(1);
  private final Job job = Jobs.on(workers);

  @AfterEach
  void close() {
    workers.close();
  }

  private Path scene(int frames, String body) throws IOException {
    String text =
        "<scene format='1' years='0' texel-size='0.5' frame-rate='4' frames='%s'>%s</scene>";
    return Files.writeString(folder.resolve("a.scene"), text.formatted(frames, body));
  }

  private Outcome run(int frames, String body) throws IOException {
    return job.simulate(job.scene(scene(frames, body)));
  }

  private static String cloth(String attributes, String picks) {
    return "<solver type='cloth' triangles='18' %s>%s</solver>".formatted(attributes, picks);
  }

  @Test
  void wetClothIsHeavierByItsWaterAndDarker() throws IOException {
    String all = "<pick radius='1'/>";
    Outcome wet = run(2, cloth("", all));
    Outcome dry = run(2, cloth("wet='false'", all));
    assertThat(dry.metrics().get("cloth.pull"))
        .isCloseTo(0.36 * 0.15 * 9.80665, withinPercentage(0.5));
    assertThat(wet.metrics().get("cloth.pull"))
        .isCloseTo(2.3 * dry.metrics().get("cloth.pull"), withinPercentage(0.5));
    assertThat(green(wet)).isLessThan(0.7 * green(dry));
  }

  private static double green(Outcome outcome) {
    ShapeShader shader = new ShapeShader(outcome.subject(), outcome.reel().last().get(0));
    return shader.shade(new Crossing().on(0, 0.3, 0.3), 1, new Shade()).green();
  }

  @Test
  void releasedClothFallsAndPullsNoMore() throws IOException {
    Outcome outcome = run(3, cloth("", "<pick radius='1' release='0.26'/>"));
    assertThat(outcome.metrics().get("cloth.pull")).isZero();
    assertThat(outcome.metrics().get("cloth.peak-pull")).isGreaterThan(1);
    assertThat(outcome.reel().last().get(0).bounds(0).max().z()).isLessThan(-0.2);
  }

  @Test
  void objectBecomesTheClothAndLeavesTheSurface() throws IOException {
    Outcome outcome =
        run(
            1,
            FLOOR
                + "<plane name='flag' width='0.4' depth='0.2' position='0 0 1'/>"
                + cloth("object='flag'", ""));
    Shape shape = outcome.reel().last().get(0);
    assertThat(outcome.surface().mesh().parts()).containsExactly("floor");
    assertThat(shape.mesh(workers).area()).isCloseTo(0.08, withinPercentage(2));
    assertThat(shape.bounds(0).centre().z()).isCloseTo(1, within(0.001));
  }

  @Test
  void runWritesMetricsAndAValidMeshForEachFrame() throws IOException {
    Path out = folder.resolve("out");
    String pick = "<pick><move time='1' position='0 0 0.05'/></pick>";
    job.run(
        job.scene(scene(2, FLOOR + cloth("fabric='linen' wet='false'", pick))),
        out,
        new Job.Outputs(false, List.of(), false, false, true));
    assertThat(out.resolve("summary.json")).content().contains("\"cloth.peak-pull\"");
    assertThat(out.resolve("frames.csv"))
        .content()
        .contains("cloth.pull", "cloth.volume", "cloth.pressure");
    assertThat(Files.mismatch(out.resolve("meshes/0001.glb"), out.resolve("meshes/0002.glb")))
        .isPositive();
    assertThat(GltfValidator.validate(out.resolve("meshes/0002.glb"))).isEmpty();
  }

  @Test
  void examplesAreSoundAndCanBeDried() {
    for (String name : List.of("cloth", "cloth-two-points", "cloth-dome")) {
      Path file = Repository.root().resolve("examples/" + name + ".scene");
      Problems problems = new Problems(file);
      assertThat(job.check(job.scene(file).set("cloth.wet=false"), problems)).isPresent();
      assertThat(problems.warnings()).isEmpty();
    }
  }

  @Test
  void eachMistakeGetsItsOwnMessage() {
    String box = "<box name='block' size='%s' position='0 0 -0.5' material='paint'/>";
    refused(cloth("", "<pick position='2 0 0'/>"), "is 1.7 m off the cloth");
    refused(cloth("", "<pick/><pick/>"), "Pick 2 holds some of the same cloth");
    refused(
        cloth("", "<pick><move time='2'/><move time='1'/></pick>"), "A move at 1 s comes after");
    refused(cloth("", "<pick><move position='0 0 100'/></pick>"), "at 100 m/s");
    refused(box.formatted("0.3 0.3 1") + cloth("", ""), "passes through \"block\"");
    refused(box.formatted("1 1 1") + cloth("", ""), "lies within \"block\"");
    refused(cloth("fabric='brick'", ""), "\"brick\" is no fabric");
    refused(cloth("fabric='coton'", ""), "no material \"coton\"");
    refused(FLOOR + cloth("object='flor'", ""), "no object \"flor\"");
    refused(cloth("width='100' depth='100'", ""), "33.3 m apart");
  }

  private void refused(String body, String message) {
    assertThatThrownBy(() -> run(1, body))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("a.scene: line 1")
        .hasMessageContaining(message);
  }
}
