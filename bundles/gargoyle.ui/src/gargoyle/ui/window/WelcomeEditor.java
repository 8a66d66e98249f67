package gargoyle.ui.window;

import gargoyle.ui.look.Icon;
import gargoyle.ui.session.Desk;
import gargoyle.ui.welcome.WelcomePane;
import gargoyle.ui.widgets.Drags;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.part.EditorPart;

/** The part around the {@link WelcomePane}. */
public final class WelcomeEditor extends EditorPart {
  static final String ID = "gargoyle.ui.welcome";

  /** There is one page, so all are equal. */
  record Input() implements IEditorInput {
    @Override
    public String getName() {
      return "Welcome";
    }

    @Override
    public String getToolTipText() {
      return "";
    }

    @Override
    public boolean exists() {
      return false;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
      return Icon.HOME.descriptor();
    }

    @Override
    public IPersistableElement getPersistable() {
      return null;
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
      return null;
    }
  }

  private Desk desk;
  private WelcomePane pane;

  @Override
  public void init(IEditorSite site, IEditorInput input) {
    setSite(site);
    setInput(input);
    desk = site.getService(Desk.class);
  }

  @Override
  public void createPartControl(Composite parent) {
    Opener opener = new Opener(getSite().getWorkbenchWindow(), desk);
    pane = new WelcomePane(parent, opener);
    pane.showRecent(desk.recent().all());
    Drags.files(pane, opener::open);
  }

  @Override
  public void setFocus() {
    pane.setFocus();
  }

  @Override
  public boolean isDirty() {
    return false;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    // The page has nothing to save.
  }

  @Override
  public void doSaveAs() {
    // The page has nothing to save.
  }
}
