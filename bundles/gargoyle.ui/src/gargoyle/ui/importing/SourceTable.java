package gargoyle.ui.importing;

import gargoyle.ui.widgets.Forms;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** The model's materials and what becomes of each. Any number of rows are changed at once. */
final class SourceTable extends Composite {
  /** With more rows than this, there is a filter. */
  private static final int FEW = 8;

  private static final int FROM = 3;

  private final Choices choices;
  private final Consumer<List<Source>> highlight;
  private final Runnable changed;
  private final Table table;
  private final Label prompt;
  private final Combo becomes;
  private Text filter;
  private List<Treatment> offered = List.of();

  SourceTable(
      Composite parent, Choices choices, Consumer<List<Source>> highlight, Runnable changed) {
    super(parent, SWT.NONE);
    this.choices = choices;
    this.highlight = highlight;
    this.changed = changed;
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(10, 6).applyTo(this);
    List<Source> sources = choices.survey().sources();
    if (sources.size() > FEW) {
      filter = new Text(this, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
      filter.setMessage("Filter " + sources.size() + " materials");
      GridDataFactory.fillDefaults().span(3, 1).applyTo(filter);
      filter.addModifyListener(event -> fill(filter.getText()));
      // Enter would otherwise finish the dialog.
      filter.addTraverseListener(event -> event.doit &= event.detail != SWT.TRAVERSE_RETURN);
    }
    table = createTable();
    prompt = new Label(this, SWT.NONE);
    becomes = new Combo(this, SWT.READ_ONLY);
    GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(becomes);
    becomes.addListener(
        SWT.Selection,
        event -> {
          treatSelection(offered.get(becomes.getSelectionIndex()));
          changed.run();
        });
    if (choices.survey().isIfc()) {
      Button confirm = new Button(this, SWT.PUSH);
      confirm.setText("&Confirm");
      confirm.setToolTipText("Accept the selected rows as they are, or all if none is selected");
      confirm.addListener(SWT.Selection, event -> confirm(sources(targets()), true));
    } else {
      ((GridData) becomes.getLayoutData()).horizontalSpan = 2;
    }
    fill("");
  }

  private void confirm(List<Source> sources, boolean yes) {
    sources.forEach(source -> choices.confirm(source, yes));
    Arrays.stream(table.getItems()).forEach(this::show);
    selected();
    changed.run();
  }

  private Table createTable() {
    boolean ifc = choices.survey().isIfc();
    Table made =
        Forms.table(
            this,
            SWT.MULTI | (ifc ? SWT.CHECK : 0),
            GridDataFactory.fillDefaults().span(3, 1).grab(true, true).hint(100, 120));
    Forms.column(made, "In the model", SWT.LEFT, new ColumnWeightData(ifc ? 5 : 3));
    Forms.column(made, "Area", SWT.RIGHT, new ColumnPixelData(72));
    Forms.column(made, "Becomes", SWT.LEFT, new ColumnWeightData(3));
    if (ifc) {
      Forms.column(made, "From", SWT.LEFT, new ColumnWeightData(7));
    }
    made.addListener(
        SWT.Selection,
        event -> {
          if (event.detail == SWT.CHECK && event.item instanceof TableItem item) {
            confirm(List.of((Source) item.getData()), item.getChecked());
          } else {
            selected();
          }
        });
    made.addListener(SWT.MouseDoubleClick, event -> getDisplay().asyncExec(this::dropDown));
    return made;
  }

  private void dropDown() {
    if (!isDisposed() && becomes.setFocus()) {
      becomes.setListVisible(true);
    }
  }

  /** Selects a row, even one that the filter hides. */
  void select(Source source) {
    if (filter != null && !filter.getText().isEmpty()) {
      filter.setText("");
    }
    table.setSelection(choices.survey().sources().indexOf(source));
    selected();
  }

  void deselect() {
    table.deselectAll();
    selected();
  }

  private void fill(String text) {
    String wanted = text.strip().toLowerCase(Locale.ROOT);
    table.removeAll();
    for (Source source : choices.survey().sources()) {
      if (source.label().toLowerCase(Locale.ROOT).contains(wanted)) {
        TableItem item = new TableItem(table, SWT.NONE);
        item.setData(source);
        show(item);
      }
    }
    selected();
  }

  private void show(TableItem item) {
    Source source = (Source) item.getData();
    item.setText(
        new String[] {source.label(), source.percentage(), choices.treatment(source).label()});
    if (source.row().isPresent()) {
      item.setText(FROM, choices.evidence(source));
      item.setChecked(choices.isConfirmed(source));
    }
  }

  /** With no row selected, a choice is for all that show. */
  private TableItem[] targets() {
    return table.getSelectionCount() > 0 ? table.getSelection() : table.getItems();
  }

  private static List<Source> sources(TableItem[] items) {
    return Arrays.stream(items).map(item -> (Source) item.getData()).toList();
  }

  private void selected() {
    List<Source> sources = sources(targets());
    offered = choices.offered(sources);
    becomes.setItems(offered.stream().map(Treatment::label).toArray(String[]::new));
    List<Treatment> present = sources.stream().map(choices::treatment).distinct().toList();
    if (present.size() == 1) {
      becomes.select(offered.indexOf(present.get(0)));
    }
    becomes.setEnabled(!sources.isEmpty());
    prompt.setText(
        sources.size() == 1
            ? "&Make it:"
            : table.getSelectionCount() > 0 ? "&Make these:" : "&Make them all:");
    layout();
    highlight.accept(sources(table.getSelection()));
  }

  private void treatSelection(Treatment treatment) {
    choices.treat(sources(targets()), treatment);
    Arrays.stream(targets()).forEach(this::show);
    // The highlight would cover the material that was just chosen.
    highlight.accept(List.of());
  }
}
