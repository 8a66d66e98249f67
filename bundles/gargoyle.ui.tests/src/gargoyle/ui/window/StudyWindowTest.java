package gargoyle.ui.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.geometry.Vec3;
import gargoyle.ui.edits.StudyEdits;
import gargoyle.ui.edits.SurfaceEdits;
import gargoyle.ui.results.StudyPane;
import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Scenes;
import gargoyle.ui.rig.Ui;
import gargoyle.ui.session.Session;
import gargoyle.ui.viewport.Hit;
import gargoyle.ui.viewport.Viewpoint;
import gargoyle.ui.viewport.Viewport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(RunningWorkbench.class)
class StudyWindowTest {

  @TempDir Path folder;

  @AfterEach
  void closeEditors() {
    if (PlatformUI.isWorkbenchRunning()) {
      Driver.closeAll();
    }
  }

  @Test
  void optionMadeFromAValueIsRunAndComparedInViewportsThatMoveTogether() {
    Driver.open(Scenes.write(folder.resolve("wall.scene"), Scenes.WALL));
    Session session = Ui.call(Driver::session);
    Ui.run(
        () ->
            StudyEdits.of(session, Scenes.named(session.scene(), "sill"), "enabled", "true")
                .orElseThrow()
                .vary(Optional.empty()));
    Driver.settle();
    Driver.menu("Run", "Draft Study");
    Driver.settle();
    StudyPane pane = Ui.find(Driver.shell(), StudyPane.class);
    Button compare = Ui.withText(pane, Button.class, "Compare");
    Ui.await("the study", compare::isEnabled);
    Table table = Ui.find(pane, Table.class);
    assertThat(Ui.call(() -> Stream.of(table.getItems()).map(row -> row.getText(1)).toList()))
        .containsExactly("done", "done");

    Ui.press(compare);
    Shell window = Ui.shell("Compare");
    List<Viewport> viewports = Ui.all(window, Viewport.class);
    Vec3 nose = new Vec3(0, -0.3, 1.05);
    Ui.await(
        "both designs", () -> viewports.stream().allMatch(each -> each.locate(nose).isPresent()));
    Viewpoint near = new Viewpoint(new Vec3(0, -3, 1.05), nose, 30, false);
    Ui.run(() -> viewports.get(1).lookFrom(near));

    assertThat(Ui.call(viewports.get(0)::viewpoint)).isEqualTo(near);
    assertThat(Ui.call(() -> viewports.stream().map(each -> depth(each, nose)).toList()))
        .as("the sill's nose on the left, and the bare wall on the right")
        .containsExactly(-300L, -150L);
    Ui.run(window::close);
  }

  /** The Y, in millimetres, of what is seen in line with a point. */
  private static long depth(Viewport viewport, Vec3 point) {
    Point at = viewport.locate(point).orElseThrow();
    return Math.round(1000 * viewport.pick(at.x, at.y).orElseThrow().position().y());
  }

  @Test
  void sillAddedOnAWallProjectsFromIt() {
    Driver.open(Scenes.write(folder.resolve("wall.scene"), Scenes.WALL));
    Session session = Ui.call(Driver::session);
    Hit eastEnd = new Hit(new Vec3(2, 0, 1), new Vec3(1, 0, 0), 0);
    Ui.run(() -> new SurfaceEdits(session, session.sketch().orElseThrow(), eastEnd).addSill());
    Driver.settle();

    assertThat(Ui.call(() -> session.sketch().orElseThrow().bounds().max().x()))
        .isCloseTo(2.05, within(1e-9));
    assertThat(Ui.call(session::hasErrors)).isFalse();
  }
}
