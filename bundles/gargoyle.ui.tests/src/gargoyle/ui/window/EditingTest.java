package gargoyle.ui.window;

import static gargoyle.ui.window.Driver.box;
import static gargoyle.ui.window.Driver.menu;
import static gargoyle.ui.window.Driver.select;
import static gargoyle.ui.window.Driver.text;
import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.geometry.Vec3;
import gargoyle.model.Nodes;
import gargoyle.model.SceneFiles;
import gargoyle.model.scene.BoxNode;
import gargoyle.ui.problems.ProblemsPane;
import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Scenes;
import gargoyle.ui.rig.Ui;
import gargoyle.ui.welcome.WelcomePane;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(RunningWorkbench.class)
class EditingTest {
  @TempDir Path folder;

  @AfterEach
  void closeEditors() {
    if (PlatformUI.isWorkbenchRunning()) {
      Driver.closeAll();
    }
  }

  private Path openWall() {
    Path file = Scenes.write(folder.resolve("wall.scene"), Scenes.WALL);
    Driver.open(file);
    return file;
  }

  @Test
  void newSceneIsEditedUndoneSavedAndReopened() {
    Driver.goHome();
    menu("File", "New Scene\t");
    menu("Add", "Objects", "Cylinder");
    assertThat(Driver.selected()).containsExactly("cylinder");
    Ui.enter(box("radius"), "0,35");
    Ui.choose(Driver.field(Combo.class, "material").get(0), "Marble");
    Ui.enter(box("height"), "7");
    menu("Edit", "Undo Set height");
    assertThat(text(box("height"))).isEqualTo("1");
    menu("Edit", "Undo Set material");
    menu("Edit", "Redo Set material");
    Path file = folder.resolve("new & old.scene");
    assertThat(Ui.call(() -> Driver.editor().saveAs(file))).isTrue();
    menu("File", "Close");

    Ui.find(Driver.shell(), WelcomePane.class);
    menu("File", "Open Recent", file.toString().replace("&", ""));
    select("cylinder");
    assertThat(text(box("radius"))).isEqualTo("0.35");
    assertThat(Ui.call(Driver.field(Combo.class, "material").get(0)::getText)).isEqualTo("marble");
    assertThat(Ui.call(Driver.editor()::isDirty)).isFalse();
  }

  @Test
  void saveTakesAValueThatIsStillBeingTyped() {
    Path file = openWall();
    Ui.type(box("years"), "42");
    menu("File", "Save\t");
    assertThat(SceneFiles.load(file).getYears()).isEqualTo(42);
  }

  @Test
  void valueBeingTypedGoesToItsOwnElementWhenAnotherIsSelected() {
    openWall();
    select("wall");
    Ui.type(box("texel-scale"), "3");
    select("sill");
    assertThat(Driver.selected()).containsExactly("sill");
    assertThat(text(box("texel-scale"))).isEmpty();
    select("wall");
    assertThat(text(box("texel-scale"))).isEqualTo("3");
  }

  @Test
  void refusedValueIsExplainedInTheFormAndChangesNothing() {
    openWall();
    select("dripper");
    Ui.enter(box("rate"), "11");
    Driver.awaitText(Driver.form(), "Keep it from 0 to 10");
    assertThat(Ui.call(Driver.editor()::isDirty)).isFalse();
    Ui.enter(box("rate"), "4");
    Ui.press(Ui.find(Driver.field(ToolBar.class, "rate").get(0), ToolItem.class));
    assertThat(text(box("rate"))).isEqualTo("2");
  }

  @Test
  void oneAxisOfSeveralElementsIsSetInOneStep() {
    openWall();
    select("wall", "sill");
    List<Text> size = Driver.field(Text.class, "size");
    assertThat(size).extracting(Driver::text).containsOnly("");
    Ui.enter(size.get(1), "0.5");
    assertThat(Driver.session().scene().getObjects())
        .extracting(each -> ((BoxNode) each).getSize())
        .containsExactly(new Vec3(4, 0.5, 3), new Vec3(1, 0.5, 0.1));
    menu("Edit", "Undo");
    assertThat(Ui.call(Driver.editor()::isDirty)).isFalse();
  }

  @Test
  void elementIsRenamedAndCopiedToAnotherOpenScene() {
    openWall();
    select("sill");
    menu("Edit", "Rename");
    Ui.enter(Ui.find(Ui.find(Driver.editor().tree(), Tree.class), Text.class), "ledge");
    select("ledge");
    menu("Edit", "Copy");
    menu("File", "New Scene\t");
    menu("Edit", "Paste");
    assertThat(Driver.selected()).containsExactly("ledge");
    assertThat(Driver.session().scene().getMaterials()).extracting(Nodes::name).contains("stone");
    assertThat(Ui.call(() -> RunningWorkbench.window().getActivePage().getDirtyEditors()))
        .hasSize(2);
  }

