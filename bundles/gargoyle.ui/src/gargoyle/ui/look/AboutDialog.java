package gargoyle.ui.look;

import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.OwnSelection;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.TitledDialog;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;

/** Says what Gargoyle is and what is installed, in a form that can be pasted into a bug report. */
public final class AboutDialog extends TitledDialog {
  private static final int COPY = IDialogConstants.CLIENT_ID;

  private final List<InstalledBundle> bundles = InstalledBundle.all();
  private Table table;

  public AboutDialog(Shell parent) {
    super(parent, "About Gargoyle");
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    createHeading(area);
    Text filter = new Text(area, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    filter.setMessage("Filter the installed bundles");
    GridDataFactory.fillDefaults().indent(0, 8).applyTo(filter);
    filter.addModifyListener(event -> show(filter.getText()));
    createTable(area);
    show("");
    return area;
  }

  private static void createHeading(Composite parent) {
    Composite heading = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(18, 3).applyTo(heading);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(heading);
    Label icon = new Label(heading, SWT.NONE);
    icon.setImage(Icon.product(96));
    GridDataFactory.swtDefaults().span(1, 4).applyTo(icon);
    Fonts.heading(line(heading, title()), 6);
    line(heading, "Shows what rain and time will do to a building or a statue.");
    Themes.mute(line(heading, java()));
    Themes.mute(line(heading, errorLog()));
  }

  private static Label line(Composite parent, String text) {
    Label label = new Label(parent, SWT.WRAP);
    label.setText(Popups.literal(text));
    GridDataFactory.fillDefaults().grab(true, false).hint(600, SWT.DEFAULT).applyTo(label);
    return label;
  }

  private void createTable(Composite parent) {
    table =
        Forms.table(
            parent, SWT.MULTI, GridDataFactory.fillDefaults().grab(true, true).hint(780, 320));
    Forms.column(table, "Name", SWT.LEFT, new ColumnWeightData(4));
    Forms.column(table, "Id", SWT.LEFT, new ColumnWeightData(4));
    Forms.column(table, "Version", SWT.LEFT, new ColumnWeightData(3));
    table.addListener(
        SWT.KeyDown,
        event -> {
          if (event.stateMask == SWT.MOD1 && event.keyCode == 'c') {
            OwnSelection.toClipboard(lines(table.getSelection()));
          }
        });
  }

  private void show(String filter) {
    table.removeAll();
    for (InstalledBundle bundle : bundles) {
      if (bundle.matches(filter)) {
        TableItem item = new TableItem(table, SWT.NONE);
        item.setText(new String[] {bundle.name(), bundle.id(), bundle.version()});
        item.setData(bundle);
      }
    }
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, COPY, "&Copy", false)
        .setToolTipText("Copies the versions and the bundles shown");
    super.createButtonsForButtonBar(parent);
  }

  @Override
  protected void buttonPressed(int button) {
    if (button == COPY) {
      OwnSelection.toClipboard(
          String.join("\n", title(), java(), errorLog(), "", lines(table.getItems())));
    } else {
      super.buttonPressed(button);
    }
  }

  private static String lines(TableItem[] items) {
    return Arrays.stream(items)
        .map(item -> ((InstalledBundle) item.getData()).line() + "\n")
        .collect(Collectors.joining());
  }

  private static String title() {
    Version version = FrameworkUtil.getBundle(AboutDialog.class).getVersion();
    return "Gargoyle " + new Version(version.getMajor(), version.getMinor(), version.getMicro());
  }

  private static String java() {
    return "Java %s on %s (%s)"
        .formatted(
            System.getProperty("java.version"),
            System.getProperty("os.name"),
            System.getProperty("os.arch"));
  }

  private static String errorLog() {
    return "Error log: " + Platform.getLogFileLocation().toOSString();
  }
}
