package gargoyle.ui.bundles;

import gargoyle.api.InputException;
import gargoyle.labs.BundleFolder;
import gargoyle.labs.Loader;
import gargoyle.labs.UserBundle;
import gargoyle.ui.look.Icon;
import gargoyle.ui.look.Themes;
import gargoyle.ui.widgets.Drags;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.TitledDialog;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** Lists, installs and removes the user's bundles. A change takes effect at the next start. */
public final class BundlesDialog extends TitledDialog {

  private static final int RESTART = IDialogConstants.CLIENT_ID;
  private static final int WIDTH = 780;

  private final BundleFolder folder;
  private Table table;
  private Button remove;
  private Label details;
  private Label outcome;
  private Label refusal;

  public BundlesDialog(Shell parent, BundleFolder folder) {
    super(parent, "Bundles");
    this.folder = folder;
  }

  /** Whether the user wants the workbench started again. */
  public boolean ask() {
    return open() == RESTART;
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    Drags.files(shell, this::install);
  }

  @Override
  protected Control createContents(Composite parent) {
    Control contents = super.createContents(parent);
    change("", () -> "");
    return contents;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(16, 14).spacing(10, 8).applyTo(area);
    Forms.paragraph(
        area,
        "A bundle adds phenomena, materials or renderers. It is code that runs with your"
            + " rights, so install only those that you trust.",
        WIDTH);
    createTable(area);
    button(area, "&Install…", this::choose);
    remove = button(area, "&Remove", this::remove);
    details = Forms.paragraph(area, "", WIDTH);
    outcome = Forms.paragraph(area, "", WIDTH);
    refusal = Themes.tint(Forms.paragraph(area, "", WIDTH), Themes::error);
    Themes.mute(Forms.paragraph(area, "They are kept in " + folder.path(), WIDTH));
    return area;
  }

  private void createTable(Composite area) {
    table =
        Forms.table(
            area,
            SWT.SINGLE,
            GridDataFactory.fillDefaults().span(1, 2).grab(true, true).hint(0, 240));
    Forms.column(table, "Bundle", SWT.LEFT, new ColumnWeightData(4));
    Forms.column(table, "Version", SWT.LEFT, new ColumnWeightData(3));
    Forms.column(table, "State", SWT.LEFT, new ColumnWeightData(3));
    table.addListener(SWT.Selection, event -> describe());
  }

  private static Button button(Composite area, String text, Runnable action) {
    Button button = Forms.button(area, text, action);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.TOP).applyTo(button);
    return button;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, RESTART, "Re&start Gargoyle", false)
        .setToolTipText("Loads the bundles as they are now, and opens the same scenes again");
    super.createButtonsForButtonBar(parent);
  }

  @Override
  protected void buttonPressed(int button) {
    setReturnCode(button);
    close();
  }

  private void choose() {
    FileDialog chooser = new FileDialog(getShell(), SWT.OPEN | SWT.MULTI);
    chooser.setText("Choose a bundle that you trust");
    chooser.setFilterNames(new String[] {"Bundles"});
    chooser.setFilterExtensions(new String[] {"*.jar"});
    if (chooser.open() != null) {
      Path parent = Path.of(chooser.getFilterPath());
      install(Arrays.stream(chooser.getFileNames()).map(parent::resolve).toList());
    }
  }

  /** Installs jars, or shows why not. */
  void install(List<Path> jars) {
    try {
      List<BundleFolder.Arrival> arrivals = folder.install(jars);
      change(
          arrivals.stream().map(arrival -> arrival.bundle().id()).findFirst().orElse(""),
          () ->
              arrivals.stream()
                  .map(BundleFolder.Arrival::sentence)
                  .collect(Collectors.joining(" ")));
    } catch (InputException refused) {
      refuse(refused);
    }
  }

  private void remove() {
    String id = chosen().orElseThrow().id();
    String question = "Delete " + id + "? Scenes that use it will open, but not run.";
    if (Popups.ask("Remove the bundle", question, "Remove", "Cancel") == 0) {
      change(
          "",
          () -> {
            folder.remove(id);
            return "Removed " + id + ".";
          });
    }
  }

  /** Does something that says what it did, and shows the folder as it then is. */
  private void change(String select, Supplier<String> action) {
    try {
      String done = action.get();
      List<UserBundle> bundles = folder.list();
      boolean stale = Loader.isStale(bundles);
      getButton(RESTART).setEnabled(stale);
      Forms.say(
          outcome, (done + (stale ? " Restart Gargoyle for changes to take effect." : "")).strip());
      Forms.say(refusal, "");
      fill(bundles, select);
    } catch (InputException refused) {
      refuse(refused);
    }
  }

  private void refuse(InputException refused) {
    Forms.say(refusal, refused.getMessage());
    describe();
  }

  private void fill(List<UserBundle> bundles, String select) {
    table.removeAll();
    for (UserBundle bundle : bundles) {
      TableItem item = new TableItem(table, SWT.NONE);
      String state = Loader.isLoaded(bundle) ? "Loaded" : "Loads at the next start";
      item.setText(
          new String[] {
            bundle.id(), bundle.version(), bundle.isUsable() ? state : "Cannot be loaded"
          });
      item.setImage(2, bundle.isUsable() ? null : Icon.WARNING.image());
      item.setData(bundle);
      if (table.getItemCount() == 1 || bundle.id().equals(select)) {
        table.setSelection(item);
      }
    }
    describe();
  }

  private Optional<UserBundle> chosen() {
    return Arrays.stream(table.getSelection()).map(item -> (UserBundle) item.getData()).findFirst();
  }

  private void describe() {
    remove.setEnabled(chosen().isPresent());
    Forms.say(
        details,
        chosen()
            .map(BundlesDialog::description)
            .orElse(
                table.getItemCount() > 0
                    ? ""
                    : "You have none yet. Press Install, or drop a jar here. To write one, start"
                        + " with the command \"gargoyle bundle new\"."));
    getShell().layout(true, true);
  }

  private static String description(UserBundle bundle) {
    return bundle
        .fault()
        .map(InputException::getMessage)
        .orElse(
            bundle.contributions().isEmpty()
                ? bundle.name() + " is a library for other bundles."
                : bundle.name() + " adds: " + String.join(", ", bundle.contributions()) + ".");
  }
}
