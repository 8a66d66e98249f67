package gargoyle.ui.rig;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;

/**
 * An empty tab that stays open between tests. Without it the window would change to the welcome
 * page and back each time, which takes longer than most tests.
 */
public final class Blank extends EditorPart {

  private record Input() implements IEditorInput {

    @Override
    public String getName() {
      return "Blank";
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
      return ImageDescriptor.getMissingImageDescriptor();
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

  private Composite area;

  /** Brings the one blank tab of a page to the front. */
  public static IEditorPart open(IWorkbenchPage page) {
    try {
      return page.openEditor(new Input(), "gargoyle.ui.rig.blank");
    } catch (PartInitException broken) {
      throw new AssertionError(broken);
    }
  }

  @Override
  public void init(IEditorSite site, IEditorInput input) {
    setSite(site);
    setInput(input);
  }

  @Override
  public void createPartControl(Composite parent) {
    area = parent;
  }

  @Override
  public void setFocus() {
    area.setFocus();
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
    // It holds nothing.
  }

  @Override
  public void doSaveAs() {
    // It holds nothing.
  }
}
