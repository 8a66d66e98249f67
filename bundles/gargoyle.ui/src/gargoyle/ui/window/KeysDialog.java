package gargoyle.ui.window;

import gargoyle.ui.widgets.TitledDialog;
import gargoyle.ui.widgets.Verb;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;

/** Lists what the mouse does, and the keys that are bound on this system. */
final class KeysDialog extends TitledDialog {
  private static final int HEIGHT = 440;
  private static final List<List<String>> MOUSE =
      List.of(
          List.of("Orbit", "Drag, or the arrow keys"),
          List.of("Pan", "Shift+drag, or drag with the middle button"),
          List.of("Zoom", "Wheel, or + and −"),
          List.of("Select", "Click; again for the zones that are there"),
          List.of("Move a handle", "Drag it; with Shift, up and down"),
          List.of("Leave a tool, or put a handle back", "Esc"),
          List.of("Play or pause", "Space"),
          List.of("Previous or next frame", "Comma or full stop"));

  private final List<Verb> verbs;

  KeysDialog(Shell parent, List<Verb> verbs) {
    super(parent, "Keys and mouse");
    this.verbs = verbs;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    Table table = new Table(area, SWT.BORDER | SWT.FULL_SELECTION);
    List<TableColumn> columns =
        List.of(new TableColumn(table, SWT.NONE), new TableColumn(table, SWT.NONE));
    MOUSE.forEach(row -> new TableItem(table, SWT.NONE).setText(row.toArray(String[]::new)));
    IBindingService bindings = PlatformUI.getWorkbench().getService(IBindingService.class);
    for (Verb verb : verbs) {
      Optional.ofNullable(verb.getActionDefinitionId())
          .map(bindings::getBestActiveBindingFor)
          .ifPresent(
              keys ->
                  new TableItem(table, SWT.NONE)
                      .setText(new String[] {verb.title(), keys.format()}));
    }
    columns.forEach(TableColumn::pack);
    columns.get(0).setWidth(columns.get(0).getWidth() + convertWidthInCharsToPixels(3));
    GridDataFactory.fillDefaults().grab(true, true).hint(SWT.DEFAULT, HEIGHT).applyTo(table);
    return area;
  }
}
