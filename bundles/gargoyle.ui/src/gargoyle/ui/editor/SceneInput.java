package gargoyle.ui.editor;

import gargoyle.ui.look.Icon;
import gargoyle.ui.session.Session;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;

/** An open scene, as the workbench's editors know it. */
public record SceneInput(Session session) implements IEditorInput {
  @Override
  public String getName() {
    return session.document().title();
  }

  @Override
  public String getToolTipText() {
    return session.document().isNamed() ? session.document().file().toString() : "Not saved yet";
  }

  @Override
  public boolean exists() {
    return false;
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return Icon.SCENE.descriptor();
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
