package gargoyle.engine;

import com.fasterxml.jackson.databind.JsonNode;
import gargoyle.api.InputException;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.Json;
import gargoyle.engine.store.ResultFolder;
import gargoyle.engine.store.StoredRun;
import gargoyle.engine.verdict.LayerFigures;
import gargoyle.engine.verdict.ZoneFigures;
import gargoyle.geometry.Workers;
import gargoyle.model.SceneFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What {@code summary.json} says of a run. It is quick to read, unlike {@link Results}.
 *
 * @param recipe the fingerprint of the scene, and {@code builds} that of its bundles
 * @param inputs the hash of each file that was read, but for the scene's
 * @param units of the layers, by their ids
 * @param whole all that weathers
 */
public record Synopsis(
    String recipe,
    String builds,
    Map<Path, String> inputs,
    Map<String, String> units,
    ZoneFigures whole,
    Map<String, ZoneFigures> zones,
    Map<String, Double> metrics,
    int texels,
    double seconds) {

  /** Empty if the folder holds no results, or none that can be read. */
  public static Optional<Synopsis> read(Path folder) {
    try {
      if (ResultFolder.isHalfMoved(folder)) {
        new ResultFolder(folder, Listener.SILENT).close();
      }
      JsonNode json = Json.read(folder.resolve(Summary.FILE));
      Map<Path, String> inputs = new LinkedHashMap<>();
      Json.table(json.path("inputs"), JsonNode::asText)
          .forEach(
              (path, hash) ->
                  inputs.put(SceneFiles.resolve(folder.resolve(StoredRun.SCENE), path), hash));
      inputs.keySet().removeIf(SceneFiles::isScene);
      return Optional.of(
          new Synopsis(
              json.path("fingerprints").path("scene").asText(),
              json.path("fingerprints").path("bundles").asText(),
              inputs,
              Json.table(json.path("layers"), layer -> layer.path("unit").asText()),
              zone(json),
              Json.table(json.path("zones"), Synopsis::zone),
              Json.table(json.path("metrics"), JsonNode::asDouble),
              json.path("texels").asInt(),
              json.path("seconds").valueStream().mapToDouble(JsonNode::asDouble).sum()));
    } catch (IOException | InputException unreadable) {
      return Optional.empty();
    }
  }

  /** A file's hash as {@link #inputs} has it, or empty if it cannot be read. */
  public static Optional<String> hash(Path file, Workers workers) {
    try {
      return Optional.of(Summary.hash(file, workers::checkCancelled));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  private static ZoneFigures zone(JsonNode json) {
    return new ZoneFigures(
        json.path("area").asDouble(),
        Json.table(
            json.path("layers"),
            layer ->
                new LayerFigures(
                    layer.path("min").floatValue(),
                    layer.path("mean").floatValue(),
                    layer.path("max").floatValue())));
  }
}
