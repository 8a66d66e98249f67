package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.engine.Job;
import gargoyle.engine.Results;
import gargoyle.engine.plan.Draft;
import gargoyle.fixtures.GltfValidator;
import gargoyle.fixtures.Repository;
import gargoyle.geometry.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cartoon water from a scene's text to its files. */
class CartoonTest {

  private static final String STREAM =
      """
      <scene format="1" years="0" frames="3">
        <solver name="brook" type="cartoon">
          <left position="0 2 0"/><left position="9 2 0"/>
          <right position="0 0 0"/><right position="9 0 0"/>
        </solver>
        <view name="plan" width="96" height="32"><renderer type="cel" show="plan"/></view>
        <view name="photo" width="48" height="32" elevation="60" frame="2"/>
      </scene>
      """;

  @TempDir Path folder;

  private Path run(String text, String... assignments) throws IOException {
    Path out = folder.resolve("out");
    try (Workers workers = new Workers(2)) {
      Job job = Jobs.on(workers);
      Draft draft = job.scene(Files.writeString(folder.resolve("a.scene"), text));
      Arrays.stream(assignments).forEach(draft::set);
      job.run(draft, out, Job.Outputs.ALL);
    }
    return out;
  }

  @Test
  void waterAloneNeedsNoObjectAndGivesDrawingsAPhotographAndAModel() throws IOException {
    Path out = run(STREAM);
    int middle = ImageIO.read(out.resolve("views/photo.png").toFile()).getRGB(24, 16);

    assertThat(out.resolve("views/plan/0003.svg"))
        .hasSameTextualContentAs(out.resolve("views/plan.svg"));
    assertThat(ImageIO.read(out.resolve("views/plan/0001.png").toFile()).getRGB(0, 0)).isZero();
    assertThat(out.resolve("views/plan-before.png")).doesNotExist();
    assertThat(middle)
        .isNotEqualTo(ImageIO.read(out.resolve("views/photo-before.png").toFile()).getRGB(24, 16));
    assertThat(Results.open(out).metrics()).containsEntry("cartoon.shapes", 10.0);
    assertThat(GltfValidator.validate(out.resolve("model.glb"))).isEmpty();
  }

  @Test
  void crossingBanksAreReportedWithTheirFileLineAndSide() {
    assertThatThrownBy(() -> run(STREAM.replace("9 2 0", "9 -2 0")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("a.scene: line 2")
        .hasMessageContaining("The left bank crosses the right one");
  }

  @Test
  void riverExampleIsFilmedByAMovingCameraAndInStereo() throws IOException {
    Path out =
        run(
            Files.readString(Repository.root().resolve("examples/river.scene")),
            "scene.frames=2",
            "film.width=64",
            "film.height=36",
            "stereo.frame=1");

    assertThat(
            Files.mismatch(out.resolve("views/film/0001.png"), out.resolve("views/film/0002.png")))
        .isNotNegative();
    assertThat(ImageIO.read(out.resolve("views/stereo.png").toFile()).getWidth()).isEqualTo(640);
  }
}
