package gargoyle.ui.export;

import gargoyle.api.InputException;
import gargoyle.engine.Packing;
import gargoyle.engine.plan.Draft;
import gargoyle.model.SceneFiles;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.FileChoosers;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.TitledDialog;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks where a scene is to be packed, and packs it as it is now, saved or not. */
public final class PackDialog extends TitledDialog {

  private static final int WIDTH = 520;
  private static final int MOST_WARNINGS = 6;

  private final Session session;
  private final Path suggestion;
  private Text path;

  public PackDialog(Shell parent, Session session) {
    super(parent, "Pack for a colleague", "Pack");
    this.session = session;
    suggestion =
        FileChoosers.folder(session.document()).resolve(session.document().title() + "-pack");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    ((GridLayout) area.getLayout()).numColumns = 3;
    Forms.paragraph(
        area,
        "One folder with the scene as it is now, and its models, textures, images and weather. It"
            + " runs on another computer with the same result.",
        WIDTH);
    path = Forms.path(area, "&Folder:", "&Browse…", this::browse);
    path.setText(suggestion.toString());
    return area;
  }

  private void browse() {
    DirectoryDialog dialog = new DirectoryDialog(getShell());
    dialog.setText("Choose where the pack's folder goes");
    dialog.setFilterPath(suggestion.getParent().toString());
    Optional.ofNullable(dialog.open())
        .map(chosen -> Path.of(chosen).resolve(suggestion.getFileName()))
        .ifPresent(folder -> path.setText(folder.toString()));
  }

  @Override
  protected void okPressed() {
    Popups.guard(
        () -> {
          if (path.getText().isBlank()) {
            throw new InputException("The pack has no folder.", "Enter one, or browse for it.");
          }
          start(SceneFiles.resolve(suggestion, path.getText()));
          super.okPressed();
        });
  }

  private void start(Path folder) {
    session.finishTyping();
    Draft draft = session.document().draft();
    session
        .runs()
        .perform(
            "Packing",
            (workers, task) -> {
              Packing.Pack pack =
                  new Packing(session.catalogue(), workers, task.listener()).pack(draft, folder);
              return () -> {
                int count = pack.files().size();
                session.say(
                    "Packed " + count + (count == 1 ? " file" : " files") + " into " + folder);
                if (!pack.warnings().isEmpty()) {
                  // The task must have ended before a dialog waits for its answer.
                  session.host().post(() -> warn(pack.warnings()));
                }
              };
            });
  }

  private static void warn(List<String> warnings) {
    int shown = Math.min(MOST_WARNINGS, warnings.size());
    String more = shown < warnings.size() ? "\n\nAnd " + (warnings.size() - shown) + " more." : "";
    MessageDialog.openWarning(
        Popups.shell(),
        "Packed, with warnings",
        Popups.literal(String.join("\n\n", warnings.subList(0, shown)) + more));
  }
}
