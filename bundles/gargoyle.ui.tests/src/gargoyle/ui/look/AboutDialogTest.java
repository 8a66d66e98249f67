package gargoyle.ui.look;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Ui;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningWorkbench.class)
class AboutDialogTest {

  @Test
  void copyTakesTheVersionsAndTheBundlesThatTheFilterLeaves() {
    Ui.start(() -> new AboutDialog(null).open());
    Shell about = Ui.shell("About Gargoyle");
    Table table = Ui.find(about, Table.class);
    assertThat(Ui.call(() -> table.getItem(0).getText(1))).startsWith("gargoyle.");

    Ui.type(Ui.find(about, Text.class), "GEOMETRY");
    Ui.press(about, "Copy");

    assertThat(Ui.call(AboutDialogTest::clipboard))
        .contains("Java " + System.getProperty("java.version"), "\tgargoyle.geometry\t")
        .doesNotContain("\tgargoyle.engine\t");
  }

  private static String clipboard() {
    Clipboard clipboard = new Clipboard(Ui.display());
    String text = (String) clipboard.getContents(TextTransfer.getInstance());
    clipboard.dispose();
    return text;
  }
}
