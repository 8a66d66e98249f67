package gargoyle.ui.properties;

import gargoyle.ui.session.Desk;
import gargoyle.ui.widgets.Popups;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;

/** The part around the {@link PropertiesPane}. */
public final class PropertiesView extends ViewPart {
  public static final String ID = "gargoyle.ui.properties";

  private PropertiesPane pane;

  @Override
  public void createPartControl(Composite parent) {
    pane = new PropertiesPane(parent, getSite().getService(Desk.class));
  }

  /** Brings the view to the front, with the cursor in a field of what is selected. */
  public static void reveal(IWorkbenchPage page, String field) {
    ((PropertiesView) Popups.showView(page, ID, IWorkbenchPage.VIEW_ACTIVATE)).pane.focus(field);
  }

  @Override
  public void setFocus() {
    pane.setFocus();
  }
}
