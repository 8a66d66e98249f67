package gargoyle.ui.problems;

import gargoyle.engine.sketch.Finding;
import gargoyle.ui.properties.PropertiesView;
import gargoyle.ui.session.Desk;
import gargoyle.ui.widgets.Lifetime;
import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;

/** The part around the {@link ProblemsPane}. Its tab counts the errors and warnings. */
public final class ProblemsView extends ViewPart {
  public static final String ID = "gargoyle.ui.problems";

  private Desk desk;
  private ProblemsPane pane;

  @Override
  public void createPartControl(Composite parent) {
    desk = getSite().getService(Desk.class);
    pane = new ProblemsPane(parent, desk, this::goTo);
    Lifetime.listen(pane, desk.changed(), this::count);
    count();
  }

  private void count() {
    long count =
        desk.active().stream()
            .flatMap(session -> session.findings().stream())
            .filter(finding -> finding.severity() != Finding.Severity.ASSUMPTION)
            .count();
    setPartName(count == 0 ? "Problems" : "Problems (" + count + ")");
  }

  private void goTo(Finding finding) {
    desk.active().ifPresent(session -> session.select(List.of(finding.node())));
    PropertiesView.reveal(getSite().getPage(), finding.attribute());
  }

  @Override
  public void setFocus() {
    pane.setFocus();
  }
}
