package gargoyle.ui.results;

import gargoyle.engine.plan.Designs;
import gargoyle.report.Phrases;
import gargoyle.report.Topic;
import gargoyle.study.Study;
import gargoyle.study.cases.Design;
import gargoyle.study.compare.Comparison;
import gargoyle.study.compare.Reading;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.OwnSelection;
import gargoyle.ui.widgets.Popups;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A study's designs, each with how it fares beside the base. */
public final class StudyPane extends Composite implements OwnSelection {

  private static final String HINT = "Choose one design to see it beside the base, or two.";

  private final StackLayout faces = new StackLayout();
  private final BiConsumer<Design, Design> compared;
  private final Notice empty;
  private final Composite page;
  private final List<Button> starters;
  private final Button compare;
  private final Button report;
  private final Label detail;
  private Optional<Rows> rows = Optional.empty();
  private Optional<Comparison> shown = Optional.empty();

  /**
   * Starts with no study.
   *
   * @param started hears that the study is wanted, and whether as a draft
   * @param compared takes two designs that are done
   */
  public StudyPane(
      Composite parent,
      Consumer<Boolean> started,
      BiConsumer<Design, Design> compared,
      Runnable reportWanted) {
    super(parent, SWT.NONE);
    this.compared = compared;
    setLayout(faces);
    empty = new Notice(this);
    faces.topControl = empty;
    page = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(5).spacing(6, 2).margins(4, 2).applyTo(page);
    starters =
        List.of(
            button("Draft Study", "Run each case coarsely", () -> started.accept(true)),
            button("Run Study", "Run the cases that are not done", () -> started.accept(false)));
    detail = new Label(page, SWT.NONE);
    Forms.stretched(detail);
    compare = button("Compare", "Show two designs in linked viewports", this::compare);
    report = button("Open Report", "The comparison, as the study last wrote it", reportWanted);
  }

  private Button button(String text, String tip, Runnable action) {
    Button button = Forms.button(page, text, () -> Popups.guard(action));
    button.setToolTipText(tip);
    return button;
  }

  /**
   * Shows a study, or says why there is none.
   *
   * @param idle whether it could be run now
   */
  public void show(Optional<Comparison> next, String obstacle, boolean idle, boolean hasReport) {
    starters.forEach(button -> button.setEnabled(idle));
    report.setEnabled(hasReport);
    empty.say(obstacle);
    if (!next.equals(shown)) {
      Set<String> chosen = selected().stream().map(Design::caption).collect(Collectors.toSet());
      shown = next;
      rows.ifPresent(old -> old.table().dispose());
      rows = next.map(this::list);
      rows.ifPresent(made -> made.select(chosen));
      faces.topControl = next.isPresent() ? page : empty;
      explain();
      layout(true, true);
    }
  }

  @Override
  public void copy() {
    rows.ifPresent(Rows::copy);
  }

  private Rows list(Comparison comparison) {
    List<Rows.Column> columns = new ArrayList<>();
    columns.add(Rows.Column.text("Design"));
    columns.add(Rows.Column.text("State"));
    comparison.topics().forEach(topic -> columns.add(Rows.Column.text(topic.name())));
    for (Designs.Measure measure : comparison.study().measures()) {
      columns.add(Rows.Column.number(Phrases.capital(measure.name()), comparison.unit(measure)));
    }
    Rows made = new Rows(page, columns.toArray(Rows.Column[]::new));
    GridDataFactory.fillDefaults().span(5, 1).grab(true, true).applyTo(made.table());
    made.set(comparison.designs().stream().map(design -> cells(comparison, design)).toList());
    made.fit();
    made.table().addListener(SWT.Selection, event -> explain());
    made.onOpen(row -> Popups.guard(this::compare));
    return made;
  }

  private static List<String> cells(Comparison comparison, Design design) {
    int done = comparison.done(design).size();
    boolean failed =
        comparison.readings(design).stream()
            .anyMatch(each -> each.run().isEmpty() && !each.failure().equals(Study.NOT_RUN));
    List<String> cells = new ArrayList<>(List.of(design.caption()));
    cells.add(
        done == design.cases().size()
            ? "done"
            : failed ? "failed" : done == 0 ? "not run" : done + " of " + design.cases().size());
    for (Topic topic : comparison.topics()) {
      cells.add(done == 0 ? "" : comparison.judge(design, topic).direction().words());
    }
    for (Designs.Measure measure : comparison.study().measures()) {
      DoubleSummaryStatistics figure = comparison.spread(design, each -> each.measure(measure));
      cells.add(
          figure.getCount() == 0
              ? ""
              : (Phrases.number(figure.getAverage()) + " " + comparison.unit(measure)).strip());
    }
    return cells;
  }

  private List<Design> selected() {
    return rows.stream()
        .flatMap(each -> IntStream.of(each.table().getSelectionIndices()).sorted().boxed())
        .map(shown.map(Comparison::designs).orElse(List.of())::get)
        .toList();
  }

  /** Two designs that are done: those that are selected, made up with the base and the next. */
  private List<Design> pair() {
    if (shown.isEmpty()) {
      return List.of();
    }
    Comparison comparison = shown.get();
    List<Design> done =
        comparison.designs().stream().filter(each -> !comparison.done(each).isEmpty()).toList();
    if (selected().size() > 2 || !done.containsAll(selected())) {
      return List.of();
    }
    Stream<Design> first =
        selected().size() == 2 ? Stream.of() : done.stream().filter(Design::isBase);
    return Stream.of(first, selected().stream(), done.stream())
        .flatMap(Function.identity())
        .distinct()
        .limit(2)
        .toList();
  }

  private void explain() {
    compare.setEnabled(pair().size() == 2);
    String text =
        selected().stream()
            .flatMap(design -> shown.orElseThrow().readings(design).stream())
            .map(Reading::failure)
            .filter(failure -> !failure.isEmpty())
            .findFirst()
            .orElse(compare.isEnabled() ? HINT : "");
    detail.setText(Popups.literal(text));
    detail.setToolTipText(detail.getText());
  }

  private void compare() {
    List<Design> pair = pair();
    if (pair.size() == 2) {
      compared.accept(pair.get(0), pair.get(1));
    }
  }
}
