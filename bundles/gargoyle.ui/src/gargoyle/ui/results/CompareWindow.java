package gargoyle.ui.results;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.render.Daylight;
import gargoyle.api.render.Subject;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.View;
import gargoyle.geometry.Vec3;
import gargoyle.report.Phrases;
import gargoyle.report.Topic;
import gargoyle.study.cases.Brief;
import gargoyle.study.cases.Design;
import gargoyle.study.compare.Comparison;
import gargoyle.study.compare.Model;
import gargoyle.study.compare.Standing;
import gargoyle.ui.session.Faults;
import gargoyle.ui.session.Latest;
import gargoyle.ui.session.Session;
import gargoyle.ui.viewport.Scenery;
import gargoyle.ui.viewport.Viewpoint;
import gargoyle.ui.viewport.Viewport;
import gargoyle.ui.widgets.Popups;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Two designs side by side, with one camera and one colour scale between them. */
final class CompareWindow extends Window {

  /** So many of a design's texels have a say in the colour scale. */
  private static final int SAMPLES = 100_000;

  /** A side is narrower than a view's picture, so it takes in more from top to bottom. */
  private static final double WIDER = 1.25;

  private final Session session;
  private final Comparison comparison;
  private final Brief brief;
  private final List<Design> designs;
  private final List<Design> first;
  private final List<Side> sides = new ArrayList<>();
  private final List<String> layers;
  private Combo layer;
  private Layers scale = Layers.NONE;
  private boolean aimed;

  CompareWindow(
      Shell parent,
      Session session,
      Comparison comparison,
      Brief brief,
      Design left,
      Design right) {
    super(parent);
    this.session = session;
    this.comparison = comparison;
    this.brief = brief;
    designs =
        comparison.designs().stream().filter(each -> !comparison.done(each).isEmpty()).toList();
    first = List.of(left, right);
    layers =
        Stream.concat(
                comparison.topics().stream().map(Topic::layer),
                comparison.layers().keySet().stream())
            .distinct()
            .toList();
    setShellStyle(SWT.SHELL_TRIM);
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Compare – " + session.document().title());
  }

  @Override
  protected Point getInitialSize() {
    Point parent = getParentShell().getSize();
    return new Point(parent.x * 19 / 20, parent.y * 4 / 5);
  }

