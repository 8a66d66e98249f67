package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.material.Material;
import gargoyle.api.material.MaterialProperties;
import gargoyle.api.render.Appearance;
import gargoyle.api.render.Renderer;
import gargoyle.api.solver.Solver;
import gargoyle.api.weather.Pollution;
import gargoyle.api.weather.Site;
import gargoyle.api.weather.Weather;
import gargoyle.climate.WeatherFile;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.catalogue.Kind;
import gargoyle.model.Nodes;
import gargoyle.model.Places;
import gargoyle.model.Problems;
import gargoyle.model.SceneRules;
import gargoyle.model.Spelling;
import gargoyle.model.scene.AppearanceNode;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.NamedNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SiteNode;
import gargoyle.model.scene.ViewNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Checks a scene against the catalogue and describes its run. It reads the weather, and no model.
 */
final class Planner {

  /** The order in which appearances lie on each other. */
  static final Comparator<Bound<?>> LOWEST_FIRST =
      Comparator.<Bound<?>>comparingInt(each -> each.contribution().order())
          .thenComparing(each -> each.contribution().id());

  private final Scene scene;
  private final Catalogue catalogue;
  private final Problems problems;
  private final Binder binder;

  /** The scene must have its {@link Completion#addElements elements}. */
  Planner(Scene scene, Catalogue catalogue, Problems problems) {
    this.scene = scene;
    this.catalogue = catalogue;
    this.problems = problems;
    binder = new Binder(catalogue, problems);
  }

  static <N extends NamedNode> List<N> enabled(List<N> nodes) {
    return nodes.stream().filter(NamedNode::isEnabled).toList();
  }

  /** Empty after a mistake. */
  Optional<Plan> plan() {
    if (breaksRules()) {
      return Optional.empty();
    }
    double north = scene.getSite().getNorth();
    List<MaterialNode> materials = enabled(scene.getMaterials());
    Optional<WeatherSource> weather = WeatherSource.of(scene.getSite(), problems);
    Optional<Site> site = weather.flatMap(source -> site(scene.getSite(), source));
    List<Placement> placements =
        new ArrayList<>(Placer.place(scene, materials, node -> true, problems));
    List<Placement> taken = References.takeObjects(scene, catalogue, placements);
    catalogue.all(Kind.PROPERTIES).forEach(group -> group.defect().ifPresent(this::leaveOut));
    List<PropertyTable> properties = new PropertyTables(catalogue, binder, problems).of(materials);
    Optional<Schedule> schedule = schedule();
    if (schedule.filter(Schedule::needsTexels).isPresent()) {
      Placer.requireObjects(scene, node -> true, problems);
    }
    Presentation presentation = present(schedule.map(Schedule::layerIds), north, this::howToGet);
    if (!problems.errors().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Plan(
            origin(),
            scene.getYears(),
            scene.getSeed(),
            texels(),
            site.orElseThrow(),
            List.copyOf(placements),
            taken,
            enabled(scene.getZones()).stream()
                .map(zone -> Zone.of(zone, materials, north, problems.file()))
                .toList(),
            properties,
            schedule.orElseThrow(),
            presentation,
            Stream.concat(binder.files().stream(), weather.orElseThrow().file().stream()).toList(),
            scene.getEffort(),
            probes(),
            frames(schedule.orElseThrow())));
  }

  private Plan.Frames frames(Schedule schedule) {
    boolean moves = schedule.moves();
    boolean travels =
        enabled(scene.getViews()).stream().anyMatch(view -> !view.getWaypoints().isEmpty());
    if (!moves && !travels && scene.getFrames() > 1) {
      problems.warn(
          scene,
          "The scene has frames, but no solver that moves and no waypoint, so it gives stills.");
    }
    if (travels && scene.getFrames() == 1) {
      problems.warn(scene, "A view has waypoints, but the scene has one frame. Raise its frames.");
    }
    return new Plan.Frames(moves ? scene.getFrames() : 0, scene.getFrameRate());
  }

