package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.api.material.Material;
import gargoyle.api.solver.Solver;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.model.Nodes;
import gargoyle.model.Places;
import gargoyle.model.Problems;
import gargoyle.model.SceneRules;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.SolverNode;
import gargoyle.model.scene.ViewNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Takes the steps of a {@link Planner} element by element, so that no mistake hides another. */
final class Outliner {

  /** An element can still be shown with a mistake in one of these. */
  private static final Set<String> HARMLESS = Set.of("name", "material", "coating");

  private final Scene scene;
  private final Catalogue catalogue;
  private final Report report;
  private final Problems problems;
  private final Planner planner;
  private final PropertyTables tables;
  private final Set<Node> unsound = new HashSet<>();

  Outliner(Scene scene, Path file, Catalogue catalogue, Report report) {
    this.scene = scene;
    this.catalogue = catalogue;
    this.report = report;
    problems = new Problems(file);
    planner = new Planner(scene, catalogue, problems);
    tables = new PropertyTables(catalogue, planner.binder(), problems);
    catalogue.faults().forEach(fault -> problems.warn(scene, fault));
  }

  Outline outline() {
    SceneRules.check(scene, problems);
    Coatings.check(scene, catalogue, problems);
    problems.errors().stream()
        .filter(problem -> !HARMLESS.contains(problem.attribute()))
        .forEach(problem -> unsound.add(problem.node()));
    Optional<WeatherSource> weather =
        WeatherSource.of(scene.getSite(), problems).filter(source -> isSound(scene.getSite()));
    double north = scene.getSite().getNorth();
    List<MaterialNode> materials = scene.getMaterials();
    List<Placement> placements =
        new ArrayList<>(Placer.place(scene, materials, this::isSound, problems));
    References.takeObjects(scene, catalogue, placements);
    List<Outline.Finish> finishes = materials.stream().map(this::finish).toList();
    Optional<Schedule> schedule = schedule();
    Optional<List<String>> layers = schedule.map(Schedule::layerIds);
    boolean needsTexels = schedule.filter(Schedule::needsTexels).isPresent();
    if (needsTexels) {
      Placer.requireObjects(scene, this::isSound, problems);
    }
    List<Outline.Coat> coats =
        Planner.enabled(scene.getAppearances()).stream()
            .flatMap(node -> guard(node, () -> planner.coat(node)).stream())
            .sorted(Comparator.comparing(Outline.Coat::appearance, Planner.LOWEST_FIRST))
            .toList();
    Map<Node, View> views = new HashMap<>();
    for (ViewNode node : Planner.enabled(scene.getViews())) {
      guard(node, () -> planner.view(node, layers, north, planner::howToGet))
          .filter(view -> isSound(node))
          .ifPresent(view -> views.put(node, view));
    }
    ViewNode lit =
        Planner.enabled(scene.getViews()).stream()
            .filter(this::isSound)
            .findFirst()
            .orElseGet(SceneFactory.eINSTANCE::createViewNode);
    passOn();
    return new Outline(
        planner.origin(),
        north,
        planner.texels(),
        List.copyOf(placements),
        Placer.frames(scene),
        Planner.enabled(scene.getZones()).stream()
            .filter(this::isSound)
            .map(zone -> Zone.of(zone, materials, north, problems.file()))
            .toList(),
        planner.probes(),
        finishes,
        coats,
        views,
        View.daylight(lit, north),
        planner.binder().files(),
        needsTexels,
        scene.getYears(),
        Origin.of(problems.file(), scene.getSite(), "weather"),
        weather);
  }

  private boolean isSound(Node node) {
    return !unsound.contains(node);
  }

  private Outline.Finish finish(MaterialNode node) {
    Origin origin = Origin.of(problems.file(), node, Places.ELEMENT);
    if (!node.isEnabled()) {
      return new Outline.Finish(Nodes.name(node), Optional.empty(), List.of(), 0, origin);
    }
    Optional<Bound<Material<Record>>> bound = guard(node, () -> planner.binder().bind(node));
    List<PropertyTable> own =
        guard(node, () -> Optional.of(tables.of(List.of(node)))).orElse(List.of());
    List<String> assumed =
        own.stream()
            .filter(table -> table.rows().stream().anyMatch(PropertyTable.Row::assumed))
            .map(table -> table.group().id())
            .toList();
    return new Outline.Finish(Nodes.name(node), bound, assumed, PropertyTable.life(own, 0), origin);
  }

  /** Unknown if a solver has a mistake, since that one may write any layer. */
  private Optional<Schedule> schedule() {
    List<SolverNode> nodes = Planner.enabled(scene.getSolvers());
    List<Schedule.Entry> entries =
        nodes.stream().flatMap(node -> guard(node, () -> entry(node)).stream()).toList();
    return entries.size() < nodes.size()
        ? Optional.empty()
        : Optional.of(planner.schedule(entries, report));
  }

  private Optional<Schedule.Entry> entry(SolverNode node) {
    return planner.binder().<Solver<Record>>bind(node).map(planner::entry);
  }

  /** Lays whatever a bundle's code throws at the element that called for it. */
  private <T> Optional<T> guard(Node node, Supplier<Optional<T>> step) {
    try {
      return step.get();
    } catch (InputException mistake) {
      problems.error(node, Places.ELEMENT, mistake);
    } catch (ContributionFailure failure) {
      problems.error(node, Places.ELEMENT, failure.getMessage(), "");
    }
    return Optional.empty();
  }

  private void passOn() {
    for (Problems.Problem each : problems.errors()) {
      Origin origin = Origin.of(problems.file(), each.node(), each.attribute());
      report.error(origin, each.mistake().problem(), each.mistake().remedy());
    }
    for (Problems.Doubt each : problems.doubts()) {
      report.warn(Origin.of(problems.file(), each.node(), Places.ELEMENT), each.text(), "");
    }
  }
}
