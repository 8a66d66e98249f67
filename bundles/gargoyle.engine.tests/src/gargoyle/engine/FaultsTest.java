package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.material.DisplacementMap;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Renderer;
import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.catalogue.Kind;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.model.SceneFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A faulty contribution fails by name, and only the scenes that use it. */
class FaultsTest {

  private static final Path FILE = Path.of("a.scene");

  private record Painted(Look look) implements Material<Samples.Shown> {
    @Override
    public Look look(Samples.Shown shown) {
      return look;
    }
  }

  private static Draft draft(String body, Catalogue catalogue) {
    byte[] text =
        Samples.text(body + "<box material='limestone'/>").getBytes(StandardCharsets.UTF_8);
    return new Draft(SceneFiles.parse(text, FILE), FILE, catalogue);
  }

  private static Outcome simulate(String body, Catalogue catalogue) {
    try (Workers workers = new Workers(1)) {
      return new Job(catalogue, workers, Listener.SILENT).simulate(draft(body, catalogue));
    }
  }

  private static Subject wearing(Look look) {
    return simulate("", Samples.catalogue().with(Kind.MATERIAL, "limestone", new Painted(look)))
        .subject();
  }

  @Test
  void solverThatThrowsIsNamedWithItsLineAndYear() {
    assertThatThrownBy(() -> simulate("<solver type='clock' fault='throws'/>", Samples.catalogue()))
        .hasMessageMatching(
            "The solver \"clock\" of the bundle .* at Samples.java:\\d+ in year \\d\\. .*");
  }

  @Test
  void materialFailsByNameForAShadeThatIsNotFiniteAndForAnyError() {
    List<Look> faulty =
        List.of(
            (point, shade) -> shade.roughness(Double.NaN),
            (point, shade) -> shade.brighten(Double.POSITIVE_INFINITY),
            (point, shade) -> {
              throw new NoClassDefFoundError("absent");
            });
    for (Look look : faulty) {
      Subject subject = wearing(look);
      assertThatThrownBy(
              () -> subject.shade(new SurfacePoint(subject.surface()).locate(0), new Shade()))
          .isInstanceOf(ContributionFailure.class)
          .hasMessageContainingAll("material \"limestone\"", "for the point");
    }
  }

  private record Hole() implements DisplacementMap {
    @Override
    public double at(SurfacePoint point) {
      return Double.NaN;
    }

    @Override
    public double top() {
      return 0;
    }

    @Override
    public double bottom() {
      return -1;
    }
  }

  @Test
  void reliefThatIsNotFiniteFailsItsMaterialAndNotItsReader() {
    Look plain = (point, shade) -> {};
    Subject subject = wearing(plain.displaced(List.of(new Hole())));
    assertThatThrownBy(() -> subject.displacement(new SurfacePoint(subject.surface()).locate(0)))
        .hasMessageContainingAll("material \"limestone\"", "relief of NaN");
  }

  private static final class Small implements Renderer<Samples.Shown> {
    @Override
    public Picture render(Samples.Shown shown, Shot shot) {
      return new Picture(1, 1);
    }
  }

  @Test
  void pictureOfAnotherSizeFailsItsRendererWithTheView() {
    View view =
        Samples.plan(
                draft(
                    "<view name='front'><renderer type='small'/></view>",
                    Samples.catalogue().with(Kind.RENDERER, "small", new Small())))
            .presentation()
            .views()
            .get(0);
    assertThatThrownBy(() -> view.draw(new Shot(null, null, null, 4, 3, null, null)))
        .hasMessageContainingAll("renderer \"small\"", "1 × 1", "view \"front\"");
  }

  @Test
  void brokenAppearanceOrGroupStopsOnlyASceneThatAsksForIt() {
    Catalogue catalogue =
        Samples.catalogue("", "<properties id='taste' class='no.Such' version='1'/>")
            .with(Kind.APPEARANCE, "fuzz", new Object());
    assertThat(simulate("<solver type='clock'/>", catalogue).warnings())
        .anyMatch(text -> text.contains("\"taste\"") && text.endsWith("It is left out."))
        .anyMatch(text -> text.contains("\"fuzz\"") && text.endsWith("It is left out."));
    assertThatThrownBy(() -> simulate("<appearance type='fuzz' version='1'/>", catalogue))
        .isInstanceOf(ContributionFailure.class);
  }
}
