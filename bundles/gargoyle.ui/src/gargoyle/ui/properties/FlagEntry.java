package gargoyle.ui.properties;

import gargoyle.ui.widgets.Forms;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A tick box. */
final class FlagEntry extends Entry {
  private final Button box;

  FlagEntry(Row row, Composite parent) {
    super(row);
    box = Forms.stretched(new Button(parent, SWT.CHECK));
    box.setEnabled(!binding().field().readOnly());
    box.addListener(
        SWT.Selection,
        event -> {
          String next = Boolean.toString(box.getSelection() || box.getGrayed());
          row.attempt(() -> binding().set(old -> next));
        });
  }

  @Override
  void show() {
    Optional<String> value = binding().value();
    box.setGrayed(value.isEmpty());
    box.setSelection(value.map(text -> Boolean.parseBoolean(text.strip())).orElse(true));
  }

  @Override
  Control first() {
    return box;
  }
}
