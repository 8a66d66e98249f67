package gargoyle.ui.materials;

import gargoyle.ui.properties.PropertiesView;
import gargoyle.ui.session.Desk;
import gargoyle.ui.widgets.Popups;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;

/** The part around the {@link MaterialsPane}. */
public final class MaterialsView extends ViewPart {
  public static final String ID = "gargoyle.ui.materials";

  private MaterialsPane pane;

  @Override
  public void createPartControl(Composite parent) {
    pane =
        new MaterialsPane(
            parent,
            getSite().getService(Desk.class),
            () ->
                Popups.showView(
                    getSite().getPage(), PropertiesView.ID, IWorkbenchPage.VIEW_VISIBLE));
  }

  @Override
  public void setFocus() {
    pane.setFocus();
  }
}
