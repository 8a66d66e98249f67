package gargoyle.testkit;

import gargoyle.api.InputException;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.microclimate.SurfaceYear;
import gargoyle.api.solver.Solver;
import gargoyle.api.weather.Quantity;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import gargoyle.engine.plan.Defaults;
import gargoyle.engine.plan.Draft;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.model.SceneFiles;
import gargoyle.model.Spelling;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * A small scene, run in memory by the engine that runs every scene. It is immutable: each method
 * gives a changed copy.
 *
 * <pre>{@code
 * Result result = Trial.of("lichen").given(CommonLayers.RAIN, 500).years(10).run();
 * assertEquals(0.4, result.mean(Lichen.COVER), 0.001);
 * }</pre>
 *
 * <p>It starts as three years of the temperate climate on a limestone {@link Specimen#WALL}, with
 * texels of 0.1 m and a tenth of the full sampling effort. A required layer that is not given comes
 * from the installed solver that writes it, so rain is that of the real exposure.
 */
public final class Trial {

  private static final Path FILE = Path.of("trial.scene");

  /** For a solver of the platform that comes in only to supply a layer. */
  private static final Map<String, String> QUICK = Map.of("moisture", "groups='20' checks='0'");

  private Catalogue catalogue;
  private List<String> elements = List.of();
  private List<String> assignments = List.of();
  private Specimen specimen = Specimen.WALL;
  private String material = "limestone";
  private Given given = Given.NOTHING;
  private Map<Quantity, Double> steady = Map.of();

  Trial(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  private Trial copy(Consumer<Trial> change) {
    Trial copy = new Trial(catalogue);
    copy.elements = elements;
    copy.assignments = assignments;
    copy.specimen = specimen;
    copy.material = material;
    copy.given = given;
    copy.steady = steady;
    change.accept(copy);
    return copy;
  }

  /** Installed solvers, by the ids in their {@code plugin.xml}. There may be none. */
  public static Trial of(String... solvers) {
    Trial trial = new Trial(Installed.CATALOGUE);
    for (String id : solvers) {
      trial = trial.withSolver(id);
    }
    return trial;
  }

  /** A solver. See {@link #with(Solver)}. */
  public static Trial of(Solver<?> solver) {
    return of().with(solver);
  }

  /**
   * With one more solver. One that a {@code plugin.xml} names is made afresh and has its id there.
   * Any other has its class's name, as in "karst-recession".
   */
  public Trial with(Solver<?> solver) {
    Class<?> type = solver.getClass();
    String name = type.isAnonymousClass() ? "solver" : Spelling.kebab(type.getSimpleName());
    return Installed.CATALOGUE.all(Kind.SOLVER).stream()
        .filter(each -> each.className().equals(type.getName()))
        .findFirst()
        .map(each -> withSolver(each.id()))
        .orElseGet(
            () ->
                copy(copy -> copy.catalogue = catalogue.with(Kind.SOLVER, name, solver))
                    .withSolver(name));
  }

  /** With more of a scene's elements, such as a material, a zone or a solver with children. */
  public Trial with(String xml) {
    return copy(copy -> copy.elements = plus(elements, xml));
  }

  private Trial withSolver(String id) {
    return with("<solver type='" + id + "'/>");
  }

  /** On another surface. */
  public Trial on(Specimen next) {
    return copy(copy -> copy.specimen = next);
  }

  /** On another surface, of an installed material or one that {@link #with(String)} defines. */
  public Trial on(Specimen next, String materialName) {
    return on(next).copy(copy -> copy.material = materialName);
  }

  /** In a built-in climate, such as "oceanic". {@code gargoyle list} names them. */
  public Trial in(String climate) {
    return set("site.climate=" + climate);
  }

  /** In the same climate, but with one quantity of the air the same in every hour. */
  public Trial steady(Quantity quantity, double value) {
    Map<Quantity, Double> more = new HashMap<>(steady);
    more.put(quantity, value);
    return copy(copy -> copy.steady = more);
  }

  public Trial years(double years) {
    return set("scene.years=" + years);
  }

  /** With {@code NAME.PARAMETER=VALUE}, as {@code --set} takes it: "scene.texel-size=0.05". */
  public Trial set(String assignment) {
    return copy(copy -> copy.assignments = plus(assignments, assignment));
  }

  /** With a layer that has one value everywhere and in every year. */
  public Trial given(LayerKey key, double value) {
    return given(key, place -> value);
  }

  /** With a layer whose value follows from each texel's position, in metres. */
  public Trial given(LayerKey key, ToDoubleFunction<Vec3> value) {
    return copy(copy -> copy.given = given.and(key, value));
  }

  /** With these hours everywhere for {@code Step.climate()}, and their means as its two layers. */
  public Trial given(SurfaceYear hours) {
    return copy(copy -> copy.given = given.and(hours));
  }

  /** A parameter record at its defaults, for a test of code that needs no run. */
  public static <P extends Record> P defaults(Class<P> type) {
    return type.cast(Defaults.parameters(type));
  }

  /**
   * Runs the years and then the frames, on one thread.
   *
   * @throws gargoyle.api.InputException if the scene has a mistake
   * @throws RuntimeException if a contribution throws or writes NaN, with that as its cause
   */
  public Result run() {
    try (Workers workers = new Workers(1)) {
      return lay().run(workers);
    }
  }

  /** Whether the caller asked for a solver, which did not come in only to supply a layer. */
  boolean names(String solver) {
    return draft(false).saved(FILE).getSolvers().stream()
        .anyMatch(node -> solver.equals(node.getType()));
  }

  Catalogue catalogue() {
    return catalogue;
  }

  /** Checks the scene and lays out its texels. */
  Bench lay() {
    Trial whole = given.layers().isEmpty() ? this : with(given);
    List<LayerKey> unmet = whole.unmet();
    for (int round = 0; !unmet.isEmpty() && round < catalogue.all(Kind.SOLVER).size(); round++) {
      Optional<String> writer = writer(unmet.get(0));
      if (writer.isEmpty()) {
        throw new InputException(
            "No installed solver writes the layer \"" + unmet.get(0) + "\" by default.",
            "Give it with Trial.given, or add its writer's bundle to the test's Require-Bundle.");
      }
      whole =
          whole.with(
              "<solver type='%s' %s/>"
                  .formatted(writer.get(), QUICK.getOrDefault(writer.get(), "")));
      unmet = whole.unmet();
    }
    return Bench.of(whole.draft(true), whole.catalogue, steady);
  }

  private List<LayerKey> unmet() {
    return Defaults.unmet(draft(false).saved(FILE), catalogue, FILE);
  }

  /** Default solvers come before their rivals. */
  private Optional<String> writer(LayerKey key) {
    return catalogue.all(Kind.SOLVER).stream()
        .sorted(Comparator.comparing(solver -> !solver.isDefault()))
        .filter(solver -> Defaults.outputs(solver, catalogue).contains(key))
        .map(Contribution::id)
        .findFirst();
  }

  /** Until it is complete, a value may be meant for a solver that has yet to be added. */
  private Draft draft(boolean complete) {
    String text =
        "<scene format='1' years='3' texel-size='0.1' effort='0.1'>%s%n%s</scene>"
            .formatted(String.join("\n", elements), specimen.elements(material, catalogue));
    Draft draft =
        new Draft(SceneFiles.parse(text.getBytes(StandardCharsets.UTF_8), FILE), FILE, catalogue);
    for (String assignment : assignments) {
      try {
        draft.set(assignment);
      } catch (InputException unknown) {
        if (complete) {
          throw unknown;
        }
      }
    }
    return draft;
  }

  private static List<String> plus(List<String> list, String more) {
    return Stream.concat(list.stream(), Stream.of(more)).toList();
  }
}
