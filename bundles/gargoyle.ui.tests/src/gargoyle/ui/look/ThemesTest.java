package gargoyle.ui.look;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.ui.look.Themes.Choice;
import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Ui;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningWorkbench.class)
class ThemesTest {

  /** What WCAG 2 asks of ordinary text. */
  private static final double LEAST_CONTRAST = 4.5;

  @AfterEach
  void followTheSystem() {
    Ui.run(() -> Themes.choose(Choice.SYSTEM));
  }

  @Test
  void openWidgetsChangeWithTheThemeAndTheirTextStaysLegible() {
    Label label = Ui.scratch(shell -> Themes.mute(new Label(shell, SWT.NONE)));
    CTabFolder tabs = Ui.find(Ui.call(RunningWorkbench.window()::getShell), CTabFolder.class);

    for (Choice choice : List.of(Choice.DARK, Choice.LIGHT)) {
      boolean dark = choice == Choice.DARK;
      Ui.run(() -> Themes.choose(choice));
      Ui.await("the theme", () -> Themes.isDark(label) == dark && Themes.isDark(tabs) == dark);

      assertThat(Themes.chosen()).isEqualTo(choice);
      Ui.run(
          () ->
              assertThat(
                      List.of(
                          label.getForeground(),
                          tabs.getSelectionForeground(),
                          Themes.error(label),
                          Themes.warning(label),
                          Themes.accent(label)))
                  .allMatch(text -> contrast(text, label.getBackground()) >= LEAST_CONTRAST));
    }
  }

  private static double contrast(Color a, Color b) {
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  private static double luminance(Color colour) {
    return 0.2126 * linear(colour.getRed())
        + 0.7152 * linear(colour.getGreen())
        + 0.0722 * linear(colour.getBlue());
  }

  private static double linear(int channel) {
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
  }
}
