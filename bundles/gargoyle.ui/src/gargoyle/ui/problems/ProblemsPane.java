package gargoyle.ui.problems;

import gargoyle.engine.sketch.Finding;
import gargoyle.model.Nodes;
import gargoyle.ui.look.Icon;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Lifetime;
import gargoyle.ui.widgets.OwnSelection;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.Verb;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A table of findings, over the whole text of the one that is chosen. */
public final class ProblemsPane extends Composite implements OwnSelection {
  private final Desk desk;
  private final TableViewer viewer;
  private final Label detail;
  private List<Finding> findings = List.of();
  private List<String> elements = List.of();

  /**
   * Follows the scene that is in front.
   *
   * @param opened hears of a double click
   */
  public ProblemsPane(Composite parent, Desk desk, Consumer<Finding> opened) {
    super(parent, SWT.NONE);
    this.desk = desk;
    GridLayoutFactory.fillDefaults().spacing(0, 3).extendedMargins(0, 0, 0, 3).applyTo(this);
    Composite holder = new Composite(this, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(holder);
    TableColumnLayout columns = new TableColumnLayout();
    holder.setLayout(columns);
    viewer = new TableViewer(holder, SWT.MULTI | SWT.FULL_SELECTION | SWT.VIRTUAL);
    viewer.getTable().setHeaderVisible(true);
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    column(
        columns,
        "Element",
        1,
        ColumnLabelProvider.createTextImageProvider(
            row -> element((Finding) row), row -> icon((Finding) row).image()));
    column(
        columns,
        "Problem",
        4,
        ColumnLabelProvider.createTextProvider(row -> ((Finding) row).problem()));
    detail = new Label(this, SWT.WRAP);
    GridDataFactory.fillDefaults().hint(1, SWT.DEFAULT).indent(6, 0).applyTo(detail);
    viewer.addSelectionChangedListener(event -> explain());
    viewer.addDoubleClickListener(event -> chosen().stream().findFirst().ifPresent(opened));
    Popups.attach(
        viewer.getControl(),
        menu -> menu.add(new Verb("&Copy", this::copy).when(() -> !chosen().isEmpty()).refresh()));
    Lifetime.listen(this, desk.changed(), this::refresh);
    viewer.setInput(findings);
    refresh();
  }

  private void column(
      TableColumnLayout layout, String title, int weight, ColumnLabelProvider labels) {
    TableViewerColumn column = new TableViewerColumn(viewer, SWT.NONE);
    column.getColumn().setText(title);
    column.setLabelProvider(labels);
    layout.setColumnData(column.getColumn(), new ColumnWeightData(weight));
  }

  private static String element(Finding finding) {
    return Nodes.label(finding.node());
  }

  private static Icon icon(Finding finding) {
    return switch (finding.severity()) {
      case ERROR -> Icon.ERROR;
      case WARNING -> Icon.WARNING;
      case ASSUMPTION -> Icon.INFO;
    };
  }

  private List<Finding> chosen() {
    return viewer.getStructuredSelection().stream().map(Finding.class::cast).toList();
  }

  private void refresh() {
    List<Finding> next = desk.active().map(Session::findings).orElse(List.of());
    List<String> names = next.stream().map(ProblemsPane::element).toList();
    if (!next.equals(findings) || !names.equals(elements)) {
      findings = next;
      elements = names;
      viewer.setInput(findings);
    }
    explain();
  }

  private void explain() {
    String text =
        Stream.concat(chosen().stream(), findings.stream())
            .findFirst()
            .map(Finding::text)
            .orElse(
                desk.active().flatMap(Session::sketch).isPresent()
                    ? "The scene has no problems."
                    : "");
    if (!Popups.literal(text).equals(detail.getText())) {
      detail.setText(Popups.literal(text));
      layout();
    }
  }

  /** Puts the chosen findings on the clipboard. */
  @Override
  public void copy() {
    String text =
        chosen().stream()
            .map(each -> element(each) + ": " + each.text())
            .collect(Collectors.joining("\n"));
    OwnSelection.toClipboard(text);
  }

  @Override
  public boolean setFocus() {
    return viewer.getControl().setFocus();
  }
}
