package gargoyle.ui.results;

import gargoyle.study.cases.Design;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Lifetime;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.window.Verbs;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;

/** The part around the {@link StudyPane}, which follows the scene that is in front. */
public final class StudyView extends ViewPart {

  public static final String ID = "gargoyle.ui.study";

  private static final String NO_STUDY =
      "To compare designs, add an option or a sweep under Study in the tree, or right-click the"
          + " name of any value in Properties.";

  private final Map<Session, Studies> studies = new HashMap<>();
  private Desk desk;
  private StudyPane pane;

  /** Brings the view forward, and runs the study of a scene. */
  public static void start(IWorkbenchPage page, Session session, boolean draft) {
    ((StudyView) Popups.showView(page, ID, IWorkbenchPage.VIEW_VISIBLE)).of(session).start(draft);
  }

  @Override
  public void createPartControl(Composite parent) {
    desk = getSite().getService(Desk.class);
    pane =
        new StudyPane(
            parent,
            draft -> Verbs.of(getSite().getWorkbenchWindow()).study(draft),
            this::compare,
            () -> desk.active().flatMap(each -> of(each).report()).ifPresent(ResultsView::open));
    Lifetime.listen(pane, desk.changed(), this::refresh);
    pane.addListener(SWT.Dispose, event -> studies.values().forEach(Studies::close));
    refresh();
  }

  private Studies of(Session session) {
    return studies.computeIfAbsent(session, key -> new Studies(key, this::refresh));
  }

  private void refresh() {
    for (Session closed : Set.copyOf(studies.keySet())) {
      if (!desk.sessions().contains(closed)) {
        studies.remove(closed).close();
      }
    }
    Optional<Session> session = desk.active().filter(each -> !each.scene().getStudy().isEmpty());
    session.map(this::of).ifPresent(Studies::follow);
    Optional<Studies.Shown> shown = session.flatMap(each -> of(each).shown());
    pane.show(
        shown.map(Studies.Shown::comparison),
        session.map(each -> of(each).obstacle()).orElse(NO_STUDY),
        session.flatMap(each -> each.runs().task()).isEmpty(),
        session.flatMap(each -> of(each).report()).isPresent());
    setPartName(shown.filter(each -> each.brief().rough()).isPresent() ? "Study (draft)" : "Study");
  }

  private void compare(Design left, Design right) {
    Session session = desk.active().orElseThrow();
    Studies.Shown shown = of(session).shown().orElseThrow();
    new CompareWindow(getSite().getShell(), session, shown.comparison(), shown.brief(), left, right)
        .open();
  }

  @Override
  public void setFocus() {
    pane.setFocus();
    desk.active().map(studies::get).ifPresent(Studies::recheck);
  }
}
