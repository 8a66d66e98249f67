package gargoyle.engine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gargoyle.api.layer.Layer;
import gargoyle.api.material.Material;
import gargoyle.engine.catalogue.Bundles;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.engine.plan.Bound;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.PropertyTable;
import gargoyle.engine.plan.Schedule;
import gargoyle.engine.progress.Guess;
import gargoyle.engine.progress.Reused;
import gargoyle.engine.progress.Stopwatch;
import gargoyle.engine.store.Json;
import gargoyle.engine.store.StoredRun;
import gargoyle.engine.verdict.LayerFigures;
import gargoyle.engine.verdict.ZoneFigures;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.io.Sha256;
import gargoyle.model.Literals;
import gargoyle.model.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** {@code summary.json}: what was run, on what, and what came of it. */
final class Summary {

  static final String FILE = StoredRun.SUMMARY;

  /** What each sentence about the weather starts with. */
  static final String WEATHER = "Weather: ";

  private final ObjectNode hashes = Json.object();
  private final ObjectNode fingerprints = Json.object();

  /**
   * Hashes the inputs now, since they may be edited while the run goes on.
   *
   * @param saved the scene in the result folder, from which their paths are given
   * @param recipe the fingerprint of the scene, and {@code builds} that of its bundles
   */
  Summary(List<Path> inputs, Path saved, String recipe, String builds, Workers workers)
      throws IOException {
    fingerprints.put("scene", recipe).put("bundles", builds);
    for (Path input : inputs) {
      if (Files.isRegularFile(input)) {
        hashes.put(SceneFiles.relative(saved, input), hash(input, workers::checkCancelled));
      }
    }
  }

  /** The hashes of the inputs, but for the scene's own file. */
  String hashesBut(String scene) {
    return hashes.deepCopy().without(scene).toString();
  }

  void write(Outcome outcome, Simulating stages, Map<String, Pictures.Timing> views, Path results)
      throws IOException {
    Plan plan = outcome.plan();
    ObjectNode json = Json.object().put("format", StoredRun.SUMMARY_FORMAT);
    versions(plan, json.putObject("versions"));
    json.put("seed", plan.seed()).put("years", plan.years()).set("inputs", hashes);
    json.set("fingerprints", fingerprints);
    json.put("effort", plan.effort()).put("rough", plan.effort() < 1);
    json.put("weather", plan.site().weather().description())
        .put("rainUncertainty", plan.site().weather().rainUncertainty())
        .put("triangles", outcome.surface().mesh().triangles())
        .put("texels", outcome.surface().texels())
        .put("texelSize", outcome.surface().texelSize())
        .put("threads", stages.workers().threads());
    ObjectNode seconds = json.putObject("seconds");
    for (Stopwatch.Stage stage : Stopwatch.Stage.values()) {
      seconds.put(Literals.format(stage), stages.stopwatch().seconds(stage));
    }
    reused(stages.journal().reused(), json.putObject("reused"));
    ObjectNode drawing = json.putObject("drawing");
    views.forEach(
        (name, timing) ->
            drawing
                .putObject(name)
                .put("frames", timing.frames())
                .put("seconds", Math.round(1e3 * timing.seconds()) / 1e3));
    outcome.warnings().forEach(json.putArray("warnings")::add);
    outcome.assumptions().forEach(json.putArray("assumptions")::add);
    ArrayNode guesses = json.putArray("guesses");
    for (Guess guess : plan.guesses()) {
      guesses
          .addObject()
          .put("zone", guess.zone())
          .put("material", guess.material())
          .put("evidence", guess.evidence());
    }
    ObjectNode layers = json.putObject("layers");
    Iterator<LayerFigures> figures =
        LayerFigures.of(outcome.layers().all(), outcome.surface(), stages.workers()).iterator();
    for (Layer layer : outcome.layers().all()) {
      statistics(
          figures.next(), layers.putObject(layer.key().id()).put("unit", layer.key().unit()));
    }
    zones(outcome, stages.assembly().zoneOf(), json);
    outcome.metrics().forEach(json.putObject("metrics")::put);
    materials(plan, json.putObject("materials"));
    Files.writeString(results.resolve(FILE), Json.text(json));
  }

  static List<String> weatherWarnings(Plan plan) {
    return plan.site().weather().warnings().stream().map(warning -> WEATHER + warning).toList();
  }

  private static void reused(List<Reused> all, ObjectNode json) {
    ArrayNode models = json.putArray("models");
    json.put("surface", false);
    ArrayNode solvers = json.putArray("solvers");
    for (Reused work : all) {
      switch (work.kind()) {
        case MODEL -> models.add(work.name());
        case SOLVER -> solvers.add(work.name());
        default -> json.put("surface", true);
      }
    }
  }

  private static void versions(Plan plan, ObjectNode json) {
    json.put("gargoyle", Bundles.platformVersion()).put("java", Runtime.version().toString());
    ObjectNode solvers = json.putObject("solvers");
    for (Schedule.Entry entry : plan.schedule().entries()) {
      Contribution solver = entry.solver().contribution();
      solvers
          .putObject(solver.id())
          .put("version", solver.version())
          .put("bundle", solver.bundle())
          .put("bundleVersion", Bundles.version(solver.bundle()));
    }
  }

  private static void zones(Outcome outcome, int[] zoneOf, ObjectNode json) {
    Surface surface = outcome.surface();
    json.put("area", IntStream.range(0, surface.texels()).mapToDouble(surface::area).sum());
    ObjectNode zones = json.putObject("zones");
    ZoneFigures.of(outcome.plan().zones(), zoneOf, surface, outcome.layers())
        .forEach(
            (name, zone) -> {
              ObjectNode layers =
                  zones.putObject(name).put("area", zone.area()).putObject("layers");
              zone.layers().forEach((id, figures) -> statistics(figures, layers.putObject(id)));
            });
  }

  private static void statistics(LayerFigures figures, ObjectNode json) {
    json.put("min", figures.min()).put("mean", figures.mean()).put("max", figures.max());
  }

  private static void materials(Plan plan, ObjectNode json) {
    List<Bound<Material<Record>>> materials = plan.presentation().materials();
    for (int index = 0; index < materials.size(); index++) {
      Bound<Material<Record>> material = materials.get(index);
      ObjectNode groups =
          json.putObject(material.name())
              .put("type", material.contribution().id())
              .putObject("properties");
      for (PropertyTable table : plan.properties()) {
        ObjectNode group = groups.putObject(table.group().id());
        table.rows().get(index).figures().forEach(figure -> figure(figure, plan, group));
      }
    }
  }

  private static void figure(PropertyTable.Figure figure, Plan plan, ObjectNode group) {
    DeclaredParameter parameter = figure.parameter();
    ObjectNode json = group.putObject(parameter.name());
    if (parameter.read(figure.text(), plan.origin().file()) instanceof Number number) {
      json.put("value", number.doubleValue());
    } else {
      json.put("value", figure.text());
    }
    json.put("unit", parameter.annotation().unit()).put("source", figure.source());
  }

  /** A file's entry among the inputs. */
  static String hash(Path file, Runnable checkCancelled) throws IOException {
    return "sha256:" + Sha256.of(file, checkCancelled);
  }
}
