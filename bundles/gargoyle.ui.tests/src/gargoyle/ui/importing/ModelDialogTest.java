package gargoyle.ui.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.geometry.Vec3;
import gargoyle.model.SceneFiles;
import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Ui;
import gargoyle.ui.viewport.Viewport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(RunningWorkbench.class)
class ModelDialogTest {

  @TempDir Path folder;

  @Test
  void answersShowInThePreviewAndEndInTheScene() throws IOException {
    Future<Optional<NewScene>> answer =
        ask(Walls.write(folder.resolve("walls.obj"), 1, List.of("pane", "wall")));
    Shell dialog = Ui.shell("New scene from walls.obj");
    assertThat(Ui.texts(dialog)).contains("2 × 1 × 3 m,  4 triangles", "A guess: is it upright?");

    Text height = Ui.after(dialog, Text.class, "Real height:");
    Ui.type(height, "tall");
    assertThat(Ui.call(Ui.withText(dialog, Button.class, "Create scene")::isEnabled)).isFalse();
    Ui.type(height, "7,5");
    Viewport viewport = Ui.find(dialog, Viewport.class);
    Vec3 onPane = new Vec3(1, 2.5, 6);
    Vec3 seen =
        Ui.awaitValue(
            "the taller model",
            () ->
                viewport
                    .locate(onPane)
                    .flatMap(point -> viewport.pick(point.x, point.y))
                    .map(hit -> hit.position())
                    .filter(position -> position.z() > 3));
    assertThat(seen.y()).isCloseTo(2.5, within(1e-3));

    Table table = Ui.find(dialog, Table.class);
    Ui.run(
        () -> {
          table.select(1);
          table.notifyListeners(SWT.Selection, new Event());
        });
    Ui.choose(Ui.after(dialog, Combo.class, "Make it:"), "Glass");
    Ui.choose(Ui.after(dialog, Combo.class, "Climate:"), "Wet");
    Ui.press(dialog, "Create scene");

    NewScene made = Ui.result(answer).orElseThrow();
    assertThat(made.file()).isEqualTo(folder.resolve("walls.scene")).doesNotExist();
    assertThat(SceneFiles.text(made.scene()))
        .contains("height=\"7.5\"", "\"oceanic\"", "source-material=\"pane\"", "\"glass\"");
  }

  @Test
  void existingSceneIsReplacedOnlyIfTheUserAgrees() throws IOException {
    Path old = Files.writeString(folder.resolve("old.scene"), "kept");
    Future<Optional<NewScene>> answer = ask(Walls.write(folder.resolve("a.obj"), 1, List.of("")));
    Shell dialog = Ui.shell("New scene from a.obj");
    Ui.type(Ui.after(dialog, Text.class, "Save as:"), "old");

    Ui.start(() -> Ui.press(dialog, "Create scene"));
    Ui.press(Ui.shell("Replace"), "Cancel");
    assertThat(answer).isNotDone();
    Ui.start(() -> Ui.press(dialog, "Create scene"));
    Ui.press(Ui.shell("Replace"), "Replace");

    assertThat(Ui.result(answer).orElseThrow().file()).isEqualTo(old);
  }

  @Test
  void badFileGivesOneMessageAndNoScene() throws IOException {
    Future<Optional<NewScene>> answer =
        ask(Files.writeString(folder.resolve("R&D.obj"), "f 1 2 3"));

    Shell message = Ui.shell("cannot be read");
    assertThat(Ui.texts(message)).anyMatch(text -> text.contains("R&D.obj: "));
    Ui.press(message, "OK");
    assertThat(Ui.result(answer)).isEmpty();
  }

  @Test
  void cancelStopsTheReader() throws InterruptedException {
    CountDownLatch started = new CountDownLatch(1);
    CountDownLatch stopped = new CountDownLatch(1);
    Future<Optional<Object>> answer =
        Ui.begin(
            () ->
                Reading.withProgress(
                    null,
                    Path.of("endless.obj"),
                    check -> {
                      started.countDown();
                      try {
                        while (true) {
                          check.run();
                          LockSupport.parkNanos(1_000_000);
                        }
                      } finally {
                        stopped.countDown();
                      }
                    }));
    assertThat(started.await(1, TimeUnit.MINUTES)).isTrue();
    Ui.press(Ui.shell("Reading the model"), "Cancel");

    assertThat(Ui.result(answer)).isEmpty();
    assertThat(stopped.await(1, TimeUnit.MINUTES)).isTrue();
  }

  private static Future<Optional<NewScene>> ask(Path model) {
    return Ui.begin(
        () -> new ModelDialog(RunningWorkbench.window().getShell(), model, Walls.CATALOGUE).ask());
  }
}