  @Override
  protected Control createContents(Composite shell) {
    Composite page = new Composite(shell, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(page);
    GridLayoutFactory.swtDefaults().numColumns(2).equalWidth(true).applyTo(page);
    layer = new Combo(page, SWT.READ_ONLY);
    layer.setToolTipText("What to show on both sides");
    layer.add("Weathered look");
    for (String id : layers) {
      layer.add(topic(id).map(topic -> topic.name() + " (" + id + ")").orElse(id));
    }
    layer.select(0);
    layer.addListener(SWT.Selection, event -> sides.forEach(Side::show));
    GridDataFactory.swtDefaults().span(2, 1).applyTo(layer);
    first.forEach(design -> sides.add(new Side(page, design)));
    sides.forEach(Side::load);
    return page;
  }

  private Optional<Topic> topic(String id) {
    return comparison.topics().stream().filter(topic -> topic.layer().equals(id)).findFirst();
  }

  private Optional<String> chosenLayer() {
    return Optional.of(layer.getSelectionIndex() - 1).filter(index -> index >= 0).map(layers::get);
  }

  /** For each layer, values from both sides. */
  private Layers together() {
    Map<LayerKey, float[]> values = new LinkedHashMap<>();
    for (Side side : sides) {
      for (Layer each : side.model.map(model -> model.subject().layers().all()).orElse(List.of())) {
        float[] before = values.getOrDefault(each.key(), new float[0]);
        int count = Math.min(SAMPLES, each.texels());
        float[] more = Arrays.copyOf(before, before.length + count);
        for (int index = 0; index < count; index++) {
          more[before.length + index] = each.get((int) ((long) index * each.texels() / count));
        }
        values.put(each.key(), more);
      }
    }
    return new Layers(
        values.entrySet().stream()
            .<Layer>map(each -> new MutableLayer(each.getKey(), each.getValue()))
            .toList());
  }

  /** One design's choice, picture and verdict. */
  private final class Side {
    private final Combo choice;
    private final Viewport viewport;
    private final Label verdict;
    private final Latest loader = new Latest("design", session.host());
    private Optional<Model> model = Optional.empty();

    Side(Composite page, Design design) {
      Composite column = new Composite(page, SWT.NONE);
      GridDataFactory.fillDefaults().grab(true, true).applyTo(column);
      GridLayoutFactory.fillDefaults().applyTo(column);
      choice = new Combo(column, SWT.READ_ONLY);
      choice.setItems(designs.stream().map(Design::caption).toArray(String[]::new));
      choice.select(designs.indexOf(design));
      choice.addListener(SWT.Selection, event -> load());
      GridDataFactory.fillDefaults().hint(1, SWT.DEFAULT).applyTo(choice);
      viewport = new Viewport(column, new Viewport.Listener() {});
      GridDataFactory.fillDefaults().grab(true, true).applyTo(viewport);
      viewport.addListener(SWT.Modify, event -> lead());
      verdict = new Label(column, SWT.WRAP);
      verdict.setText("\n");
      GridDataFactory.fillDefaults()
          .hint(1, verdict.computeSize(SWT.DEFAULT, SWT.DEFAULT).y)
          .applyTo(verdict);
      column.addListener(SWT.Dispose, event -> loader.close());
    }

    private Design design() {
      return designs.get(choice.getSelectionIndex());
    }

    private void lead() {
      for (Side other : sides) {
        if (!other.viewport.viewpoint().equals(viewport.viewpoint())) {
          other.viewport.lookFrom(viewport.viewpoint());
        }
      }
    }

    void load() {
      Design wanted = design();
      // A draft is not for two threads at once.
      Brief own = new Brief(brief.scene().with(List.of()), brief.rough());
      Catalogue catalogue = session.catalogue();
      model = Optional.empty();
      verdict.setText("");
      viewport.showMessage("Reading " + wanted.label() + "…");
      loader.submit(
          workers -> Model.of(comparison.done(wanted).get(0).of(), own, catalogue, workers),
          read -> {
            if (wanted == design()) {
              model = Optional.of(read);
              scale = together();
              sides.forEach(Side::show);
            }
          },
          fault -> viewport.showMessage(Faults.explain(fault, session.host())));
    }

    void show() {
      if (model.isEmpty()) {
        return;
      }
      Subject subject = model.get().subject();
      Optional<String> id = chosenLayer();
      verdict.setText(
          Popups.literal(id.flatMap(CompareWindow.this::topic).map(this::words).orElse("")));
      verdict.setToolTipText(verdict.getText());
      if (id.isPresent() && subject.layers().find(id.get()).isEmpty()) {
        viewport.showMessage("This design has no layer “" + id.get() + "”.");
        return;
      }
      double north = model.get().plan().site().north();
      Optional<View> view = model.get().plan().presentation().views().stream().findFirst();
      Daylight light =
          view.map(View::daylight)
              .orElseGet(() -> new Daylight(Vec3.towards(245 + north, 38), 0.35));
      viewport.show(
          Scenery.of(subject, subject.surface().bounds(), north, light)
              .withLayer(id)
              .withScaleFrom(scale));
      if (!aimed && view.map(View::stance).orElse(null) instanceof View.Aimed aim) {
        viewport.lookFrom(
            new Viewpoint(
                aim.eye(),
                aim.target(),
                Math.min(120, WIDER * view.get().fieldOfView()),
                aim.upright()));
      }
      aimed = true;
    }

    private String words(Topic topic) {
      Optional<Standing> standing = comparison.standings(design(), topic).stream().findFirst();
      List<String> sentences = new ArrayList<>();
      if (!design().isBase()) {
        sentences.add("Beside the base: " + comparison.judge(design(), topic).direction().words());
      }
      standing
          .flatMap(Standing::worst)
          .filter(worst -> !worst.range().isEmpty())
          .ifPresent(worst -> sentences.add("Years to the limit: " + worst.range()));
      standing
          .map(Standing::unassessed)
          .filter(materials -> !materials.isEmpty())
          .ifPresent(
              names -> sentences.add("Not assessed, and drawn as 0: " + Phrases.listed(names)));
      return sentences.stream().map(each -> each + ".").collect(Collectors.joining(" "));
    }
  }
}
