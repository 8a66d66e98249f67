package gargoyle.ui.editor;

import gargoyle.engine.Results;
import gargoyle.model.Literals;
import gargoyle.ui.look.Themes;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Showing;
import gargoyle.ui.session.Task;
import gargoyle.ui.session.Timeline;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Lifetime;
import gargoyle.ui.widgets.Popups;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Scale;

/** Under the viewport: the slider over the years, and the status with the progress of a task. */
final class StatusBar extends Composite {
  private static final int STEPS = 1000;
  private static final int BAR_WIDTH = 140;

  private final Session session;
  private final Label year;
  private final Scale slider;
  private final Label mark;
  private final CLabel status;
  private final ProgressBar progress;

  StatusBar(Composite parent, Session session) {
    super(parent, SWT.NONE);
    this.session = session;
    GridLayoutFactory.fillDefaults()
        .numColumns(3)
        .extendedMargins(6, 6, 0, 2)
        .spacing(6, 0)
        .applyTo(this);
    year = new Label(this, SWT.NONE);
    year.setText("Year 000.0");
    GridDataFactory.swtDefaults()
        .hint(year.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, SWT.DEFAULT)
        .applyTo(year);
    slider = new Scale(this, SWT.HORIZONTAL);
    slider.setToolTipText("Years of weather");
    slider.setIncrement(1);
    slider.setPageIncrement(1);
    slider.addListener(
        SWT.Selection, event -> session.showing().setSnapshot(slider.getSelection()));
    Forms.stretched(slider);
    Composite end = new Composite(this, SWT.NONE);
    GridDataFactory.fillDefaults().hint(BAR_WIDTH, SWT.DEFAULT).applyTo(end);
    GridLayoutFactory.fillDefaults().applyTo(end);
    mark = new Label(end, SWT.RIGHT);
    progress = new ProgressBar(end, SWT.HORIZONTAL);
    progress.setMaximum(STEPS);
    for (Control each : List.of(mark, progress)) {
      GridDataFactory.fillDefaults()
          .align(SWT.FILL, SWT.CENTER)
          .grab(true, true)
          .hint(1, SWT.DEFAULT)
          .applyTo(each);
    }
    status = new CLabel(this, SWT.NONE);
    status.setMargins(0, 1, 0, 1);
    GridDataFactory.fillDefaults().span(3, 1).hint(1, SWT.DEFAULT).applyTo(status);
    Lifetime.listen(this, session.runs().progressed(), this::refresh);
    refresh();
  }

  void refresh() {
    showYears();
    Optional<Task> task = session.runs().task();
    task.ifPresent(going -> progress.setSelection((int) (going.share() * STEPS)));
    if (((GridData) mark.getLayoutData()).exclude != task.isPresent()
        || progress.getVisible() != task.isPresent()) {
      Forms.show(progress, task.isPresent());
      Forms.show(mark, task.isEmpty());
      mark.getParent().layout();
    }
    Status now = Status.of(session);
    if (!Popups.literal(now.text()).equals(status.getText())) {
      status.setImage(now.icon().image());
      status.setText(Popups.literal(now.text()));
    }
  }

  private void showYears() {
    Showing showing = session.showing();
    int last = session.runs().timeline().map(Timeline::last).orElse(0);
    boolean slides = showing.isWeathered() && last > 0;
    slider.setEnabled(slides);
    slider.setMaximum(Math.max(1, last));
    slider.setSelection(slides ? showing.snapshot() : 0);
    setText(
        year,
        showing
            .shown()
            .flatMap(Showing.Shown::year)
            .map(each -> "Year " + Literals.rounded(each, 4))
            .orElse("As new"));
    Optional<Results> results = session.runs().results();
    String quality =
        results.map(each -> each.isRough() ? "Draft" : "Full run").orElse("Not run yet");
    if (setText(mark, session.isStale() ? quality + ", stale" : quality)) {
      Themes.tint(mark, session.isStale() ? Themes::warning : Themes::muted);
    }
  }

  private static boolean setText(Label label, String text) {
    boolean differs = !label.getText().equals(text);
    if (differs) {
      label.setText(text);
    }
    return differs;
  }
}
