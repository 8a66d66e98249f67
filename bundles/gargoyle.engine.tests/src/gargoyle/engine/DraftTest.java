package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.DefaultScene;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Probe;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.model.SceneFiles;
import gargoyle.model.scene.MeshNode;
import gargoyle.model.scene.Scene;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {

  private static final String BLOCK = "<box name='block' size='2 2 2' material='limestone'/>";

  @TempDir Path folder;

  @Test
  void roughRunKeepsTheMeshAndHasAtMostAboutItsCapOfTexels() {
    Draft draft =
        Samples.draft(BLOCK + "<zone min-height='1' texel-size='0.0001'/>")
            .set("scene.texel-size=0.001");
    Outcome rough = Samples.simulate(draft.rough());
    assertThat(rough.surface().texels()).isBetween(120_000, 180_000);
    assertThat(rough.plan().effort()).isEqualTo(0.1);
    assertThat(Samples.plan(draft).effort()).isOne();
    Mesh full = new Desk(BLOCK + "<zone min-height='1' texel-size='0.0001'/>").surface().mesh();
    assertThat(rough.surface().mesh().isSameAs(full)).isTrue();
  }

  @Test
  void roughRunIsNeverFinerThanTheFullOne() {
    assertThat(Samples.simulate(Samples.draft(BLOCK).rough()).surface().texelSize())
        .isEqualTo(0.25);
  }

  @Test
  void probesAndBundleNamesPlayNoPartInTheSimulation() {
    Draft probed =
        Samples.draft(
            BLOCK
                + "<solver type='gone' enabled='false' bundle='org.lab'/>"
                + "<probe name='a' position='1 2 3'/><probe name='b' enabled='false'/>");
    Draft plain = Samples.draft(BLOCK + "<solver type='gone' enabled='false'/>");
    assertThat(probed.simulatesAs(plain)).isTrue();
    assertThat(probed.simulatesAs(plain.rough())).isFalse();
    assertThat(Samples.plan(probed).probes())
        .extracting(Probe::name, Probe::position)
        .containsExactly(tuple("a", new Vec3(1, 2, 3)));
  }

  @Test
  void probesNeedNamesOfTheirOwn() {
    assertThatThrownBy(() -> Samples.plan(Samples.box("<probe name='a'/><probe name='a'/>")))
        .hasMessageContaining("same name");
  }

  @Test
  void missingBundleIsNamedUntilTheTypeChanges() {
    Draft draft = Samples.box("<solver name='s' type='gone' bundle='org.lab'/>");
    assertThatThrownBy(() -> Samples.plan(draft)).hasMessageContaining("the bundle org.lab");
    assertThat(draft.saved(draft.file()).getSolvers().get(0).getBundle()).isEqualTo("org.lab");
    assertThat(draft.set("s.type=other").saved(draft.file()).getSolvers().get(0).getBundle())
        .isNull();
    assertThat(draft.set("s.type=clock").saved(draft.file()).getSolvers().get(0).getBundle())
        .isEqualTo("gargoyle.engine");
  }

  @Test
  void validSceneIsSavedAsRunWouldSaveIt() {
    Draft draft = Samples.box("<solver type='clock'/><view name='v'/>");
    Scene completed = draft.completed(draft.file(), Samples.plan(draft).presentation());
    assertThat(SceneFiles.text(draft.saved(draft.file()))).isEqualTo(SceneFiles.text(completed));
    assertThat(completed.getAppearances()).hasSize(2);
    assertThat(Samples.box("").saved(draft.file()).getAppearances()).isEmpty();
  }

  @Test
  void invalidSceneIsSavedWithItsMistakesAndItsPathsRewritten() {
    Draft draft =
        Samples.draft(
            "<material type='limestone' count='many' image='i.png'/>"
                + "<mesh file='m.obj'/><mesh file=''/><solver type='gone' depth='3'/>",
            folder.resolve("a.scene"));
    assertThat(SceneFiles.text(draft.saved(folder.resolve("in/b.scene"))))
        .contains("count=\"many\"", "depth=\"3\"", "joint-width=\"0.5\"")
        .contains("\"../i.png\"", "\"../m.obj\"", "file=\"\"");
  }

  @Test
  void defaultSceneNamesItsModelFromItsOwnFolder() {
    Scene scene =
        DefaultScene.scene(
            folder.resolve("models/m.obj"),
            folder.resolve("scenes/a.scene"),
            Map.of("unit", "mm"),
            Samples.catalogue(),
            model -> new Bounds(Vec3.ZERO, new Vec3(1, 1, 1)));
    assertThat(((MeshNode) scene.getObjects().get(0)).getFile()).isEqualTo("../models/m.obj");
  }

  @Test
  void newSceneRunsWithNoWarning() {
    Catalogue catalogue = Samples.catalogue();
    Outcome outcome =
        Samples.simulate(
            new Draft(DefaultScene.empty(catalogue), Path.of("a.scene"), catalogue).rough());
    assertThat(outcome.warnings()).isEmpty();
    assertThat(outcome.layers().get(Samples.AGE).get(0)).isEqualTo(20);
    assertThat(outcome.plan().presentation().views()).hasSize(1);
  }
}
