package gargoyle.ui.results;

import gargoyle.ui.widgets.OwnSelection;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** A table of text whose rows can be copied. A row is known by its first cell. */
final class Rows {

  /** A column, with the style that aligns it. */
  record Column(String title, int alignment, String tip) {

    static Column text(String title) {
      return new Column(title, SWT.LEFT, "");
    }

    static Column number(String title, String tip) {
      return new Column(title, SWT.RIGHT, tip);
    }
  }

  private static final int PADDING = 10;

  private final Table table;
  private List<List<String>> rows = List.of();

  Rows(Composite parent, Column... columns) {
    table = new Table(parent, SWT.MULTI | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    for (Column column : columns) {
      TableColumn made = new TableColumn(table, column.alignment());
      made.setText(column.title());
      made.setToolTipText(column.tip());
    }
    Menu menu = new Menu(table);
    MenuItem copy = item(menu, "&Copy", this::copy);
    item(menu, "Select &All", table::selectAll);
    menu.addListener(SWT.Show, event -> copy.setEnabled(table.getSelectionCount() > 0));
    table.setMenu(menu);
    table.addListener(SWT.Resize, event -> table.showSelection());
    table.addListener(
        SWT.KeyDown,
        event -> {
          if (event.stateMask == SWT.MOD1 && event.keyCode == 'c') {
            copy();
          }
        });
  }

  static MenuItem item(Menu menu, String text, Runnable action) {
    MenuItem item = new MenuItem(menu, SWT.PUSH);
    item.setText(text);
    item.addListener(SWT.Selection, event -> action.run());
    return item;
  }

  Table table() {
    return table;
  }

  /** Hears of a row that the user has selected on its own. */
  void onChoice(IntConsumer chosen) {
    table.addListener(
        SWT.Selection,
        event -> {
          if (table.getSelectionCount() == 1) {
            chosen.accept(table.getSelectionIndex());
          }
        });
  }

  /** Hears of a double click, or of Enter. */
  void onOpen(IntConsumer opened) {
    table.addListener(
        SWT.DefaultSelection,
        event -> {
          if (event.item instanceof TableItem item) {
            opened.accept(table.indexOf(item));
          }
        });
  }

  /** Shows other rows. Those that stay remain selected. */
  void set(List<List<String>> next) {
    if (next.equals(rows)) {
      return;
    }
    Set<String> selected = selection().stream().map(row -> row.get(0)).collect(Collectors.toSet());
    rows = next;
    table.setItemCount(rows.size());
    for (int index = 0; index < rows.size(); index++) {
      table.getItem(index).setText(rows.get(index).toArray(String[]::new));
    }
    table.deselectAll();
    table.select(indices(selected));
  }

  /** Makes each column as wide as its text. */
  void fit() {
    for (TableColumn column : table.getColumns()) {
      column.pack();
      column.setWidth(column.getWidth() + PADDING);
    }
  }

  /** Selects the rows of these names, and no others. It tells no listener. */
  void select(Set<String> names) {
    table.setSelection(indices(names));
  }

  private int[] indices(Set<String> names) {
    return IntStream.range(0, rows.size())
        .filter(index -> names.contains(rows.get(index).get(0)))
        .toArray();
  }

  private List<List<String>> selection() {
    return Arrays.stream(table.getSelectionIndices()).sorted().mapToObj(rows::get).toList();
  }

  void copy() {
    OwnSelection.toClipboard(Listing.tabbed(selection()));
  }
}
