package gargoyle.ui.results;

import gargoyle.engine.Job;
import gargoyle.engine.Results;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.report.Cover;
import gargoyle.report.Verdict;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Lifetime;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;

/** The part around the {@link VerdictsPane}, which follows the scene that is in front. */
public final class VerdictsView extends ViewPart {

  public static final String ID = "gargoyle.ui.verdicts";

  private Desk desk;
  private VerdictsPane pane;

  @Override
  public void createPartControl(Composite parent) {
    desk = getSite().getService(Desk.class);
    pane =
        new VerdictsPane(parent, this::point, () -> desk.active().ifPresent(VerdictsView::report));
    Lifetime.listen(pane, desk.changed(), this::refresh);
    refresh();
  }

  private void refresh() {
    Optional<Session> session = desk.active();
    Optional<Results> results = session.flatMap(each -> each.runs().results());
    pane.show(
        results.flatMap(Results::findings), session.flatMap(each -> each.runs().task()).isEmpty());
    boolean stale = session.filter(Session::isStale).isPresent();
    boolean rough = results.filter(Results::isRough).isPresent();
    setPartName(stale ? "Verdicts (stale)" : rough ? "Verdicts (draft)" : "Verdicts");
  }

  private void point(Verdict verdict) {
    desk.active()
        .ifPresent(
            session -> {
              String zone = verdict.place().zone();
              session.select(
                  session.scene().getZones().stream()
                      .filter(node -> zone.equals(node.getName()))
                      .toList());
              session.showing().point(verdict);
            });
  }

  /** Writes the report of the last results under the scene's present cover, and opens it. */
  private static void report(Session session) {
    session.finishTyping();
    Draft draft = session.document().draft();
    Catalogue catalogue = session.catalogue();
    Results results = session.runs().results().orElseThrow();
    Cover cover = draft.cover(results.findings().orElseThrow().title());
    session
        .runs()
        .perform(
            "Report",
            (workers, task) -> {
              Path page =
                  new Job(catalogue, workers, task.listener()).report(results.folder(), cover);
              return () -> {
                session.say("The report is in " + page + ".");
                ResultsView.open(page);
              };
            });
  }

  @Override
  public void setFocus() {
    pane.setFocus();
  }
}