  @Test
  void saveTakesANameThatIsStillBeingTyped() {
    Path file = openWall();
    select("sill");
    menu("Edit", "Rename");
    Ui.type(Ui.find(Ui.find(Driver.editor().tree(), Tree.class), Text.class), "ledge");
    menu("File", "Save\t");
    assertThat(file).content().contains("name=\"ledge\"");
  }

  @Test
  void filterKeepsMatchesAndWhatHoldsThem() {
    openWall();
    Ui.type(Ui.withText(Driver.editor().tree(), Text.class, "Filter"), "SIL");
    assertThat(Driver.rows()).containsExactly("Objects", "sill");
    Driver.click(new Vec3(1.5, -0.15, 2));
    assertThat(Driver.selected()).containsExactly("wall");
  }

  @Test
  void labsChildComesFromTheAddMenuAndIsPlacedByAClick() {
    openWall();
    select("dripper");
    menu("Add", "Spout");
    Driver.click(new Vec3(1.5, -0.15, 2));
    assertThat(Driver.field(Text.class, "position"))
        .extracting(each -> Math.round(10 * Double.parseDouble(text(each)) + 0.1))
        .containsExactly(15L, -1L, 20L);
  }

  @Test
  void doubleClickOnAProblemGoesToItsElementAndMendingClearsIt() {
    Driver.open(
        Scenes.write(
            folder.resolve("bad.scene"),
            Scenes.WALL.replace("type=\"dripper\"", "type=\"dripper\" rate=\"99\"")));
    menu("Run", "Draft");
    ProblemsPane problems = Ui.find(Driver.shell(), ProblemsPane.class);
    Table table = Ui.find(problems, Table.class);
    Ui.run(
        () -> {
          table.select(0);
          Event event = new Event();
          event.item = table.getItem(0);
          table.notifyListeners(SWT.DefaultSelection, event);
        });
    assertThat(Driver.selected()).containsExactly("dripper");
    Driver.awaitText(Driver.form(), "99 is out of range");
    Ui.enter(box("rate"), "9");
    Driver.awaitText(problems, "no problems");
  }

  @Test
  void elementWithoutItsBundleNamesItAndRunsOnceSwitchedOff() {
    String lichen = "<solver type='lichen' bundle='org.example.lichen' spread='3'/></scene>";
    Driver.open(Scenes.write(folder.resolve("lab.scene"), Scenes.WALL.replace("</scene>", lichen)));
    select("lichen");
    Driver.awaitText(Driver.form(), "needs the bundle org.example.lichen");
    assertThat(Ui.call(box("spread")::getEditable)).isFalse();
    menu("Edit", "Switch Off");
    menu("Run", "Draft");
    Ui.await("results", () -> Driver.session().runs().results().isPresent());
  }

  @Test
  void changeOnDiskIsOfferedForReloading() {
    Path file = openWall();
    Ui.run(() -> Driver.shell().forceActive());
    Scenes.write(file, Scenes.WALL.replace("\"sill\"", "\"hood\""));
    Ui.press(Ui.shell("Changed on disk"), "Reload");
    Driver.row("hood");
    assertThat(Ui.call(Driver.editor()::isDirty)).isFalse();
  }

  @Test
  void unsavedChangesAreRecoveredAfterACrash() throws IOException {
    Path file = openWall();
    Ui.enter(box("years"), "42");
    Path copies = Platform.getLocation().toPath().resolve("recovery");
    Path own = Ui.awaitValue("the recovery copy", () -> copy(copies));
    // A crash leaves the files without their lock.
    Path left = Files.createDirectory(copies.resolve("left"));
    for (String name : List.of("unsaved.scene", "origin.properties")) {
      Files.copy(own.resolve(name), left.resolve(name));
    }
    Driver.goHome();

    Ui.start(Driver.opener()::offerRecovery);
    Ui.press(Ui.shell("Recover unsaved changes"), "Recover");
    assertThat(text(box("years"))).isEqualTo("42");
    assertThat(file).hasContent(Scenes.WALL);
    menu("File", "Save\t");
    assertThat(SceneFiles.load(file).getYears()).isEqualTo(42);
    Ui.await("the copies to go", () -> copy(copies).isEmpty());
  }

  private static Optional<Path> copy(Path copies) {
    return Stream.ofNullable(copies.toFile().listFiles())
        .flatMap(Stream::of)
        .map(File::toPath)
        .filter(each -> Files.exists(each.resolve("unsaved.scene")))
        .findFirst();
  }

  @Test
  void brokenFileGivesOneMessageWithItsLine() {
    Path file =
        Scenes.write(folder.resolve("broken.scene"), Scenes.WALL.replace("<solver", "<solvr"));
    Ui.start(() -> Driver.opener().open(file));
    Shell message =
        Ui.awaitValue(
            "the message",
            () -> Stream.of(Driver.shell().getShells()).filter(Shell::isVisible).findFirst());
    Driver.awaitText(message, "broken.scene: line 5: <solvr>");
    Ui.press(message, "OK");
  }
}