  Binder binder() {
    return binder;
  }

  /** The scene as a whole. */
  Origin origin() {
    return new Origin(problems.file(), "", scene, Places.ELEMENT);
  }

  Plan.Texels texels() {
    String attribute = scene.getTexelSize() == null ? "texel-budget" : "texel-size";
    return new Plan.Texels(
        Objects.requireNonNullElse(scene.getTexelSize(), 0.0),
        scene.getTexelBudget(),
        Objects.requireNonNullElse(scene.getTexelCap(), 0),
        Origin.of(problems.file(), scene, attribute));
  }

  List<Probe> probes() {
    return enabled(scene.getProbes()).stream()
        .map(
            node ->
                new Probe(
                    Nodes.name(node),
                    node.getPosition(),
                    Origin.of(problems.file(), node, "position")))
        .toList();
  }

  /** The names of the appearances whose layers exist. There are none if that cannot be told. */
  List<String> shownAppearances() {
    try {
      return appearances(schedule().map(Schedule::layerIds)).stream().map(Bound::name).toList();
    } catch (ContributionFailure | InputException untold) {
      return List.of();
    }
  }

  /** For layers that are already stored. Empty after a mistake. */
  Optional<Presentation> presentation(List<String> layers, double north) {
    if (breaksRules()) {
      return Optional.empty();
    }
    return Optional.of(present(Optional.of(layers), north, id -> Spelling.advice(id, layers)))
        .filter(presentation -> problems.errors().isEmpty());
  }

  private boolean breaksRules() {
    SceneRules.check(scene, problems);
    Coatings.check(scene, catalogue, problems);
    return !problems.errors().isEmpty();
  }

  private Optional<Site> site(SiteNode node, WeatherSource source) {
    try {
      Weather weather = source.weather(WeatherFile::read);
      Pollution pollution =
          new Pollution(
              Optional.ofNullable(node.getSulphurDeposition()),
              Optional.ofNullable(node.getChlorideDeposition()),
              Optional.ofNullable(node.getNitricAcid()),
              Optional.ofNullable(node.getRainPh()));
      return Optional.of(
          new Site(weather, node.getNorth(), node.getTerrain(), node.getParticles(), pollution));
    } catch (InputException unusable) {
      problems.error(node, "weather", unusable);
      return Optional.empty();
    }
  }

  private <T> List<Bound<T>> bindAll(List<? extends ContributedNode> nodes) {
    return enabled(nodes).stream().flatMap(node -> binder.<T>bind(node).stream()).toList();
  }

  private Optional<Schedule> schedule() {
    List<Bound<Solver<Record>>> solvers = bindAll(scene.getSolvers());
    if (solvers.size() < enabled(scene.getSolvers()).size()) {
      return Optional.empty();
    }
    try {
      List<Schedule.Entry> entries = solvers.stream().map(this::entry).toList();
      return Optional.of(schedule(entries, Report.strict(text -> problems.warn(scene, text))));
    } catch (InputException unordered) {
      problems.error(scene, Places.ELEMENT, unordered);
      return Optional.empty();
    }
  }

  Schedule.Entry entry(Bound<Solver<Record>> solver) {
    MaterialProperties materials =
        new SceneProperties(catalogue, problems.file(), enabled(scene.getMaterials()));
    return new Schedule.Entry(
        solver, solver.call((instance, parameters) -> instance.wiring(parameters, materials)));
  }

  /** Orders all of the scene's solvers. */
  Schedule schedule(List<Schedule.Entry> solvers, Report report) {
    if (solvers.isEmpty()) {
      problems.warn(scene, "The scene has no <solver> that is switched on, so nothing weathers.");
    }
    return Scheduler.order(solvers, this::howToGet, report);
  }

