package gargoyle.ui.widgets;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;

/** The usual controls, for a parent that has a grid layout. */
public final class Forms {

  private Forms() {}

  /** A text that takes a whole row, and wraps at a width. */
  public static Label paragraph(Composite grid, String text, int width) {
    Label label = new Label(grid, SWT.WRAP);
    label.setText(Popups.literal(text));
    GridDataFactory.fillDefaults().span(columns(grid), 1).hint(width, SWT.DEFAULT).applyTo(label);
    return label;
  }

  /** A push button. Its text has {@code &} before its mnemonic. */
  public static Button button(Composite grid, String text, Runnable action) {
    Button button = new Button(grid, SWT.PUSH);
    button.setText(text);
    button.addListener(SWT.Selection, event -> action.run());
    return button;
  }

  /** A label, a box for a path and a button that chooses one, in three cells. */
  public static Text path(Composite grid, String label, String chooser, Runnable choose) {
    new Label(grid, SWT.NONE).setText(label);
    Text box = stretched(new Text(grid, SWT.BORDER));
    button(grid, chooser, choose);
    return box;
  }

  /** Lets a control take the width that is left, however long its text is. */
  public static <C extends Control> C stretched(C control) {
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(1, SWT.DEFAULT)
        .applyTo(control);
    return control;
  }

  /** A table whose {@link #column}s share its width. Its parent is what lies in the grid. */
  public static Table table(Composite grid, int style, GridDataFactory place) {
    Composite frame = new Composite(grid, SWT.NONE);
    place.applyTo(frame);
    frame.setLayout(new TableColumnLayout());
    Table table = new Table(frame, SWT.BORDER | SWT.FULL_SELECTION | style);
    table.setHeaderVisible(true);
    return table;
  }

  /** Adds a column to a {@link #table}. */
  public static void column(Table table, String title, int alignment, ColumnLayoutData width) {
    TableColumn column = new TableColumn(table, alignment);
    column.setText(title);
    ((TableColumnLayout) table.getParent().getLayout()).setColumnData(column, width);
  }

  /** Shows or hides a control. From the next layout on, a hidden one takes no room. */
  public static void show(Control control, boolean visible) {
    control.setVisible(visible);
    ((GridData) control.getLayoutData()).exclude = !visible;
  }

  /** Gives a label a text, and hides it while that is empty. */
  public static void say(Label label, String text) {
    label.setText(Popups.literal(text));
    show(label, !text.isEmpty());
  }

  private static int columns(Composite grid) {
    return ((GridLayout) grid.getLayout()).numColumns;
  }
}
