package gargoyle.ui.welcome;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Ui;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningWorkbench.class)
class WelcomePaneTest implements WelcomePane.Actions {

  private final List<String> asked = new CopyOnWriteArrayList<>();

  @Test
  void eachButtonAndLinkAsksForItsAction() {
    WelcomePane pane = Ui.scratch(shell -> new WelcomePane(shell, this));
    Ui.run(() -> pane.showRecent(List.of(Path.of("projects/R&D.scene"))));

    Ui.press(pane, "New scene from model…");
    Ui.press(pane, "New scene");
    Ui.press(pane, "Open…");
    for (String text : List.of("R&D", "Town house")) {
      Ui.run(() -> Ui.withText(pane, Link.class, text).notifyListeners(SWT.Selection, new Event()));
    }

    assertThat(asked)
        .containsExactly("model", "new", "open", "open R&D.scene", "example facade.scene");
  }

  @Test
  void pageIsNineHundredPixelsWideAndScrollsOnlyWhenItsExamplesNeedMoreHeight() {
    WelcomePane pane = Ui.scratch(shell -> new WelcomePane(shell, this));
    ScrolledComposite scroller = Ui.find(pane, ScrolledComposite.class);

    Ui.run(() -> pane.setSize(900, 480));
    assertThat(Ui.call(() -> scroller.getHorizontalBar().getVisible())).isFalse();
    Button last = Ui.withText(pane, Button.class, "Open…");
    assertThat(
            Ui.call(
                () ->
                    Ui.display().map(last.getParent(), pane, last.getBounds()).y
                        + last.getSize().y))
        .isLessThan(480);
    Ui.run(() -> pane.setSize(900, scroller.getMinHeight() + 1));
    assertThat(Ui.call(() -> scroller.getVerticalBar().getVisible())).isFalse();
    Ui.run(() -> pane.setSize(900, 300));
    assertThat(Ui.call(() -> scroller.getVerticalBar().getVisible())).isTrue();
  }

  @Override
  public void newFromModel() {
    asked.add("model");
  }

  @Override
  public void newScene() {
    asked.add("new");
  }

  @Override
  public void open() {
    asked.add("open");
  }

  @Override
  public void open(Path scene) {
    asked.add("open " + scene.getFileName());
  }

  @Override
  public void openExample(Path scene) {
    asked.add("example " + scene.getFileName());
  }
}
