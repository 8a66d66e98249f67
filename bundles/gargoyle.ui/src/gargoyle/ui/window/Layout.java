package gargoyle.ui.window;

import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/** Where the views stand around the editors. */
public final class Layout implements IPerspectiveFactory {
  static final String ID = "gargoyle.ui.perspective";

  @Override
  public void createInitialLayout(IPageLayout layout) {
    layout.setEditorAreaVisible(true);
  }
}
