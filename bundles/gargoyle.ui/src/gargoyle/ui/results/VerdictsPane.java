package gargoyle.ui.results;

import gargoyle.report.Findings;
import gargoyle.report.Phrases;
import gargoyle.report.Topic;
import gargoyle.report.Verdict;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.OwnSelection;
import gargoyle.ui.widgets.Popups;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The report's table, with what would help under the row that is chosen. */
public final class VerdictsPane extends Composite implements OwnSelection {

  private static final String NO_RESULTS =
      "No verdicts yet. Press Run (F5) to weather the scene, or Draft (F6) for a quick look.";

  private static final String NO_TOPICS =
      "Nothing in these results assesses durability. Add a solver that does, and run the scene.";

  private static final String HINT = "Choose a row to see its worst place in the viewport.";

  private final StackLayout faces = new StackLayout();
  private final Notice empty;
  private final Composite page;
  private final Combo topics;
  private final Button report;
  private final Rows rows;
  private final Label detail;
  private Optional<Findings> findings = Optional.empty();
  private List<Verdict> listed = List.of();

  /**
   * Starts with no results.
   *
   * @param chosen takes a verdict that the user selects
   * @param reportWanted hears that the user wants to read the report
   */
  public VerdictsPane(Composite parent, Consumer<Verdict> chosen, Runnable reportWanted) {
    super(parent, SWT.NONE);
    setLayout(faces);
    empty = new Notice(this);
    empty.say(NO_RESULTS);
    faces.topControl = empty;
    page = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 2).margins(4, 2).applyTo(page);
    topics = new Combo(page, SWT.READ_ONLY);
    topics.setToolTipText("Which verdicts to list");
    topics.addListener(SWT.Selection, event -> list());
    detail = new Label(page, SWT.NONE);
    Forms.stretched(detail);
    report = new Button(page, SWT.PUSH);
    report.setText("Open Report");
    report.setToolTipText(
        "Write the report with the scene's present project, author and recommendation, and open"
            + " it");
    report.addListener(SWT.Selection, event -> reportWanted.run());
    rows =
        new Rows(
            page,
            Rows.Column.text("Topic"),
            Rows.Column.text("Zone"),
            Rows.Column.text("Side"),
            Rows.Column.text("Verdict"),
            Rows.Column.number("Years", "Until the worst hundredth of the area reaches the limit"),
            Rows.Column.number(
                "Affected", "Past the limit, or with none in the building's worst tenth"),
            Rows.Column.text("Cause"),
            Rows.Column.text("Concern"),
            Rows.Column.text("At its worst"),
            Rows.Column.text("Notes"));
    GridDataFactory.fillDefaults().span(3, 1).grab(true, true).applyTo(rows.table());
    rows.onChoice(
        row -> {
          explain(new Phrases(findings.orElseThrow(), listed.get(row)).remedy());
          chosen.accept(listed.get(row));
        });
  }

  /**
   * Shows a run's findings, and keeps the user's topic.
   *
   * @param idle whether the report could be written now
   */
  public void show(Optional<Findings> next, boolean idle) {
    report.setEnabled(idle);
    if (next.orElse(null) == findings.orElse(null)) {
      return;
    }
    findings = next;
    List<Topic> all = next.map(Findings::topics).orElse(List.of());
    empty.say(next.isPresent() ? NO_TOPICS : NO_RESULTS);
    faces.topControl = all.isEmpty() ? empty : page;
    String before = topics.getText();
    topics.setItems(
        Stream.concat(Stream.of("All topics"), all.stream().map(Topic::name))
            .toArray(String[]::new));
    topics.select(Math.max(0, topics.indexOf(before)));
    list();
    layout(true, true);
  }

  private void list() {
    int topic = topics.getSelectionIndex() - 1;
    // Limits that are reached come first, whatever their topic.
    listed =
        findings.stream()
            .flatMap(
                all ->
                    all.verdicts().stream()
                        .filter(
                            verdict ->
                                topic < 0 || all.topic(verdict).equals(all.topics().get(topic))))
            .sorted(Comparator.comparing(Verdict::status))
            .toList();
    rows.set(listed.stream().map(this::cells).toList());
    rows.table().deselectAll();
    rows.fit();
    explain(HINT);
  }

  private void explain(String text) {
    detail.setText(Popups.literal(text));
    detail.setToolTipText(detail.getText());
  }

  private List<String> cells(Verdict verdict) {
    Topic topic = findings.orElseThrow().topic(verdict);
    Phrases phrases = new Phrases(findings.orElseThrow(), verdict);
    List<String> notes = new ArrayList<>(verdict.notes());
    notes.addAll(verdict.status() == Verdict.Status.NOT_ASSESSED ? List.of() : topic.flags());
    return List.of(
        topic.name(),
        phrases.place(),
        verdict.place().orientation(),
        phrases.outcome(),
        phrases.range(),
        phrases.affected(),
        phrases.cause(),
        phrases.concern() + (topic.qualitative() ? ", qualitative" : ""),
        phrases.worst(),
        String.join(" ", notes));
  }

  /** Puts the selected rows on the clipboard. */
  @Override
  public void copy() {
    rows.copy();
  }

  /** A table that takes the focus may select its first row, and so move the camera. */
  @Override
  public boolean setFocus() {
    return faces.topControl.forceFocus();
  }
}
