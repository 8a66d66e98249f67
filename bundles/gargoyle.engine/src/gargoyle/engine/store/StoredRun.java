package gargoyle.engine.store;

import com.fasterxml.jackson.databind.JsonNode;
import gargoyle.api.InputException;
import gargoyle.api.layer.ColourScale;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.engine.simulate.Weathering;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.PackedArrays;
import gargoyle.geometry.surface.Surface;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The {@code state/} of a result folder. Nothing large is read until it is asked for. */
public final class StoredRun {

  /** The format that is written, and the newest that is read. */
  public static final int FORMAT = 1;

  /** The name of the scene as run, both in the result folder and, as a record, in its state. */
  public static final String SCENE = "run.scene";

  public static final String STATE = "state";

  static final String INDEX = "index.json";
  static final String MESH = "mesh.bin";
  static final String SURFACE = "surface.bin";
  static final String CHECKPOINT = "checkpoint.bin";
  static final String LAYERS = "layers";

  /** A surface and, for each triangle of its mesh, an index into {@link #materials}. */
  public record Geometry(Surface surface, int[] materialOf) {}

  private interface Content<T> {
    T read(DataInputStream in) throws IOException;
  }

  private final Path state;
  private final JsonNode index;
  private final List<LayerKey> keys = new ArrayList<>();

  /**
   * Opens a result folder.
   *
   * @throws InputException if it holds no results, or ones that are damaged or too new
   */
  public StoredRun(Path results) {
    state = results.resolve(STATE);
    if (!Files.isRegularFile(state.resolve(INDEX))) {
      throw new InputException(
          results, "", "There are no results here.", "Name a folder that \"gargoyle run\" wrote.");
    }
    try {
      index = Json.read(state.resolve(INDEX));
      if (index.required("format").asInt() > FORMAT) {
        throw new InputException(
            results,
            "",
            "These results have format %s, and this Gargoyle reads up to format %s."
                .formatted(index.get("format"), FORMAT),
            "Use a newer Gargoyle.");
      }
      index.required("years").required(0);
      for (JsonNode key : index.required("layers")) {
        keys.add(
            LayerKey.of(
                    key.path("id").asText(), key.path("unit").asText(), key.path("help").asText())
                .withScale(ColourScale.valueOf(key.path("scale").asText()))
                .withSource(key.path("source").asText()));
      }
    } catch (IOException | IllegalArgumentException unreadable) {
      throw damaged(INDEX);
    }
  }

  /** The scene as run. Its paths lead from the result folder. */
  public byte[] scene() {
    return read(SCENE, InputStream::readAllBytes);
  }

  /** Degrees clockwise from +Y to true north. */
  public double north() {
    return index.path("north").asDouble();
  }

  /** The names of the scene's materials. */
  public List<String> materials() {
    return index.path("materials").valueStream().map(JsonNode::asText).toList();
  }

  public List<LayerKey> keys() {
    return List.copyOf(keys);
  }

  /** The years that had passed at each snapshot, from 0 on. */
  public List<Double> years() {
    return index.get("years").valueStream().map(year -> year.path("elapsed").asDouble()).toList();
  }

  public Geometry geometry() {
    return read(
        MESH,
        in -> {
          Mesh mesh = MeshCodec.read(in);
          int[] materialOf = PackedArrays.readInts(in);
          return new Geometry(read(SURFACE, surface -> Surface.read(surface, mesh)), materialOf);
        });
  }

  /** The layers at one of the {@link #years}, by its index. Only the last year's are exact. */
  public Layers layers(int snapshot) {
    int texels = index.path("texels").asInt();
    JsonNode files = index.get("years").get(snapshot).path("files");
    List<Layer> layers = new ArrayList<>();
    for (LayerKey key : keys) {
      layers.add(
          files.has(key.id())
              ? new MutableLayer(
                  key, read(files.get(key.id()).asText(), in -> LayerCodec.read(in, texels)))
              : new MutableLayer(key, texels));
    }
    return new Layers(layers);
  }

  /** Brings a weathering that has just been started to where this run ended. */
  public void restore(Weathering weathering) {
    Layers last = layers(years().size() - 1);
    read(
        CHECKPOINT,
        in -> {
          weathering.restore(in, last);
          return weathering;
        });
  }

  private <T> T read(String file, Content<T> content) {
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(Files.newInputStream(state.resolve(file)), 1 << 16))) {
      return content.read(in);
    } catch (IOException
        | IllegalArgumentException
        | IllegalStateException
        | IndexOutOfBoundsException
        | NegativeArraySizeException unreadable) {
      throw damaged(file);
    }
  }

  private InputException damaged(String file) {
    return new InputException(
        state.resolve(file), "", "This file is missing or damaged.", "Run the scene again.");
  }
}
