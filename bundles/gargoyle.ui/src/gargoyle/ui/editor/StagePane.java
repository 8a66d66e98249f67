package gargoyle.ui.editor;

import gargoyle.engine.plan.View;
import gargoyle.engine.sketch.Sketch;
import gargoyle.geometry.Vec3;
import gargoyle.model.Literals;
import gargoyle.model.Nodes;
import gargoyle.model.scene.PickExtent;
import gargoyle.model.scene.ViewNode;
import gargoyle.report.Verdict;
import gargoyle.ui.edits.Cameras;
import gargoyle.ui.edits.Edits;
import gargoyle.ui.edits.Points;
import gargoyle.ui.edits.SurfaceEdits;
import gargoyle.ui.look.Icon;
import gargoyle.ui.materials.Sample;
import gargoyle.ui.session.Faults;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Showing;
import gargoyle.ui.session.Tool;
import gargoyle.ui.viewport.Hit;
import gargoyle.ui.viewport.Scenery;
import gargoyle.ui.viewport.Viewpoint;
import gargoyle.ui.viewport.Viewport;
import gargoyle.ui.widgets.Drags;
import gargoyle.ui.widgets.Lifetime;
import gargoyle.ui.widgets.Popups;
import gargoyle.ui.widgets.Verb;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A scene's viewport, with what chooses its picture above it, and the frames and years below. */
public final class StagePane extends Composite {
  private static final int KEPT_LONG_SIDE = 1400;
  private static final int COMBO_WIDTH = 190;

  private final Session session;
  private final Runnable plot;
  private final Sceneries sceneries;
  private final StageVerbs verbs;
  private final Combo layers;
  private final Viewport viewport;
  private final Screen screen;
  private final StackLayout faces = new StackLayout();
  private final FilmBar film;
  private final StatusBar status;
  private Point menuAt = new Point(0, 0);
  private List<ViewNode> views = List.of();
  private Optional<Verdict> faced = Optional.empty();
  private boolean aimed;

  /**
   * Shows a session.
   *
   * @param opener hears of dropped files
   * @param plot shows the probes over time
   */
  StagePane(Composite parent, Session session, Consumer<List<Path>> opener, Runnable plot) {
    super(parent, SWT.NONE);
    this.session = session;
    this.plot = plot;
    sceneries = new Sceneries(session);
    verbs = new StageVerbs(() -> Optional.of(this));
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .spacing(4, 3)
        .extendedMargins(0, 0, 3, 0)
        .applyTo(this);
    layers = new Combo(this, SWT.READ_ONLY);
    layers.setToolTipText("What to show: the look, a layer in false colour, or the film of a view");
    layers.addListener(SWT.Selection, event -> chooseLayer(layers.getSelectionIndex()));
    GridDataFactory.swtDefaults().hint(COMBO_WIDTH, SWT.DEFAULT).grab(true, false).applyTo(layers);
    makeToolBar();
    Composite face = new Composite(this, SWT.NONE);
    face.setLayout(faces);
    viewport = new Viewport(face, new Clicks());
    screen = new Screen(face, session);
    faces.topControl = viewport;
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(face);
    session.showing().setCamera(() -> aim(viewport.viewpoint()));
    film = new FilmBar(this, session, parent);
    status = new StatusBar(this, session);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(status);
    viewport.addListener(SWT.MenuDetect, event -> menuAt = viewport.toControl(event.x, event.y));
    Popups.attach(
        viewport, menu -> at(menuAt).ifPresent(there -> SurfaceMenu.fill(menu, session, there)));
    Drags.target(
        viewport, opener, point -> sample().isPresent() && at(point).isPresent(), this::drop);
    Lifetime.listen(this, session.changed(), this::refresh);
    Lifetime.listen(this, session.showing().playback().moved(), this::showScenery);
    refresh();
  }

  private static View.Aimed aim(Viewpoint view) {
    return new View.Aimed(view.eye(), view.target(), view.upright());
  }

  private void makeToolBar() {
    ToolBarManager bar = new ToolBarManager(SWT.FLAT);
    verbs.all().forEach(bar::add);
    Verb sides =
        new Verb(
            "Look from",
            () -> {
              MenuManager menu = new MenuManager();
              verbs.fillSides(menu);
              Popups.below(bar.getControl(), menu);
            });
    bar.insertAfter(
        "gargoyle.ui.frame", sides.icon(Icon.VIEW).tip("Look from a side, or through a view"));
    bar.insertAfter("gargoyle.ui.wipe", new Separator());
    bar.insertAfter("gargoyle.ui.keepView", new Separator());
    GridDataFactory.swtDefaults().applyTo(bar.createControl(this));
    addListener(SWT.Dispose, event -> bar.dispose());
  }

  Session session() {
    return session;
  }

  public Viewport viewport() {
    return viewport;
  }

  private void refresh() {
    Showing showing = session.showing();
    film.refresh();
    showScenery();
    viewport.setBusy(session.runs().task().isPresent());
    viewport.setCursor(
        session.tool().equals(Tool.SELECT) ? null : getDisplay().getSystemCursor(SWT.CURSOR_CROSS));
    List<String> entries =
        new ArrayList<>(List.of(showing.isWeathered() ? "Weathered look" : "As new"));
    showing.keys().forEach(key -> entries.add(key.id()));
    views =
        session.scene().getViews().stream()
            .filter(view -> view.isEnabled() && showing.hasFilm())
            .toList();
    views.forEach(view -> entries.add("View “" + Nodes.name(view) + "”"));
    if (!entries.equals(List.of(layers.getItems()))) {
      layers.setItems(entries.toArray(String[]::new));
    }
    layers.select(
        showing
            .screened()
            .filter(views::contains)
            .map(view -> entries.size() - views.size() + views.indexOf(view))
            .or(() -> showing.layer().map(entries::indexOf))
            .orElse(0));
    layers.setEnabled(entries.size() > 1);
    verbs.all().forEach(Verb::refresh);
    status.refresh();
  }

