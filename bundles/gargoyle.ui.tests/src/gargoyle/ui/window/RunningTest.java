package gargoyle.ui.window;

import static gargoyle.ui.window.Driver.menu;
import static gargoyle.ui.window.Driver.session;
import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.geometry.Vec3;
import gargoyle.model.Values;
import gargoyle.model.scene.ViewNode;
import gargoyle.ui.editor.StagePane;
import gargoyle.ui.results.ResultsPane;
import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Scenes;
import gargoyle.ui.rig.Ui;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(RunningWorkbench.class)
class RunningTest {
  @TempDir Path folder;

  @AfterEach
  void closeEditors() {
    if (PlatformUI.isWorkbenchRunning()) {
      Driver.closeAll();
    }
  }

  private StagePane open(String scene) {
    Driver.open(Scenes.write(folder.resolve("wall.scene"), scene));
    return Driver.editor().stage();
  }

  private static void run(String verb) {
    Ui.press(Ui.withText(Driver.shell(), ToolItem.class, verb));
    Driver.settle();
  }

  @Test
  void runWritesResultsBesideTheSceneAndAnEditMarksThemStale() {
    StagePane stage = open(Scenes.WALL);
    run("Run");
    assertThat(folder.resolve("out/wall/views/front.png")).isNotEmptyFile();
    Driver.awaitText(stage, "Year 3");
    menu("View", "Results");
    Driver.awaitText(Ui.find(Driver.shell(), ResultsPane.class), "dripped");
    Scale slider = Ui.find(stage, Scale.class);
    Ui.run(
        () -> {
          slider.setSelection(1);
          slider.notifyListeners(SWT.Selection, new Event());
        });
    Driver.awaitText(stage, "Year 1");
    Driver.select("dripper");
    Ui.enter(Driver.box("rate"), "3");
    Driver.awaitText(stage, "Full run, stale");
  }

  @Test
  void viewportFollowsARunAndStopLeavesNoFiles() {
    StagePane stage =
        open(Scenes.WALL.replace("type=\"dripper\"", "type=\"dripper\" ending=\"never\""));
    menu("Run", "Run");
    Driver.awaitText(stage, "Year 2");
    Ui.await("the picture of that year", stage.viewport()::isSettled);
    Ui.press(Ui.withText(Driver.shell(), ToolItem.class, "Stop"));
    Driver.awaitText(stage, "Stopped.");
    Driver.awaitText(stage, "Not run yet");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void closingASceneStopsItsRun() {
    StagePane stage =
        open(Scenes.WALL.replace("type=\"dripper\"", "type=\"dripper\" ending=\"never\""));
    menu("Run", "Run");
    Driver.awaitText(stage, "Year 2");
    menu("File", "Close");
    Ui.press(Ui.shell("is still going"), "Stop and close");
    Ui.await("the draft to be cleared away", () -> !Files.exists(folder.resolve("out")));
  }

  @Test
  void keptViewHasTheViewportsCameraAndLayer() {
    StagePane stage = open(Scenes.WALL);
    run("Draft");
    Ui.choose(Ui.find(stage, Combo.class), "dripped");
    menu("View", "Look From", "East");
    menu("View", "Keep This View");
    ViewNode view = session().scene().getViews().get(1);
    assertThat(view.getEye().minus(Ui.call(stage.viewport()::viewpoint).eye()).length())
        .isLessThan(1e-4);
    assertThat(view.getEye().x()).isGreaterThan(2);
    assertThat(Values.parameter(view.getRenderer(), "layer")).contains("dripped");
    Driver.settle();
    assertThat(Ui.call(session()::findings)).isEmpty();
    assertThat(Ui.call(session()::isStale)).isFalse();
  }

  @Test
  void pictureMapsModelAndPackAreExported() throws IOException {
    StagePane stage = open(Scenes.WALL);
    run("Draft");
    Ui.choose(Ui.find(stage, Combo.class), "dripped");
    for (String kind : List.of("Picture", "Maps", "glTF")) {
      menu("File", "Export " + kind);
      Ui.press(Ui.shell("Export "), "Export");
      Driver.awaitText(stage, "Exported " + folder);
      Driver.settle();
    }
    menu("File", "Pack for a Colleague");
    Ui.press(Ui.shell("Pack for a colleague"), "Pack");
    Driver.awaitText(stage, "Packed 1 file into " + folder);
    assertThat(folder.resolve("wall-pack/wall.scene")).content().contains("<scene");
    BufferedImage picture = ImageIO.read(folder.resolve("wall-dripped-year-3.png").toFile());
    assertThat(Math.max(picture.getWidth(), picture.getHeight())).isEqualTo(1400);
    assertThat(folder.resolve("wall-year-3-maps/dripped.png")).isNotEmptyFile();
    assertThat(Files.readAllBytes(folder.resolve("wall-year-3.glb")))
        .startsWith("glTF".getBytes(StandardCharsets.US_ASCII));
  }

  @Test
  void probePlacedAfterARunIsPlotted() {
    open(Scenes.WALL);
    run("Draft");
    menu("View", "Place a Probe");
    Driver.click(new Vec3(1.5, -0.15, 2));
    assertThat(Driver.selected()).containsExactly("probe");
    Ui.find(Driver.shell(), ResultsPane.class);
    Driver.settle();
    assertThat(Ui.call(session()::isStale)).isFalse();
  }
}
