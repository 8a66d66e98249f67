package gargoyle.ui.results;

import gargoyle.model.Nodes;
import gargoyle.model.scene.ProbeNode;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Showing;
import gargoyle.ui.widgets.Popups;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;

/** The part around the {@link ResultsPane}, which follows the scene that is in front. */
public final class ResultsView extends ViewPart {
  public static final String ID = "gargoyle.ui.results";

  private Desk desk;
  private ResultsPane pane;

  @Override
  public void createPartControl(Composite parent) {
    desk = getSite().getService(Desk.class);
    pane = new ResultsPane(parent, this::showLayer, ResultsView::open);
    Runnable stop = desk.changed().listen(this::refresh);
    pane.addListener(SWT.Dispose, event -> stop.run());
    refresh();
  }

  /** Brings the view to the front, on the plot of the probes. */
  public static void plot(IWorkbenchPage page) {
    ((ResultsView) Popups.showView(page, ID, IWorkbenchPage.VIEW_VISIBLE)).pane.showProbes();
  }

  private void showLayer(String id) {
    desk.active().ifPresent(session -> session.showing().setLayer(Optional.of(id)));
  }

  private static void open(Path file) {
    if (!Program.launch(file.toString())) {
      Popups.complain("No program on this computer opens " + file + ". Open it from one that can.");
    }
  }

  private void refresh() {
    pane.show(
        desk.active()
            .map(ResultsView::shown)
            .orElse(
                new ResultsPane.Shown(Optional.empty(), false, List.of(), Optional.empty(), 0)));
    setPartName(desk.active().filter(Session::isStale).isPresent() ? "Results (stale)" : "Results");
  }

  private static ResultsPane.Shown shown(Session session) {
    List<ResultsPane.Spot> probes =
        session.scene().getProbes().stream()
            .filter(ProbeNode::isEnabled)
            .map(probe -> new ResultsPane.Spot(Nodes.name(probe), probe.getPosition()))
            .toList();
    Showing showing = session.showing();
    return new ResultsPane.Shown(
        session.runs().results(), session.isStale(), probes, showing.layer(), showing.snapshot());
  }

  @Override
  public void setFocus() {
    pane.setFocus();
  }
}
