package gargoyle.ui.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.Future;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningWorkbench.class)
class RigTest {

  @Test
  void modalDialogIsAnsweredThroughItsWidgets() {
    Future<String> answer =
        Ui.begin(
            () -> {
              InputDialog dialog = new InputDialog(null, "Question", "Stone:", "", null);
              dialog.open();
              return dialog.getValue();
            });
    Shell dialog = Ui.shell("Question");
    Ui.await("the dialog to take the focus", () -> Ui.display().getActiveShell() == dialog);
    Ui.type(Ui.after(dialog, Text.class, "Stone:"), "Portland");
    Ui.press(dialog, "OK");

    assertThat(Ui.result(answer)).isEqualTo("Portland");
    assertThat(Ui.screenshot("rig")).isNotEmptyFile();
  }

  @Test
  void loggedWarningFailsTheTest() {
    ILog.of(RigTest.class).warn("This warning is part of a test.");

    assertThatThrownBy(() -> new RunningWorkbench().afterEach(null))
        .hasMessageContaining("part of a test");
  }
}
