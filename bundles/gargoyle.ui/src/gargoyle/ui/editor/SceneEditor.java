package gargoyle.ui.editor;

import gargoyle.api.InputException;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ObjectNode;
import gargoyle.model.scene.PickNode;
import gargoyle.model.scene.ProbeNode;
import gargoyle.model.scene.ViewNode;
import gargoyle.model.scene.ZoneNode;
import gargoyle.ui.document.SceneDocument;
import gargoyle.ui.properties.PropertiesView;
import gargoyle.ui.results.ResultsView;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Faults;
import gargoyle.ui.session.Session;
import gargoyle.ui.tree.TreePane;
import gargoyle.ui.widgets.FileChoosers;
import gargoyle.ui.widgets.Lifetime;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.window.Opener;
import gargoyle.ui.window.Verbs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Sash;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.ISaveablePart2;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.part.EditorPart;

/** The part around a scene's {@link TreePane} and {@link StagePane}. */
public final class SceneEditor extends EditorPart implements ISaveablePart2 {
  public static final String ID = "gargoyle.ui.editor";

  private static final int TREE_WIDTH = 250;

  private Desk desk;
  private Session session;
  private TreePane tree;
  private StagePane stage;
  private boolean dirty;

  @Override
  public void init(IEditorSite site, IEditorInput input) {
    setSite(site);
    setInput(input);
    desk = site.getService(Desk.class);
    session = ((SceneInput) input).session();
    setPartName(input.getName());
  }

  @Override
  public void createPartControl(Composite parent) {
    IWorkbenchWindow window = getSite().getWorkbenchWindow();
    Opener opener = new Opener(window, desk);
    Verbs verbs = Verbs.of(window);
    SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
    tree = new TreePane(sash, session, verbs.edit()::fillContextMenu, this::goTo, opener::open);
    stage = new StagePane(sash, session, opener::open, () -> ResultsView.plot(getSite().getPage()));
    keepTreeWidth(sash);
    new DiskWatch(session, sash);
    Lifetime.listen(sash, session.changed(), this::refresh);
    refresh();
  }

  /** A larger window is for the picture. */
  private void keepTreeWidth(SashForm sash) {
    sash.addListener(
        SWT.Resize,
        event -> {
          int whole = sash.getClientArea().width - sash.getSashWidth();
          int wanted =
              sash.getData() instanceof Integer dragged ? dragged : Math.max(TREE_WIDTH, whole / 5);
          int width = Math.min(wanted, whole / 2);
          if (width > 0) {
            sash.setWeights(width, whole - width);
          }
        });
    sash.layout();
    tree.addListener(
        SWT.Resize,
        event -> {
          if (sash.getDisplay().getCursorControl() instanceof Sash held
              && held.getParent() == sash) {
            sash.setData(tree.getSize().x);
          }
        });
  }

  private void goTo(Node node) {
    if (node instanceof ViewNode view) {
      stage.lookThrough(view);
    } else if (node instanceof ProbeNode) {
      ResultsView.plot(getSite().getPage());
    } else if (node instanceof ObjectNode || node instanceof ZoneNode || node instanceof PickNode) {
      stage.frameSelection();
    } else {
      PropertiesView.reveal(getSite().getPage(), "");
    }
  }

  private void refresh() {
    if (dirty != isDirty()) {
      dirty = isDirty();
      firePropertyChange(IEditorPart.PROP_DIRTY);
    }
  }

  public Session session() {
    return session;
  }

  public TreePane tree() {
    return tree;
  }

  public StagePane stage() {
    return stage;
  }

  /** The workbench asks before closing only what is dirty, so work in progress counts as that. */
  @Override
  public boolean isDirty() {
    return session.isDirty() || session.runs().isWriting();
  }

  @Override
  public int promptToSaveOnClose() {
    String question = "Closing " + getPartName() + " stops it. Earlier results stay as they are.";
    if (session.runs().isWriting()
        && Popups.ask("A job is still going", question, "Let it go on", "Stop and close") != 1) {
      return CANCEL;
    }
    return session.isDirty() ? DEFAULT : NO;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return true;
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    SceneDocument document = session.document();
    boolean saved = document.isNamed() ? mayReplace() && saveAs(document.file()) : askAndSave();
    // The workbench closes an editor after a save unless it hears this.
    if (!saved && monitor != null) {
      monitor.setCanceled(true);
    }
  }

  private boolean mayReplace() {
    SceneDocument document = session.document();
    return !Files.exists(document.file())
        || !document.isChangedOnDisk()
        || Popups.ask(
                "Changed on disk",
                document.file()
                    + " has been changed by another program. Saving replaces those changes.",
                "Cancel",
                "Replace")
            == 1;
  }

  @Override
  public void doSaveAs() {
    askAndSave();
  }

  /** Asks for a file and saves to it. Returns whether it did. */
  public boolean askAndSave() {
    SceneDocument document = session.document();
    return FileChoosers.target(
            "Save the scene", FileChoosers.folder(document).resolve(document.title() + ".scene"))
        .filter(this::saveAs)
        .isPresent();
  }

  /**
   * Saves to a file, which becomes the scene's own. Returns false after saying why it could not.
   */
  public boolean saveAs(Path file) {
    if (desk.find(file).filter(other -> other != session).isPresent()) {
      Popups.complain(file + " is open in another tab. Close that first, or choose another name.");
      return false;
    }
    session.finishTyping();
    boolean hadHistory = session.document().undoable().isPresent();
    try {
      session.document().saveAs(file);
    } catch (IOException unwritten) {
      Popups.complain(
          file
              + " was not saved, and is as it was. "
              + Faults.explain(unwritten, desk.host())
              + " Or use Save As.");
      return false;
    } catch (InputException newer) {
      Popups.complain(newer.getMessage());
      return false;
    }
    desk.recent().add(file);
    setPartName(getEditorInput().getName());
    firePropertyChange(PROP_TITLE);
    session.documentChanged();
    if (hadHistory && session.document().undoable().isEmpty()) {
      session.say("Its paths now lead from the new folder, so earlier steps cannot be undone.");
    }
    return true;
  }

  @Override
  public void setFocus() {
    tree.setFocus();
  }

  @Override
  public void dispose() {
    if (session != null) {
      desk.close(session);
    }
    super.dispose();
  }
}
