package gargoyle.ui.properties;

import java.util.Locale;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** The widgets in which one field's value is entered. */
abstract class Entry {
  static final String MIXED = "(several)";

  private final Row row;
  private boolean showing;

  Entry(Row row) {
    this.row = row;
  }

  /** Makes the entry that suits a row's field, in a parent with a grid of one row. */
  static Entry of(Row row, Composite parent) {
    Field field = row.binding().field();
    return switch (field.form()) {
      case FLAG -> new FlagEntry(row, parent);
      case CHOICE -> new ChoiceEntry(row, parent);
      case VECTOR, POINT -> new VectorEntry(row, parent);
      case NUMBER, WHOLE, TEXT, PROFILE, COLOUR, FILE -> new TextEntry(row, parent);
    };
  }

  final Row row() {
    return row;
  }

  final Binding binding() {
    return row.binding();
  }

  /** Shows the value that the elements have. */
  final void refresh() {
    showing = true;
    try {
      show();
    } finally {
      showing = false;
    }
  }

  abstract void show();

  /** The widget that takes the focus first. */
  abstract Control first();

  /** Lets a text be typed: Enter or leaving it commits, and Esc takes it back. */
  final void acceptTyping(Text text, Runnable commit) {
    text.setEditable(!binding().field().readOnly());
    text.addListener(
        SWT.Modify,
        event -> {
          if (!showing) {
            row.typing(commit);
          }
        });
    text.addListener(SWT.DefaultSelection, event -> row.finishTyping());
    text.addListener(SWT.FocusOut, event -> row.finishTyping());
    text.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_ESCAPE) {
            row.abandon();
          }
        });
  }

  final String written(String typed) {
    return new Typed(Locale.getDefault(Locale.Category.FORMAT)).written(binding().field(), typed);
  }

  static void setText(Text text, String value) {
    if (!text.getText().equals(value)) {
      text.setText(value);
    }
  }
}
