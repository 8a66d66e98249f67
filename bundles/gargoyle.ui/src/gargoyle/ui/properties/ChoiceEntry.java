package gargoyle.ui.properties;

import gargoyle.ui.widgets.Forms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A list that drops down. It also shows a value that is none of the choices. */
final class ChoiceEntry extends Entry {
  private final Combo combo;

  ChoiceEntry(Row row, Composite parent) {
    super(row);
    combo = Forms.stretched(new Combo(parent, SWT.READ_ONLY));
    combo.setEnabled(!binding().field().readOnly());
    combo.addListener(SWT.Selection, event -> choose(combo.getSelectionIndex()));
    // Scrolling the form past a list must not change it.
    combo.addListener(SWT.MouseWheel, event -> event.doit = false);
  }

  private void choose(int index) {
    List<Field.Choice> choices = binding().field().choices();
    if (index >= 0 && index < choices.size()) {
      row().attempt(() -> binding().set(old -> choices.get(index).value()));
    }
  }

  @Override
  void show() {
    List<Field.Choice> choices = binding().field().choices();
    Optional<String> value = binding().value();
    List<String> labels = new ArrayList<>(choices.stream().map(Field.Choice::label).toList());
    int index = value.map(choices.stream().map(Field.Choice::value).toList()::indexOf).orElse(-1);
    if (index < 0) {
      index = labels.size();
      labels.add(value.orElse(MIXED));
    }
    if (!labels.equals(List.of(combo.getItems()))) {
      combo.setItems(labels.toArray(String[]::new));
    }
    combo.select(index);
  }

  @Override
  Control first() {
    return combo;
  }
}
