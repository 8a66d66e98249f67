package gargoyle.ui.properties;

import gargoyle.model.Literals;
import gargoyle.ui.look.Icon;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Tool;
import gargoyle.ui.widgets.Forms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolItem;

/** A box each for x, y and z. Of several elements, only the number that was typed changes. */
final class VectorEntry extends Entry {
  private static final List<String> AXES = List.of("x", "y", "z");

  private final List<Text> boxes = new ArrayList<>();
  private final String[] shown = new String[AXES.size()];
  private final Optional<ToolItem> place;

  VectorEntry(Row row, Composite parent) {
    super(row);
    for (String axis : AXES) {
      Text box = Forms.stretched(new Text(parent, SWT.BORDER));
      box.setData(Row.AXIS, axis);
      acceptTyping(box, this::commit);
      boxes.add(box);
    }
    Field field = binding().field();
    place =
        field.form() == Field.Form.POINT && !field.readOnly() && binding().nodes().size() == 1
            ? Optional.of(
                row.button(
                    SWT.CHECK, Icon.PLACE, "Place it by clicking a surface", this::togglePlacing))
            : Optional.empty();
  }

  private Tool placing() {
    return new Tool.Place(binding().nodes().get(0), binding().field().name());
  }

  private void togglePlacing() {
    Session session = binding().session();
    session.use(session.tool().equals(placing()) ? Tool.SELECT : placing());
  }

  private void commit() {
    List<String> typed = boxes.stream().map(box -> written(box.getText())).toList();
    // A box is also empty where the elements differ.
    boolean cleared =
        typed.stream().allMatch(String::isEmpty) && Stream.of(shown).noneMatch(String::isEmpty);
    binding().set(old -> cleared ? "" : merged(old, typed));
  }

  private String merged(String old, List<String> typed) {
    List<String> numbers = new ArrayList<>();
    for (int axis = 0; axis < AXES.size(); axis++) {
      boolean untouched = boxes.get(axis).getText().equals(shown[axis]);
      String number = untouched ? component(old, axis) : typed.get(axis);
      numbers.add(number.isEmpty() ? "0" : Literals.format(Literals.parse(Double.class, number)));
    }
    return String.join(" ", numbers);
  }

  private static String component(String vector, int axis) {
    String[] numbers = vector.strip().split("[\\s,;]+");
    return axis < numbers.length ? numbers[axis] : "";
  }

  @Override
  void show() {
    for (int axis = 0; axis < AXES.size(); axis++) {
      int each = axis;
      Optional<String> value = binding().shared(vector -> component(vector, each));
      shown[axis] = value.orElse("");
      setText(boxes.get(axis), shown[axis]);
      boxes.get(axis).setMessage(value.isEmpty() ? "…" : AXES.get(axis));
    }
    place.ifPresent(item -> item.setSelection(binding().session().tool().equals(placing())));
  }

  @Override
  Control first() {
    return boxes.get(0);
  }
}
