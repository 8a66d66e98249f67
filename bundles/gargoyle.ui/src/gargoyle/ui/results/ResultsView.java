package gargoyle.ui.results;

import gargoyle.engine.store.Reel;
import gargoyle.model.Nodes;
import gargoyle.model.scene.ProbeNode;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Playback;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Showing;
import gargoyle.ui.widgets.Lifetime;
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
  private Runnable unfollow = () -> {};

  @Override
  public void createPartControl(Composite parent) {
    desk = getSite().getService(Desk.class);
    pane = new ResultsPane(parent, this::showLayer, this::showFrame, ResultsView::open);
    Lifetime.listen(pane, desk.changed(), this::refresh);
    pane.addListener(SWT.Dispose, event -> unfollow.run());
    refresh();
  }

  /** Brings the view to the front, on the plot of the probes. */
  public static void plot(IWorkbenchPage page) {
    ((ResultsView) Popups.showView(page, ID, IWorkbenchPage.VIEW_VISIBLE)).pane.showProbes();
  }

  private void showLayer(String id) {
    desk.active().ifPresent(session -> session.showing().setLayer(Optional.of(id)));
  }

  private void showFrame(int frame) {
    desk.active()
        .map(Session::showing)
        .filter(Showing::hasFilm)
        .ifPresent(showing -> showing.playback().seek(frame));
  }

  static void open(Path file) {
    if (!Program.launch(file.toString())) {
      Popups.complain("No program on this computer opens " + file + ". Open it from one that can.");
    }
  }

  private void refresh() {
    pane.show(desk.active().map(ResultsView::shown).orElse(ResultsPane.Shown.NOTHING));
    setPartName(desk.active().filter(Session::isStale).isPresent() ? "Results (stale)" : "Results");
    unfollow.run();
    unfollow =
        desk.active()
            .map(session -> session.showing().playback().moved().listen(this::plotFrames))
            .orElse(() -> {});
    plotFrames();
  }

  /** During a run the pane keeps the earlier results, while the viewport has moved on. */
  private void plotFrames() {
    Reel reel = desk.active().map(session -> session.runs().reel()).orElse(Reel.NONE);
    pane.showFrames(
        reel,
        desk.active()
            .map(session -> session.showing().playback())
            .filter(playback -> playback.reel() == reel)
            .map(Playback::frame)
            .orElse(reel.frames() - 1));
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
