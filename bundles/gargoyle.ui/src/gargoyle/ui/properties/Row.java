package gargoyle.ui.properties;

import gargoyle.api.InputException;
import gargoyle.engine.sketch.Finding;
import gargoyle.ui.look.Icon;
import gargoyle.ui.look.Themes;
import gargoyle.ui.session.Faults;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Popups;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** One field in the form: its label, its entry, its buttons, and what is wrong with it. */
final class Row {
  /** The key under which each of a row's widgets holds the field's name. */
  static final String FIELD = "gargoyle.field";

  static final String AXIS = "gargoyle.axis";
  static final int COLUMNS = 3;
  private static final int WIDEST_LABEL = 132;

  private final Label label;
  private final ToolBar buttons;
  private final ToolItem reset;
  private final Label note;
  private final Entry entry;
  private final Runnable relayout;
  private Binding binding;
  private Optional<Runnable> commit = Optional.empty();
  private Optional<String> refusal = Optional.empty();

  /**
   * Adds a row to a grid.
   *
   * @param explain is called when the user turns to this field
   */
  Row(Composite grid, Binding binding, Consumer<Field> explain, Runnable relayout) {
    this.binding = binding;
    this.relayout = relayout;
    Field field = binding.field();
    label = new Label(grid, SWT.WRAP);
    label.setText(Popups.literal(field.labelWithUnit()));
    int width = Math.min(WIDEST_LABEL, label.computeSize(SWT.DEFAULT, SWT.DEFAULT).x);
    GridDataFactory.swtDefaults().hint(width, SWT.DEFAULT).applyTo(label);
    Popups.attach(label, menu -> StudyMenu.fill(menu, this.binding));
    Composite holder = new Composite(grid, SWT.NONE);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(holder);
    if (field.form() == Field.Form.POINT) {
      // Three clicked coordinates need the whole width.
      GridDataFactory.swtDefaults().span(COLUMNS, 1).indent(0, 4).applyTo(label);
      ((GridData) holder.getLayoutData()).horizontalSpan = COLUMNS - 1;
    }
    buttons = new ToolBar(grid, SWT.FLAT);
    GridDataFactory.swtDefaults().align(SWT.END, SWT.CENTER).applyTo(buttons);
    entry = Entry.of(this, holder);
    GridLayoutFactory.fillDefaults()
        .numColumns(holder.getChildren().length)
        .spacing(2, 0)
        .applyTo(holder);
    reset = button(SWT.PUSH, Icon.RESET, "Reset to the default", this::reset);
    note = new Label(grid, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .span(COLUMNS, 1)
        .hint(1, SWT.DEFAULT)
        .exclude(true)
        .applyTo(note);
    List<Control> all = new ArrayList<>(List.of(holder.getChildren()));
    all.addAll(List.of(label, buttons, note));
    for (Control control : all) {
      control.setData(FIELD, field.name());
      control.addListener(SWT.FocusIn, event -> explain.accept(this.binding.field()));
      control.addListener(SWT.MouseEnter, event -> explain.accept(this.binding.field()));
    }
  }

  ToolItem button(int style, Icon icon, String tip, Runnable action) {
    ToolItem item = new ToolItem(buttons, style);
    item.setImage(icon.image());
    item.setToolTipText(tip);
    item.addListener(SWT.Selection, event -> action.run());
    return item;
  }

  Binding binding() {
    return binding;
  }

  /** Shows the field as it is now. What is being typed, or was refused, stays for the user. */
  void show(Binding next) {
    if (!next.nodes().equals(binding.nodes())) {
      commit = Optional.empty();
      refusal = Optional.empty();
    }
    if (!next.value().equals(binding.value())) {
      refusal = Optional.empty();
    }
    binding = next;
    if (commit.isEmpty() && refusal.isEmpty()) {
      entry.refresh();
    }
    reset.setEnabled(binding.canReset());
    showNote();
  }

  private void showNote() {
    Optional<Finding> finding = binding.finding(binding.session().findings());
    String text = Popups.literal(refusal.or(() -> finding.map(Finding::text)).orElse(""));
    if (!text.equals(note.getText())) {
      boolean warns =
          refusal.isEmpty()
              && finding.filter(each -> each.severity() == Finding.Severity.WARNING).isPresent();
      note.setText(text);
      Themes.tint(note, warns ? Themes::warning : Themes::error);
      Forms.show(note, !text.isEmpty());
      relayout.run();
    }
  }

  /** Notes that the user has typed, and how to enter it. */
  void typing(Runnable enter) {
    commit = Optional.of(enter);
    binding.session().setTyping(Optional.of(this::finishTyping));
  }

  /** Enters what was typed, if anything. False if it is refused. */
  boolean finishTyping() {
    if (commit.isEmpty() || label.isDisposed()) {
      return true;
    }
    Runnable enter = commit.get();
    Session session = binding.session();
    // The boxes must keep their text until it has been read, whatever this sets off.
    session.setTyping(Optional.empty());
    commit = Optional.empty();
    return attempt(enter);
  }

  /** Forgets what was typed. */
  void abandon() {
    commit = Optional.empty();
    refusal = Optional.empty();
    binding.session().setTyping(Optional.empty());
    show(binding);
  }

  /** Makes a change, or shows why it cannot be made. */
  boolean attempt(Runnable change) {
    try {
      refusal = Optional.empty();
      change.run();
    } catch (InputException refused) {
      refusal = Optional.of(Faults.unplaced(refused));
    }
    // A change of type replaces the rows.
    if (!label.isDisposed()) {
      show(binding);
    }
    return refusal.isEmpty();
  }

  private void reset() {
    abandon();
    attempt(binding::reset);
  }

  void focus() {
    entry.first().setFocus();
    if (entry.first() instanceof Text text) {
      text.selectAll();
    }
  }
}
