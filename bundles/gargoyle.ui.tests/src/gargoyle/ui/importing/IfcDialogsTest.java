package gargoyle.ui.importing;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.engine.plan.Draft;
import gargoyle.fixtures.IfcText;
import gargoyle.fixtures.IfcUser;
import gargoyle.io.ifc.IfcConvert;
import gargoyle.model.Nodes;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.ZoneNode;
import gargoyle.ui.rig.Bench;
import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Ui;
import gargoyle.ui.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(RunningWorkbench.class)
class IfcDialogsTest {

  @TempDir Path folder;

  private IfcUser user;
  private Path hut;

  @BeforeEach
  void begin() throws IOException {
    user = new IfcUser(folder);
    hut = Files.writeString(folder.resolve("hut.ifc"), IfcText.hut("IFC4").toString());
  }

  @AfterEach
  void end() {
    user.close();
  }

  private static List<String> zones(Scene scene) {
    return scene.getZones().stream()
        .map(zone -> Nodes.name(zone.getMaterial()) + (zone.getGuess() == null ? "" : "?"))
        .toList();
  }

  private static void selectRow(Shell dialog, int row) {
    Table table = Ui.find(dialog, Table.class);
    Ui.run(
        () -> {
          table.setSelection(row);
          table.notifyListeners(SWT.Selection, new Event());
        });
  }

  @Test
  void userIsHelpedToIfcConvertAndThenConfirmsOrChangesEachRow() throws IOException {
    Path program = IfcUser.ifcConvert();
    Future<Optional<NewScene>> answer =
        Ui.begin(
            () ->
                new ModelDialog(RunningWorkbench.window().getShell(), hut, Walls.CATALOGUE).ask());
    Shell help = Ui.shell("Set up IfcConvert");
    Text path = Ui.after(help, Text.class, "Program:");
    Ui.type(path, user.script("echo Blender 4").toString());
    Ui.press(help, "Continue");
    Ui.await("the refusal", () -> Ui.texts(help).toString().contains("it says: Blender 4"));
    assertThat(IfcConvert.find()).isEmpty();
    Ui.type(path, program.toString());
    Ui.press(help, "Continue");

    Shell dialog = Ui.shell("New scene from hut.ifc");
    selectRow(dialog, 1);
    Ui.choose(Ui.after(dialog, Combo.class, "Make it:"), "Copper");
    selectRow(dialog, 2);
    Ui.press(dialog, "Confirm");
    Ui.press(dialog, "Create scene");

    Scene scene = Ui.result(answer).orElseThrow().scene();
    assertThat(zones(scene)).containsExactly("brick?", "copper", "concrete");
    assertThat(scene.getSite().getNorth()).isEqualTo(30);
    assertThat(IfcConvert.find().map(IfcConvert::program)).contains(program);
  }

  @Test
  void reviewAddsWhatIsMissingAndChangingAMaterialConfirmsItUntilThatIsUndone() {
    user.set(IfcConvert.VARIABLE, IfcUser.ifcConvert());
    try (Bench bench = new Bench(folder)) {
      Session session =
          bench.open(
              "a.scene",
              """
              <scene format='1'><site north='30'/><mesh file='hut.ifc'/>
              <zone parts='IfcRoof' material='slate' guess='slate, from a photograph'/></scene>
              """);
      assertThat(session.hasErrors()).isFalse();
      assertThat(session.findings()).anyMatch(each -> each.problem().contains("wall, slab"));
      Draft draft = new Draft(session.scene(), session.document().file(), session.catalogue());
      Review review =
          new Review(session.scene(), Review.missing(draft, session.catalogue(), () -> {}));

      review.lines().get(1).choose("marble");
      review.lines().get(2).confirm(true);
      session.edit(
          "Review",
          () -> {
            review.apply();
            return List.of();
          });
      bench.settle(session);
      assertThat(zones(session.scene())).containsExactly("brick?", "marble", "slate");
      assertThat(session.hasErrors()).isFalse();
      assertThat(session.findings()).anyMatch(each -> each.problem().contains("wall is an unconf"));

      ZoneNode wall = session.scene().getZones().get(0);
      session.edit(
          "Assign",
          () -> {
            wall.setMaterial(Nodes.material(session.scene(), "oak", ""));
            return List.of();
          });
      assertThat(zones(session.scene())).startsWith("oak");
      session.undo();
      assertThat(zones(session.scene())).startsWith("brick?");
    }
  }
}
