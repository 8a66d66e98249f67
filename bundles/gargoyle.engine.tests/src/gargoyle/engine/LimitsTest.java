package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.engine.limits.Allowance;
import gargoyle.engine.limits.Memory;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Texture;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Census;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import gargoyle.model.Problems;
import gargoyle.model.SceneFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {

  private static final long MB = 1 << 20;

  private static Job.Checked check(Draft draft, Workers workers) {
    return new Job(Samples.catalogue(), workers, Listener.SILENT)
        .check(draft, new Problems(draft.file()))
        .orElseThrow();
  }

  private static void layOut(Draft draft, Allowance allowance) {
    try (Workers workers = new Workers(1)) {
      Job.Checked checked = check(draft, workers);
      // A search for the outside would now end in a cancellation, and not in a refusal.
      workers.cancel();
      checked.assembly().surface(checked.plan().texels(), allowance, workers);
    }
  }

  /** The live heaps that docs/results.md records. */
  @ParameterizedTest
  @CsvSource({
    "12, 1009140, 5, 107",
    "48, 920062, 35, 568",
    "261120, 21877, 5, 123",
    "5966, 388854, 12, 140"
  })
  void measuredRunIsRefusedItsOwnPeakAndAllowedTwoAndAHalfTimesThat(
      int triangles, int texels, int layers, long peak) {
    assertThat(new Memory(peak * MB).mostTexels(triangles, layers, 0)).isLessThan(texels);
    assertThat(new Memory(5 * peak * MB / 2).mostTexels(triangles, layers, 0))
        .isGreaterThan(texels);
  }

  @Test
  void budgetThatDoesNotFitIsRefusedAndNotQuietlyCoarsened() {
    byte[] text =
        "<scene format='1'><box material='limestone'/></scene>".getBytes(StandardCharsets.UTF_8);
    Path file = Path.of("a.scene");
    Draft scene = new Draft(SceneFiles.parse(text, file), file, Samples.catalogue());
    assertThatThrownBy(() -> layOut(scene, new Allowance(new Memory(300 * MB), 12, 30, 0)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("2 million", "300 MB", "30 layers", "texel-budget");
    assertThatThrownBy(() -> layOut(scene, new Allowance(new Memory(900 * MB), 12, 1, 800 * MB)))
        .hasMessageContaining("make that picture smaller");
  }

  @Test
  void texelsFarPastTheLimitAreRefusedBeforeAnyIsLaidOut() {
    Draft scene = Samples.box("").set("scene.texel-size=0.00001");
    assertThatThrownBy(() -> layOut(scene, new Allowance(new Memory(MB * MB), 12, 1, 0)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("60000 million", "the limit is 200 million", "larger texels");
  }

  @Test
  void pictureThatDoesNotFitIsNamed() {
    List<View> views =
        Samples.plan(
                Samples.box("<view name='small'/><view name='poster' width='8000' height='5000'/>"))
            .presentation()
            .views(List.of());
    assertThatThrownBy(() -> Canvases.require(views, new Memory(1000 * MB), 12, 0, 1))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("\"poster\"", "40 million pixels", "Lower its width");
  }

  @Test
  void copiesCountTowardsTheTriangles() {
    Draft scene =
        Samples.draft(
            "<repeat count='1000' material='limestone'><sphere segments='160'/></repeat>");
    assertThatThrownBy(() -> Samples.simulate(scene))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("million triangles", "Lower the count of a repeat");
  }

  /** Five faces of the outer box are outdoors, of 9 m² each, and nothing within it. */
  @Test
  void sampleCountsOnlyWhatIsOutdoors() {
    MeshBuilder boxes = new MeshBuilder().add(Primitives.box(3, 3, 3), Transform.IDENTITY);
    boxes.add(Primitives.box(2, 2, 2), Transform.translation(new Vec3(0, 0, 0.5)));

    try (Workers workers = new Workers(1)) {
      assertThat(Census.texels(boxes.build(), triangle -> Detail.BASE, detail -> 100, workers))
          .isBetween(0.93 * 4500, 1.01 * 4500);
    }
  }

  @Test
  void texturesTakeTheRoomOfTexels() {
    Optional<Texture> image = Optional.of(new Texture(1024, 1024, new int[1024 * 1024]));
    MeshBuilder mesh = new MeshBuilder();
    for (String name : List.of("a", "b")) {
      mesh.material(new SourceMaterial(name, Vec3.UP, image));
      mesh.triangle(mesh.vertex(Vec3.ZERO), mesh.vertex(Vec3.UP), mesh.vertex(new Vec3(1, 0, 0)));
    }

    assertThat(new Memory(100 * MB).holding(mesh.build()).mostTexels(2, 1, 0))
        .isEqualTo(new Memory(96 * MB).mostTexels(2, 1, 0));
  }

  @Test
  void texelsCoarserThanTheirBudgetAreReported() {
    Draft scene = Samples.box("");
    try (Workers workers = new Workers(1)) {
      Job.Checked checked = check(scene, workers);
      Surface surface =
          Surface.build(
              checked.assembly().mesh(), triangle -> Detail.BASE, Resolution.of(0.1), workers);
      IntFunction<Optional<String>> told =
          budget ->
              checked
                  .assembly()
                  .shortfall(
                      new Plan.Texels(0, budget, 0, checked.plan().texels().origin()), surface);

      assertThat(told.apply(surface.texels())).isEmpty();
      assertThat(told.apply(4 * surface.texels()).orElseThrow()).contains("0.1 m", "coarser");
    }
  }
}