  private void showScenery() {
    sceneries.current().ifPresentOrElse(this::show, this::showNothing);
    Control top = session.showing().screened().isPresent() ? screen : viewport;
    if (faces.topControl != top) {
      faces.topControl = top;
      top.getParent().layout();
    }
    screen.refresh();
  }

  private void show(Scenery scenery) {
    viewport.show(scenery, session.showing().cue());
    session
        .showing()
        .shown()
        .flatMap(Showing.Shown::year)
        .ifPresent(
            year ->
                viewport.setWipeLabel(
                    "After " + Literals.rounded(year, 4) + (year == 1 ? " year" : " years")));
    if (!faced.equals(session.showing().pointed())) {
      faced = session.showing().pointed();
      faced.ifPresent(verdict -> viewport.face(verdict.spot().position(), verdict.spot().normal()));
    }
    if (!aimed) {
      aimed = true;
      session.scene().getViews().stream()
          .filter(ViewNode::isEnabled)
          .findFirst()
          .ifPresent(this::lookThrough);
    }
  }

  private void showNothing() {
    boolean waiting = session.showing().shown().isEmpty() && session.findings().isEmpty();
    viewport.showMessage(
        waiting
            ? "Reading the scene…"
            : session.scene().getObjects().isEmpty()
                    && session.scene().getFrames() > 1
                    && !session.hasErrors()
                ? "Press Draft (F6) to see the shapes that this scene makes."
                : "There is nothing to show. Add an object, or look under Problems.");
  }

  private void chooseLayer(int index) {
    int view = index - (layers.getItemCount() - views.size());
    if (view >= 0) {
      session.showing().screen(views.get(view));
      screen.setFocus();
      return;
    }
    session.showing().setLayer(index <= 0 ? Optional.empty() : Optional.of(layers.getItem(index)));
  }

  private Optional<Sketch> sketch() {
    return session.showing().shown().map(Showing.Shown::sketch);
  }

  private Optional<SurfaceEdits> at(Point point) {
    return edits(viewport.pick(point.x, point.y));
  }

  private Optional<SurfaceEdits> edits(Optional<Hit> hit) {
    return hit.flatMap(each -> sketch().map(sketch -> new SurfaceEdits(session, sketch, each)));
  }

  private Optional<Sample> sample() {
    return Drags.carried(Sample.class).filter(sample -> sample.suits(session));
  }

  private void drop(Point point) {
    sample()
        .ifPresent(
            sample ->
                at(point)
                    .ifPresent(
                        there ->
                            Drags.afterwards(
                                () ->
                                    there.assign(() -> sample.within(session), PickExtent.PART))));
  }

  /** Fills the picture with what is selected or, if that has no surface, with everything. */
  public void frameSelection() {
    sketch()
        .ifPresent(
            sketch -> {
              BitSet selected = sceneries.highlight(sketch);
              viewport.frame(
                  selected.isEmpty() ? sceneries.bounds(sketch) : sketch.bounds(selected));
            });
  }

  /** Puts the camera where a view has it, if the view is sound. */
  void lookThrough(ViewNode node) {
    sketch()
        .flatMap(sketch -> sketch.view(node))
        .ifPresent(
            view -> {
              if (view.stance() instanceof View.Aimed aim) {
                viewport.lookFrom(
                    new Viewpoint(aim.eye(), aim.target(), view.fieldOfView(), aim.upright()));
              } else {
                viewport.lookFrom(node.getBearing(), node.getElevation());
              }
            });
  }

  /** What the viewport shows, as a view with so many pixels on its longer side. */
  public ViewNode asView(int longSide) {
    Point size = viewport.getSize();
    return Cameras.view(
        session, viewport.viewpoint(), Math.max(1.0, size.x) / Math.max(1, size.y), longSide);
  }

  /** Last among the views, since the first gives the viewport its light. It is a still. */
  void keepView() {
    ViewNode view = asView(KEPT_LONG_SIDE);
    if (session.showing().hasFilm() && session.showing().showsFrame()) {
      view.setFrame(session.showing().playback().frame() + 1);
    }
    session.select(List.of());
    new Edits(session).add(view);
    session.say("Kept as the view “" + view.getName() + "”, which every full run draws.");
  }

  private final class Clicks implements Viewport.Listener {
    @Override
    public void clicked(Optional<Hit> hit, int stateMask) {
      boolean more = (stateMask & (SWT.SHIFT | SWT.MOD1)) != 0;
      boolean probes = session.tool() instanceof Tool.AddProbe;
      edits(hit).ifPresent(there -> Popups.guard(() -> there.click(more)));
      if (hit.isEmpty() && !more && session.tool().equals(Tool.SELECT)) {
        session.select(List.of());
      } else if (hit.isPresent() && probes && session.runs().results().isPresent()) {
        plot.run();
      }
    }

    @Override
    public void markerClicked(int index) {
      if (index < sceneries.points().size()) {
        session.select(List.of(sceneries.points().get(index).node()));
      }
    }

    @Override
    public void markerMoved(int index, Vec3 place) {
      Popups.guard(() -> Points.move(session, sceneries.points().get(index), place));
    }

    @Override
    public void escaped() {
      if (session.tool().equals(Tool.SELECT)) {
        session.select(List.of());
      }
      session.use(Tool.SELECT);
    }

    @Override
    public void failed(RuntimeException fault) {
      session.say(Faults.explain(fault, session.host()));
    }
  }
}
