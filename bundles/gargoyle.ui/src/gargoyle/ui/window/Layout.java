package gargoyle.ui.window;

import gargoyle.ui.climate.ClimateView;
import gargoyle.ui.materials.MaterialsView;
import gargoyle.ui.problems.ProblemsView;
import gargoyle.ui.properties.PropertiesView;
import gargoyle.ui.results.ResultsView;
import gargoyle.ui.results.StudyView;
import gargoyle.ui.results.VerdictsView;
import java.util.List;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;

/** Where the views stand around a scene. The welcome page has the window to itself. */
public final class Layout implements IPerspectiveFactory {
  static final String SCENE = "gargoyle.ui.perspective";
  static final String WELCOME = "gargoyle.ui.perspective.welcome";

  private static final float SIDE_WIDTH = 340;
  private static final float BOTTOM_HEIGHT = 220;

  @Override
  public void createInitialLayout(IPageLayout layout) {
    if (layout.getDescriptor().getId().equals(SCENE)) {
      // The views need only so much, and the rest of a large screen is for the picture.
      Point window = WindowSize.first();
      float beside = Math.max(0.6f, 1 - SIDE_WIDTH / window.x);
      float above = Math.max(0.6f, 1 - BOTTOM_HEIGHT / window.y);
      layout
          .createFolder("side", IPageLayout.RIGHT, beside, layout.getEditorArea())
          .addView(PropertiesView.ID);
      IFolderLayout bottom =
          layout.createFolder("bottom", IPageLayout.BOTTOM, above, layout.getEditorArea());
      List.of(
              MaterialsView.ID,
              ClimateView.ID,
              ResultsView.ID,
              VerdictsView.ID,
              StudyView.ID,
              ProblemsView.ID)
          .forEach(bottom::addView);
    }
  }

  /** Shows or hides the views. */
  static void show(IWorkbenchWindow window, boolean views) {
    IWorkbenchPage page = window.getActivePage();
    String id = views ? SCENE : WELCOME;
    if (page.getPerspective() != null && !page.getPerspective().getId().equals(id)) {
      page.setPerspective(window.getWorkbench().getPerspectiveRegistry().findPerspectiveWithId(id));
      if (views && page.findViewReference(ProblemsView.ID) != null) {
        // Its tab counts the problems, which it cannot do until it exists.
        page.findViewReference(ProblemsView.ID).getView(true);
      }
    }
  }
}
