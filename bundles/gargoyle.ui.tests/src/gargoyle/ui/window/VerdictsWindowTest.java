package gargoyle.ui.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.ui.results.VerdictsPane;
import gargoyle.ui.rig.RunningWorkbench;
import gargoyle.ui.rig.Scenes;
import gargoyle.ui.rig.Ui;
import gargoyle.ui.session.Desk;
import gargoyle.ui.viewport.Viewpoint;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(RunningWorkbench.class)
class VerdictsWindowTest {

  @TempDir Path folder;

  @AfterEach
  void closeEditors() {
    if (PlatformUI.isWorkbenchRunning()) {
      Driver.closeAll();
    }
  }

  @Test
  void choosingARowSelectsItsZoneAndShowsItsWorstPlaceAndCopyTakesTheRow() {
    String scene =
        Scenes.WALL.replace(
            "<solver type=\"dripper\"/>",
            "<zone name='back' facing='0'/><solver type='exposure' wall-factor='0.5'/><solver"
                + " type='flow' drops='2000'/>");
    Driver.open(Scenes.write(folder.resolve("wall.scene"), scene));
    Ui.press(Ui.withText(Driver.shell(), ToolItem.class, "Draft"));
    Driver.settle();
    Optional<Desk.Copied> copied = Ui.call(() -> Driver.desk().copied());
    Driver.menu("View", "Verdicts");
    Table table = Ui.find(Ui.find(Driver.shell(), VerdictsPane.class), Table.class);
    Ui.run(
        () -> {
          table.setSelection(
              Stream.of(table.getItems())
                  .filter(item -> item.getText(1).equals("back (stone)"))
                  .findFirst()
                  .orElseThrow());
          table.notifyListeners(SWT.Selection, new Event());
        });
    Driver.settle();

    assertThat(Driver.selected()).singleElement().asString().contains("back");
    assertThat(Ui.call(() -> Driver.session().showing().layer())).contains("dirt");
    Viewpoint view = Ui.call(() -> Driver.editor().stage().viewport().viewpoint());
    assertThat(view.target().y()).isCloseTo(0.15, within(1e-3));
    assertThat(view.eye().y()).isGreaterThan(2);

    // With no window manager, nothing gives the focus back to the window after a dialog.
    Ui.run(() -> table.getShell().forceActive());
    Ui.await(
        "the window to take the focus", () -> Ui.display().getActiveShell() == table.getShell());
    Ui.run(table::forceFocus);
    Ui.await("the table to have the focus", table::isFocusControl);
    Driver.menu("Edit", "Copy");

    assertThat(Ui.call(() -> Driver.desk().copied()))
        .as("the zone, copied in place of the row")
        .isEqualTo(copied);
    assertThat(Ui.call(VerdictsWindowTest::clipboard)).contains("\tback (stone)\t");
  }

  private static String clipboard() {
    Clipboard clipboard = new Clipboard(Ui.display());
    try {
      return (String) clipboard.getContents(TextTransfer.getInstance());
    } finally {
      clipboard.dispose();
    }
  }
}
