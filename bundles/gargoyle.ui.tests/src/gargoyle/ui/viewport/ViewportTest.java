package gargoyle.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.geometry.Vec3;
import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Ui;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningWorkbench.class)
class ViewportTest {

  private static final Vec3 LEFT = Blocks.FOOT.plus(new Vec3(-1, -2, 1));
  private static final Vec3 RIGHT = Blocks.FOOT.plus(new Vec3(1, -2, 1));

  private final List<String> heard = new CopyOnWriteArrayList<>();
  private Viewport viewport;

  private void open(Scenery scenery) {
    Viewport.Listener listener =
        new Viewport.Listener() {
          @Override
          public void clicked(Optional<Hit> hit, int stateMask) {
            heard.add("clicked " + hit.map(at -> Math.round(at.normal().y())).orElse(0L));
          }

          @Override
          public void markerClicked(int index) {
            heard.add("marker " + index);
          }

          @Override
          public void failed(RuntimeException fault) {
            heard.add(fault.getMessage());
          }
        };
    viewport =
        Ui.scratch(
            shell -> {
              shell.setSize(420, 320);
              return new Viewport(shell, listener);
            });
    Ui.run(
        () -> {
          viewport.show(scenery);
          viewport.lookFrom(180, 10);
        });
    Ui.await("the picture", viewport::isSettled);
  }

  @Test
  void wipeShowsNewOnTheLeftOfADividerThatCanBeDragged() {
    open(Blocks.scenery((point, shade) -> shade.colour(0.1, 0.1, 0.6)).withWipe(true));
    Viewpoint before = Ui.call(viewport::viewpoint);

    assertThat(colourAt(LEFT).red).isGreaterThan(colourAt(LEFT).blue + 50);
    assertThat(colourAt(RIGHT).blue).isGreaterThan(colourAt(RIGHT).red + 50);
    drag(1, new Point(Ui.call(viewport::divider), 100), new Point(400, 100));
    Ui.await("the divider to move", () -> colourAt(RIGHT).red > colourAt(RIGHT).blue + 50);
    assertThat(Ui.call(viewport::viewpoint)).isEqualTo(before);
  }

  @Test
  void clickIsHeardAndDragIsNot() {
    open(Blocks.scenery().withMarkers(List.of(new Marker("probe", RIGHT, false))));
    Point wall = locate(LEFT);
    Point head = new Point(locate(RIGHT).x, locate(RIGHT).y - Overlays.PIN);
    drag(1, wall, wall);
    drag(1, head, head);
    drag(2, wall, new Point(wall.x + 30, wall.y - 20));

    assertThat(heard).containsExactly("clicked -1", "marker 0");
    assertThat(locate(LEFT).x).isCloseTo(wall.x + 30, within(1));
    assertThat(locate(LEFT).y).isCloseTo(wall.y - 20, within(1));
  }

  @Test
  void rightClickAsksForTheMenuAndRightDragOrbits() {
    open(Blocks.scenery());
    Ui.run(() -> viewport.addListener(SWT.MenuDetect, event -> heard.add("menu")));
    Point wall = locate(LEFT);
    drag(3, wall, new Point(wall.x + 100, wall.y));

    assertThat(heard).isEmpty();
    assertThat(Ui.call(() -> viewport.viewpoint().back().x())).isLessThan(-0.3);
    drag(3, wall, wall);
    assertThat(heard).containsExactly("menu");
  }

  @Test
  void laterSceneryKeepsTheCameraAndBearingsGoByTrueNorth() {
    Scenery scenery = Blocks.scenery();
    open(scenery);
    Viewpoint first = Ui.call(viewport::viewpoint);
    Ui.run(() -> viewport.showMessage("Reading the model…"));
    Ui.run(() -> viewport.show(scenery.withNorth(90)));

    assertThat(Ui.call(viewport::viewpoint)).isEqualTo(first);
    Ui.run(() -> viewport.lookFrom(0, 0));
    assertThat(Ui.call(() -> viewport.viewpoint().back().x())).isCloseTo(1, within(1e-9));
  }

  @Test
  void lookThatThrowsIsHeardOnceAndTheModelStillShows() {
    open(
        Blocks.scenery(
            (point, shade) -> {
              throw new IllegalStateException("Broken");
            }));

    assertThat(heard).containsExactly("Broken");
    assertThat(colourAt(LEFT).red).isGreaterThan(colourAt(LEFT).blue + 50);
  }

  @Test
  void hiddenViewportWaitsAndDisposalEndsItsThread() {
    Set<Thread> others = previewThreads();
    open(Blocks.scenery());
    Set<Thread> own = previewThreads();
    own.removeAll(others);
    Ui.run(
        () -> {
          viewport.setVisible(false);
          viewport.lookFrom(90, 30);
        });
    Thread thread = own.iterator().next();
    Ui.await("the thread to wait", () -> thread.getState() == Thread.State.WAITING);

    assertThat(Ui.call(viewport::isSettled)).isFalse();
    Ui.run(() -> viewport.setVisible(true));
    Ui.await("the picture", viewport::isSettled);
    Ui.run(viewport::dispose);
    Ui.await("the thread to end", () -> !thread.isAlive());
  }

  private static Set<Thread> previewThreads() {
    Set<Thread> threads = new HashSet<>(Thread.getAllStackTraces().keySet());
    threads.removeIf(thread -> !thread.getName().equals("Gargoyle preview"));
    return threads;
  }

  private Point locate(Vec3 position) {
    return Ui.call(() -> viewport.locate(position).orElseThrow());
  }

  private void drag(int button, Point from, Point to) {
    int held = new int[] {SWT.BUTTON1, SWT.BUTTON2, SWT.BUTTON3}[button - 1];
    Ui.run(
        () -> {
          send(SWT.MouseDown, button, 0, from);
          send(SWT.MouseMove, 0, held, to);
          send(SWT.MouseUp, button, held, to);
        });
  }

  private void send(int type, int button, int stateMask, Point at) {
    Event event = new Event();
    event.button = button;
    event.stateMask = stateMask;
    event.x = at.x;
    event.y = at.y;
    viewport.notifyListeners(type, event);
  }

  /** Reads the screen. */
  private RGB colourAt(Vec3 position) {
    return Ui.call(
        () -> {
          Point at = viewport.toDisplay(locate(position));
          Image dot = new Image(viewport.getDisplay(), 1, 1);
          GC gc = new GC(viewport.getDisplay());
          gc.copyArea(dot, at.x, at.y);
          gc.dispose();
          ImageData data = dot.getImageData();
          dot.dispose();
          return data.palette.getRGB(data.getPixel(0, 0));
        });
  }
}
