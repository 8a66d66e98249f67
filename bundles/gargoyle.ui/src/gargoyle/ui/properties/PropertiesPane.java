package gargoyle.ui.properties;

import gargoyle.engine.sketch.Finding;
import gargoyle.engine.sketch.Sketch;
import gargoyle.model.scene.Node;
import gargoyle.ui.look.Icon;
import gargoyle.ui.look.Themes;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Tool;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Lifetime;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The form for what is selected in the scene that is in front. */
public final class PropertiesPane extends Composite {
  private static final int LINES_OF_HELP = 5;

  /** What decides which widgets a row has. */
  private record Shape(
      String name,
      Field.Form form,
      String unit,
      boolean readOnly,
      boolean suggests,
      boolean single) {}

  /** All that the form depends on. A run raises many changes that touch none of it. */
  private record State(
      List<Node> selection,
      long revision,
      List<Finding> findings,
      Optional<Sketch> sketch,
      Tool tool) {}

  private final Desk desk;
  private final CLabel heading;
  private final Label notice;
  private final ScrolledComposite scroller;
  private final Composite grid;
  private final Text help;
  private final List<Row> rows = new ArrayList<>();
  private List<Shape> shapes = List.of();
  private List<Node> nodes = List.of();
  private Optional<State> state = Optional.empty();

  public PropertiesPane(Composite parent, Desk desk) {
    super(parent, SWT.NONE);
    this.desk = desk;
    GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(this);
    heading = new CLabel(this, SWT.NONE);
    heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    heading.setMargins(8, 6, 8, 2);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(heading);
    notice = new Label(this, SWT.WRAP);
    GridDataFactory.fillDefaults().hint(1, SWT.DEFAULT).indent(8, 0).applyTo(notice);
    Themes.tint(notice, Themes::warning);
    scroller = new ScrolledComposite(this, SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(scroller);
    grid = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(Row.COLUMNS)
        .extendedMargins(8, 4, 2, 4)
        .spacing(4, 3)
        .applyTo(grid);
    scroller.setContent(grid);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setShowFocusedControl(true);
    scroller.addListener(SWT.Resize, event -> relayout());
    GridDataFactory.fillDefaults().applyTo(new Label(this, SWT.SEPARATOR | SWT.HORIZONTAL));
    help = new Text(this, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
    GridDataFactory.fillDefaults()
        .hint(1, LINES_OF_HELP * help.getLineHeight())
        .indent(8, 2)
        .applyTo(help);
    Lifetime.listen(this, desk.changed(), this::refresh);
    refresh();
  }

  /** Puts the cursor in a field, if the form has it. */
  public void focus(String name) {
    rows.stream()
        .filter(row -> row.binding().field().name().equals(name))
        .findFirst()
        .ifPresent(Row::focus);
  }

  private void refresh() {
    Optional<Session> session = desk.active();
    List<Node> selected = session.map(Session::selection).orElse(List.of());
    Optional<State> now =
        session.map(
            each ->
                new State(
                    selected,
                    each.document().revision(),
                    each.findings(),
                    each.sketch(),
                    each.tool()));
    if (now.isPresent() && now.equals(state)) {
      return;
    }
    state = now;
    List<Binding> bindings = session.map(each -> Binding.of(each, selected)).orElse(List.of());
    List<Shape> next = bindings.stream().map(binding -> shape(binding.field(), selected)).toList();
    boolean rebuilt = !next.equals(shapes);
    if (rebuilt) {
      shapes = next;
      rows.clear();
      List.of(grid.getChildren()).forEach(Control::dispose);
      bindings.forEach(binding -> rows.add(new Row(grid, binding, this::explain, this::relayout)));
      // Tab goes from value to value, and not by way of each row's buttons.
      grid.setTabList(
          Stream.of(grid.getChildren())
              .filter(each -> each.getClass() == Composite.class)
              .toArray(Control[]::new));
      scroller.setOrigin(0, 0);
    }
    for (int i = 0; i < rows.size(); i++) {
      rows.get(i).show(bindings.get(i));
    }
    describe(selected, rebuilt || !selected.equals(nodes));
    nodes = selected;
  }

  private static Shape shape(Field field, List<Node> selected) {
    return new Shape(
        field.name(),
        field.form(),
        field.unit(),
        field.readOnly(),
        !field.choices().isEmpty(),
        selected.size() == 1);
  }

  private void describe(List<Node> selected, boolean isNew) {
    Wording wording = new Wording(desk.catalogue());
    Optional<Node> only =
        Optional.of(selected).filter(all -> all.size() == 1).map(all -> all.get(0));
    String title =
        only.map(wording::heading)
            .orElse(selected.isEmpty() ? "Nothing is selected" : selected.size() + " elements");
    if (!Popups.literal(title).equals(heading.getText())) {
      heading.setText(Popups.literal(title));
    }
    if (isNew) {
      heading.setImage(only.map(wording::icon).map(Icon::image).orElse(null));
      help.setText(only.map(wording::description).orElse(""));
      Forms.say(notice, only.flatMap(wording::missing).orElse(""));
      layout();
      relayout();
    }
  }

  private void explain(Field field) {
    String text = field.label() + ": " + field.explanation();
    if (!text.equals(help.getText())) {
      help.setText(text);
    }
  }

  private void relayout() {
    scroller.setMinHeight(grid.computeSize(scroller.getClientArea().width, SWT.DEFAULT).y);
    grid.layout(true);
  }
}
