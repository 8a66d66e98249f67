package gargoyle.ui.materials;

import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import gargoyle.model.scene.Node;
import gargoyle.ui.edits.Edits;
import gargoyle.ui.look.Icon;
import gargoyle.ui.look.Themes;
import gargoyle.ui.session.Desk;
import gargoyle.ui.widgets.Drags;
import gargoyle.ui.widgets.Forms;
import gargoyle.ui.widgets.Lifetime;
import gargoyle.ui.widgets.OwnSelection;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.Verb;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;

/** The swatches. One is assigned by dragging it, or with Enter or a double click. */
public final class MaterialsPane extends Composite implements OwnSelection {
  private static final int CORNER = 8;
  private static final int TINT = 48;

  private final Desk desk;
  private final Label notice;
  private final ScrolledComposite scroller;
  private final Canvas canvas;
  private final Swatches swatches;
  private List<Sample> samples = List.of();
  private Gallery gallery = Gallery.of(List.of(), List.of(), 0, 0);
  private Optional<String> fault = Optional.empty();
  private Optional<String> chosen = Optional.empty();

  /**
   * Follows the scene that is in front.
   *
   * @param edit shows the properties of what has just been selected
   */
  public MaterialsPane(Composite parent, Desk desk, Runnable edit) {
    super(parent, SWT.NONE);
    this.desk = desk;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
    notice = new Label(this, SWT.WRAP);
    notice.setVisible(false);
    Themes.tint(notice, Themes::warning);
    GridDataFactory.fillDefaults().hint(1, SWT.DEFAULT).indent(8, 4).exclude(true).applyTo(notice);
    scroller = new ScrolledComposite(this, SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(scroller);
    canvas = new Canvas(scroller, SWT.DOUBLE_BUFFERED);
    scroller.setContent(canvas);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    swatches = new Swatches(desk, canvas::redraw);
    scroller.addListener(SWT.Resize, event -> arrange());
    canvas.addListener(SWT.Paint, event -> paint(event.gc));
    canvas.addListener(SWT.MouseDown, event -> choose(gallery.at(event.x, event.y)));
    canvas.addListener(SWT.DragDetect, event -> choose(gallery.at(event.x, event.y)));
    canvas.addListener(
        SWT.MouseDoubleClick, event -> current().ifPresent(sample -> edit(sample, edit)));
    canvas.addListener(
        SWT.MouseHover, event -> canvas.setToolTipText(tip(gallery.at(event.x, event.y))));
    canvas.addListener(SWT.KeyDown, this::key);
    canvas.addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
    Drags.source(canvas, DND.DROP_COPY, this::current);
    Popups.attach(
        canvas,
        menu -> {
          current().ifPresent(sample -> offer(menu, sample, edit));
          menu.add(new Separator());
          new LibraryVerbs(desk).offerFiles(menu);
        });
    // The library's file may have been edited elsewhere.
    canvas.addListener(SWT.MouseEnter, event -> refresh());
    Lifetime.listen(this, desk.changed(), this::refresh);
    addListener(SWT.Dispose, event -> swatches.close());
    refresh();
  }

  private void refresh() {
    List<Sample> next = Sample.of(desk.active(), desk.library().current(), desk.catalogue());
    swatches.want(next);
    Optional<String> now = desk.library().fault();
    if (!now.equals(fault)) {
      fault = now;
      Forms.say(notice, now.map(text -> "The library is not shown. " + text).orElse(""));
      layout();
    }
    if (!next.equals(samples)) {
      samples = next;
      arrange();
    }
  }

  private void arrange() {
    GC gc = new GC(canvas);
    Predicate<Sample> stock = each -> each.node().isEmpty() && each.library().isEmpty();
    Predicate<Sample> coats = each -> desk.catalogue().isCoating(each.type());
    gallery =
        Gallery.of(
            List.of(
                group("In this scene", each -> each.node().isPresent()),
                group("Library", each -> each.library().isPresent())),
            List.of(
                group("Stock: drag one onto a part or a zone", stock.and(coats.negate())),
                group("Coatings", stock.and(coats))),
            scroller.getClientArea().width,
            gc.getFontMetrics().getHeight());
    gc.dispose();
    scroller.setMinHeight(gallery.height());
    canvas.redraw();
  }

  private Gallery.Group group(String title, Predicate<Sample> member) {
    return new Gallery.Group(title, (int) samples.stream().filter(member).count());
  }

  private Optional<Sample> current() {
    return samples.stream()
        .filter(sample -> chosen.equals(Optional.of(sample.choice())))
        .findFirst();
  }

  private void choose(int index) {
    chosen = index < 0 ? Optional.empty() : Optional.of(samples.get(index).choice());
    canvas.setFocus();
    canvas.redraw();
  }

  private void key(Event event) {
    int step = event.keyCode == SWT.ARROW_RIGHT || event.keyCode == SWT.ARROW_DOWN ? 1 : 0;
    step -= event.keyCode == SWT.ARROW_LEFT || event.keyCode == SWT.ARROW_UP ? 1 : 0;
    if (step != 0 && !samples.isEmpty()) {
      int index =
          Math.floorMod(current().map(samples::indexOf).orElse(-step) + step, samples.size());
      choose(index);
      scroller.setOrigin(0, gallery.cells().get(index).y - gallery.cells().get(0).y);
    } else if (event.character == SWT.CR) {
      current().ifPresent(sample -> assigning(sample).run());
    }
  }

  private void offer(IMenuManager menu, Sample sample, Runnable edit) {
    menu.add(assigning(sample).refresh());
    menu.add(
        new Verb(
                sample.node().isPresent() ? "&Edit" : "Copy into the scene and &edit",
                () -> edit(sample, edit))
            .when(() -> desk.active().isPresent())
            .refresh());
    sample.node().ifPresent(node -> menu.add(new LibraryVerbs(desk).saving(node)));
  }

  private Verb assigning(Sample sample) {
    List<Node> wearers =
        desk.active().stream()
            .flatMap(session -> session.selection().stream())
            .filter(Edits::wearsMaterial)
            .toList();
    return new Verb(
            "&Assign to the selection",
            () ->
                desk.active()
                    .ifPresent(
                        session ->
                            new Edits(session).assign(wearers, () -> sample.within(session))))
        .when(() -> !wearers.isEmpty());
  }

  private void edit(Sample sample, Runnable edit) {
    desk.active()
        .ifPresent(
            session -> {
              if (sample.node().isPresent()) {
                session.select(List.of(sample.node().get()));
              } else {
                Popups.guard(
                    () -> session.edit("Add material", () -> List.of(sample.within(session))));
              }
              edit.run();
            });
  }

  private String tip(int index) {
    if (index < 0) {
      return null;
    }
    Sample sample = samples.get(index);
    String from = sample.library().map(each -> "\nFrom " + each.file()).orElse("");
    String about =
        desk.catalogue()
            .find(Kind.MATERIAL, sample.type())
            .map(Contribution::description)
            .orElse("Its bundle is missing.");
    return Popups.literal(sample.label() + "\n" + about + from);
  }

  private void paint(GC gc) {
    Rectangle visible = scroller.getClientArea();
    visible.y = scroller.getOrigin().y;
    swatches.show(
        IntStream.range(0, samples.size())
            .filter(i -> gallery.cells().get(i).intersects(visible))
            .mapToObj(samples::get)
            .toList());
    gc.setAntialias(SWT.ON);
    gc.setInterpolation(SWT.HIGH);
    gc.setForeground(Themes.muted(canvas));
    gallery
        .headings()
        .forEach(heading -> gc.drawString(heading.text(), heading.x() + 4, heading.y(), true));
    gc.setForeground(canvas.getForeground());
    for (int i = 0; i < samples.size(); i++) {
      Sample sample = samples.get(i);
      Rectangle cell = gallery.cells().get(i);
      if (chosen.equals(Optional.of(sample.choice()))) {
        gc.setBackground(Themes.accent(canvas));
        gc.setAlpha(TINT);
        gc.fillRoundRectangle(cell.x, cell.y, cell.width, cell.height - 2, CORNER, CORNER);
        gc.setAlpha(255);
      }
      int left = cell.x + (cell.width - Swatches.SIZE) / 2;
      int side = 2 * Swatches.SIZE;
      swatches
          .image(sample)
          .ifPresent(
              image ->
                  gc.drawImage(
                      image, 0, 0, side, side, left, cell.y + 3, Swatches.SIZE, Swatches.SIZE));
      if (swatches.isBroken(sample)) {
        gc.drawImage(
            Icon.MISSING.image(), cell.x + cell.width / 2 - 8, cell.y + Swatches.SIZE / 2 - 5);
      }
      String label = shortened(gc, sample.label(), cell.width - 4);
      gc.drawString(
          label,
          cell.x + (cell.width - gc.stringExtent(label).x) / 2,
          cell.y + Swatches.SIZE + 4,
          true);
    }
  }

  private static String shortened(GC gc, String text, int width) {
    String shown = text;
    for (int kept = text.length() - 1; kept > 0 && gc.stringExtent(shown).x > width; kept--) {
      shown = text.substring(0, kept) + "…";
    }
    return shown;
  }

  @Override
  public boolean setFocus() {
    return canvas.setFocus();
  }
}