  /** Names a solver that writes a layer when it is left at its defaults. */
  String howToGet(String layer) {
    List<String> known = new ArrayList<>();
    for (Contribution candidate : catalogue.all(Kind.SOLVER)) {
      List<String> outputs =
          Defaults.outputs(candidate, catalogue).stream().map(LayerKey::id).toList();
      if (outputs.contains(layer)) {
        return scene.getSolvers().stream()
            .filter(node -> !node.isEnabled() && candidate.id().equals(node.getType()))
            .findFirst()
            .map(node -> "Switch on the " + Nodes.label(node) + ".")
            .orElse("Add <solver type=\"" + candidate.id() + "\"/>.");
      }
      known.addAll(outputs);
    }
    return "No installed solver writes it by default. " + Spelling.advice(layer, known);
  }

  /**
   * Empty after a mistake. Every installed appearance is tried on every scene, so a broken one is
   * only a warning, unless the scene sets it or has a solver of its bundle.
   */
  Optional<Outline.Coat> coat(AppearanceNode node) {
    try {
      return binder
          .<Appearance<Record>>bind(node)
          .map(
              bound ->
                  new Outline.Coat(
                      bound,
                      bound.call(
                          (instance, parameters) ->
                              instance.layers(parameters).stream().map(LayerKey::id).toList())));
    } catch (ContributionFailure broken) {
      if (node.getVersion() != null
          || !node.getValues().isEmpty()
          || enabled(scene.getSolvers()).stream()
              .flatMap(solver -> catalogue.find(solver).stream())
              .anyMatch(solver -> solver.bundle().equals(broken.culprit().bundle()))) {
        throw broken;
      }
      leaveOut(broken);
      return Optional.empty();
    }
  }

  private void leaveOut(ContributionFailure broken) {
    problems.warn(scene, broken.getMessage() + " It is left out.");
  }

  private List<Bound<Appearance<Record>>> appearances(Optional<List<String>> layers) {
    List<Bound<Appearance<Record>>> appearances = new ArrayList<>();
    for (AppearanceNode node : enabled(scene.getAppearances())) {
      coat(node)
          .filter(coat -> layers.orElse(List.of()).containsAll(coat.layers()))
          .ifPresent(coat -> appearances.add(coat.appearance()));
    }
    appearances.sort(LOWEST_FIRST);
    return appearances;
  }

  /** The layers are unknown when the solvers could not be ordered. */
  private Presentation present(
      Optional<List<String>> layers, double north, Function<String, String> remedyForMissing) {
    List<Bound<Material<Record>>> materials = bindAll(scene.getMaterials());
    List<Bound<Appearance<Record>>> appearances = appearances(layers);
    List<View> views =
        enabled(scene.getViews()).stream()
            .flatMap(node -> view(node, layers, north, remedyForMissing).stream())
            .toList();
    return new Presentation(materials, List.copyOf(appearances), views);
  }

  /** Empty if it has no renderer that can be used. */
  Optional<View> view(
      ViewNode node,
      Optional<List<String>> layers,
      double north,
      Function<String, String> remedyForMissing) {
    if (node.getRenderer() == null) {
      problems.error(
          node,
          Places.ELEMENT,
          "The " + Nodes.label(node) + " has no <renderer>, and no default one is installed.",
          "Give it one.");
      return Optional.empty();
    }
    Optional<Bound<Renderer<Record>>> renderer = binder.bind(node.getRenderer());
    List<String> needed = renderer.map(each -> each.call(Renderer::layers)).orElse(List.of());
    for (String id : needed) {
      if (layers.isPresent() && !layers.get().contains(id)) {
        problems.error(
            node.getRenderer(),
            Places.ELEMENT,
            "The " + Nodes.label(node) + " draws the layer \"" + id + "\", which the run lacks.",
            remedyForMissing.apply(id));
      }
    }
    return renderer.map(
        each -> View.of(node, north, each, needed.isEmpty() && each.call(Renderer::drawsSurface)));
  }
}
