package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.engine.limits.Allowance;
import gargoyle.engine.limits.Memory;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Workers;
import gargoyle.model.Problems;
import gargoyle.model.SceneFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {

  private static final long MB = 1 << 20;

  private static void layOut(Draft draft, Allowance allowance) {
    try (Workers workers = new Workers(1)) {
      Job.Checked checked =
          new Job(Samples.catalogue(), workers, Listener.SILENT)
              .check(draft, new Problems(draft.file()))
              .orElseThrow();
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
}
