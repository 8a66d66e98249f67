package gargoyle.engine;

import com.fasterxml.jackson.databind.JsonNode;
import gargoyle.api.InputException;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.Json;
import gargoyle.engine.store.Reel;
import gargoyle.engine.store.ResultFolder;
import gargoyle.engine.store.StoredRun;
import gargoyle.engine.store.YearCache;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.report.Findings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * A finished run, as its folder holds it. It is immutable, and threads may share it. Once another
 * run has replaced it there, whatever still has to be read gives an {@link InputException}.
 */
public final class Results {

  /** A layer's values at the end of the run. The mean is weighted by area. */
  public record Range(double min, double mean, double max) {}

  private final Path folder;
  private final StoredRun stored;
  private final JsonNode summary;
  private final Map<Path, Long> sizes = new LinkedHashMap<>();
  private final List<Double> years;
  private final Provenance provenance;
  private final Surface surface;
  private final YearCache cache;
  private final Optional<Findings> findings;

  private Results(Path folder, Optional<Surface> known) {
    this.folder = folder;
    try {
      if (ResultFolder.isHalfMoved(folder)) {
        new ResultFolder(folder, Listener.SILENT).close();
      }
      stored = new StoredRun(folder);
      summary = Json.read(folder.resolve(Summary.FILE));
      summary.required("layers");
      for (Path file : ResultFolder.outputs(folder)) {
        sizes.put(file, Files.size(file));
      }
    } catch (IOException | IllegalArgumentException unreadable) {
      throw new InputException(
          folder.resolve(Summary.FILE),
          "",
          "This file is missing or damaged.",
          "Run the scene again.");
    }
    years = stored.years();
    provenance =
        new Provenance(
            stored.scene(), folder.resolve(StoredRun.SCENE), table("inputs", JsonNode::asText));
    surface =
        known
            .filter(each -> each.texels() == stored.texels())
            .orElseGet(() -> stored.geometry().surface());
    cache = new YearCache(stored);
    findings = stored.findings();
  }

  /**
   * Reads the surface and the last year, which is slow.
   *
   * @throws InputException if there are no results, or damaged ones
   */
  public static Results open(Path folder) {
    return new Results(folder, Optional.empty());
  }

  /** As {@link #open(Path)}, with the surface that the run gave to its listener. */
  public static Results open(Path folder, Surface known) {
    return new Results(folder, Optional.of(known));
  }

  public Path folder() {
    return folder;
  }

  public Surface surface() {
    return surface;
  }

  /** The years that had passed at each snapshot, from 0 on. */
  public List<Double> years() {
    return years;
  }

  public List<LayerKey> keys() {
    return stored.keys();
  }

  /**
   * The layers at one of the {@link #years}, by its index. Slow but for the last and recent ones.
   */
  public Layers layers(int snapshot) {
    return cache.layers(snapshot);
  }

  /** The frames that followed the last year. Reading one is quick. */
  public Reel reel(Catalogue catalogue) {
    return stored.reel(catalogue);
  }

  /** By the layer's id. */
  public Map<String, Range> statistics() {
    return table(
        "layers",
        layer ->
            new Range(
                layer.path("min").asDouble(),
                layer.path("mean").asDouble(),
                layer.path("max").asDouble()));
  }

  /** The verdicts. Empty for results that were stored without any. */
  public Optional<Findings> findings() {
    return findings;
  }

  public Map<String, Double> metrics() {
    return table("metrics", JsonNode::asDouble);
  }

  public List<String> warnings() {
    return sentences("warnings");
  }

  public List<String> assumptions() {
    return sentences("assumptions");
  }

  /** The files for the user, which are all but the state, as they were on opening. */
  public List<Path> files() {
    return List.copyOf(sizes.keySet());
  }

  /** The size in bytes that one of the {@link #files} had on opening. */
  public long size(Path file) {
    return sizes.getOrDefault(file, 0L);
  }

  /** Whether the run took less than full effort, as a draft does. */
  public boolean isRough() {
    return summary.path("rough").asBoolean();
  }

  /**
   * Whether these are the results of a scene, or of a draft of it. Looks, views, probes, comments
   * and the scene's own place do not count, but relief does. It reads the input files, which is
   * slow.
   */
  public boolean isOf(Draft scene) {
    return provenance.matches(scene) || isRough() && provenance.matches(scene.rough());
  }

  /**
   * Every layer over the years at the weathered surface nearest to each place, if one is near.
   * Slow.
   */
  public List<Optional<Series>> series(List<Vec3> positions, Workers workers) {
    List<OptionalInt> nearest =
        positions.stream().map(position -> Nearest.texel(surface, position, workers)).toList();
    int[] texels = nearest.stream().flatMapToInt(OptionalInt::stream).toArray();
    List<LayerKey> keys = keys();
    double[][][] values = new double[texels.length][keys.size()][years.size()];
    workers.ranges(
        texels.length == 0 ? 0 : keys.size(),
        1,
        (layer, end) -> {
          LayerKey key = keys.get(layer);
          float[] picked = {};
          for (int year = 0; year < years.size(); year++) {
            workers.checkCancelled();
            if (year == 0 || !stored.file(year, key).equals(stored.file(year - 1, key))) {
              picked = stored.pick(year, key, texels);
            }
            for (int place = 0; place < texels.length; place++) {
              values[place][layer][year] = picked[place];
            }
          }
        });
    List<Optional<Series>> all = new ArrayList<>();
    int place = 0;
    for (OptionalInt texel : nearest) {
      all.add(texel.isPresent() ? Optional.of(seriesOf(values[place++])) : Optional.empty());
    }
    return List.copyOf(all);
  }

  private Series seriesOf(double[][] layers) {
    Map<String, double[]> values = new HashMap<>();
    for (LayerKey key : keys()) {
      values.put(key.id(), layers[values.size()]);
    }
    return new Series(values);
  }

  private <T> Map<String, T> table(String name, Function<JsonNode, T> reader) {
    return Json.table(summary.path(name), reader);
  }

  private List<String> sentences(String name) {
    return summary.path(name).valueStream().map(JsonNode::asText).toList();
  }
}
