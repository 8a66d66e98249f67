package gargoyle.engine.store;

import com.fasterxml.jackson.databind.JsonNode;
import gargoyle.api.Colour;
import gargoyle.api.InputException;
import gargoyle.api.layer.ColourScale;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.layer.Pigment;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Variant;
import gargoyle.engine.simulate.Weathering;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.PackedArrays;
import gargoyle.geometry.surface.Surface;
import gargoyle.report.Findings;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** The {@code state/} of a result folder. Nothing large is read until it is asked for. */
public final class StoredRun {

  /** The format that is written, and the newest that is read. */
  public static final int FORMAT = 1;

  /** The name of the scene as run, both in the result folder and, as a record, in its state. */
  public static final String SCENE = "run.scene";

  public static final String STATE = "state";

  /** The summary's name, and its format, to which the same applies as to {@link #FORMAT}. */
  public static final String SUMMARY = "summary.json";

  public static final int SUMMARY_FORMAT = 1;

  static final String INDEX = "index.json";
  static final String MESH = "mesh.bin";
  static final String SURFACE = "surface.bin";
  static final String CHECKPOINT = "checkpoint.bin";
  static final String FINDINGS = "findings.json";
  static final String LAYERS = "layers";

  /** A surface and, for each triangle of its mesh, an index into {@link #materials}. */
  public record Geometry(Surface surface, int[] materialOf) {}

  private interface Content<T> {
    T read(DataInputStream in) throws IOException;
  }

  private final Path state;
  private final JsonNode index;
  private final String stamp;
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
    stamp = stamp();
    try {
      index = Json.read(state.resolve(INDEX));
      refuseNewer(index.required("format").asInt(), FORMAT, results, "Use a newer Gargoyle.");
      index.required("years").required(0);
      for (JsonNode key : index.required("layers")) {
        keys.add(key(key));
      }
    } catch (IOException | IllegalArgumentException unreadable) {
      throw damaged(INDEX);
    }
  }

  /**
   * Keeps the results of a newer Gargoyle from being written over.
   *
   * @param named the folder that the user knows
   */
  static void refuseNewer(Path results, Path named) {
    String remedy = "They are left as they are. Use a newer Gargoyle, or another folder.";
    Path index = results.resolve(STATE).resolve(INDEX);
    if (Files.isRegularFile(index)) {
      refuseNewer(format(index), FORMAT, named, remedy);
      refuseNewer(format(results.resolve(SUMMARY)), SUMMARY_FORMAT, named, remedy);
    }
  }

  private static int format(Path json) {
    try {
      return Json.number(json, "format");
    } catch (IOException missingOrDamaged) {
      return 0;
    }
  }

  private static void refuseNewer(int format, int newest, Path results, String remedy) {
    if (format > newest) {
      throw new InputException(
          results,
          "",
          "These results have format %s, and this Gargoyle reads up to format %s."
              .formatted(format, newest),
          remedy);
    }
  }

  private LayerKey key(JsonNode entry) {
    LayerKey key =
        LayerKey.of(
                entry.path("id").asText(), entry.path("unit").asText(), entry.path("help").asText())
            .withScale(ColourScale.valueOf(entry.path("scale").asText()))
            .withSource(entry.path("source").asText());
    if (!entry.has("colour")) {
      return key;
    }
    try {
      Colour colour = Colour.parse(entry.get("colour").asText());
      return key.withPigment(new Pigment(colour, entry.path("hiding").asDouble()));
    } catch (InputException noColour) {
      throw damaged(INDEX);
    }
  }

  /** Tells this index from that of a later run into the same folder. */
  private String stamp() {
    try {
      BasicFileAttributes file =
          Files.readAttributes(state.resolve(INDEX), BasicFileAttributes.class);
      return file.fileKey() + " " + file.lastModifiedTime();
    } catch (IOException gone) {
      return "";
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

  /** The names of the scene's materials, and then of their {@link #variants}. */
  public List<String> materials() {
    return index.path("materials").valueStream().map(JsonNode::asText).toList();
  }

  /** What the last of the {@link #materials} consist of. */
  public List<Variant> variants() {
    return index
        .path("variants")
        .valueStream()
        .map(
            each ->
                new Variant(
                    each.path("base").asInt(),
                    each.has("coating")
                        ? OptionalInt.of(each.path("coating").asInt())
                        : OptionalInt.empty(),
                    each.path("cleanEvery").asInt(),
                    each.path("recoatEvery").asInt()))
        .toList();
  }

  public List<LayerKey> keys() {
    return List.copyOf(keys);
  }

  /** The years that had passed at each snapshot, from 0 on. */
  public List<Double> years() {
    return index.get("years").valueStream().map(year -> year.path("elapsed").asDouble()).toList();
  }

  /** The verdicts and what they rest on. Empty for results that were stored without any. */
  public Optional<Findings> findings() {
    return index.path("findings").asBoolean()
        ? Optional.of(read(FINDINGS, in -> Json.record(in, Findings.class)))
        : Optional.empty();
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
    return new Layers(keys.parallelStream().map(key -> layer(snapshot, key)).toList());
  }

  /** One of the {@link #layers}. */
  public Layer layer(int snapshot, LayerKey key) {
    return file(snapshot, key)
        .map(file -> new MutableLayer(key, read(file, in -> LayerCodec.read(in, texels()))))
        .orElseGet(() -> new MutableLayer(key, texels()));
  }

  /** Whether a layer is known to be, in a year, as it is at the end. */
  public boolean isFinal(int snapshot, LayerKey key) {
    return file(snapshot, key).equals(file(years().size() - 1, key));
  }

  /** A layer's values at a few texels, for far less than the cost of all. */
  public float[] pick(int snapshot, LayerKey key, int[] texels) {
    return file(snapshot, key)
        .map(file -> read(file, in -> LayerCodec.pick(in, texels(), texels)))
        .orElseGet(() -> new float[texels.length]);
  }

  /** Where a layer is kept, unless it is all zero. Years that share a file share its values. */
  public Optional<String> file(int snapshot, LayerKey key) {
    Objects.checkIndex(snapshot, index.get("years").size());
    return Optional.ofNullable(index.get("years").get(snapshot).path("files").get(key.id()))
        .map(JsonNode::asText);
  }

  /** The frames that followed the last year. Their solvers make the shapes again. */
  public Reel reel(Catalogue catalogue) {
    JsonNode entry = index.path("animation");
    if (entry.isMissingNode()) {
      return Reel.NONE;
    }
    int frames = entry.path("frames").asInt();
    double rate = entry.path("rate").asDouble();
    Map<String, double[]> metrics = new HashMap<>();
    entry
        .path("metrics")
        .forEachEntry(
            (id, values) ->
                metrics.put(
                    id,
                    values
                        .valueStream()
                        .mapToDouble(value -> value.asDouble(Double.NaN))
                        .toArray()));
    if (frames < 1
        || !(rate > 0)
        || metrics.values().stream().anyMatch(values -> values.length != frames)) {
      throw damaged(INDEX);
    }
    List<String> solvers = entry.path("solvers").valueStream().map(JsonNode::asText).toList();
    return new Reel(
        new Reel.Index(frames, rate, solvers, metrics),
        frame -> read(frameFile(frame), in -> FrameCodec.read(in, catalogue)));
  }

  static String frameFile(int frame) {
    return String.format(Locale.ROOT, "frames/%04d.bin", frame + 1);
  }

  public int texels() {
    return index.path("texels").asInt();
  }

  /**
   * Brings a weathering that has just been started to where this run ended. A layer that its
   * solvers have gained since starts from zero.
   */
  public void restore(Weathering weathering) {
    Layers last =
        new Layers(
            weathering.layers().all().parallelStream()
                .map(layer -> layer(years().size() - 1, layer.key()))
                .toList());
    read(
        CHECKPOINT,
        in -> {
          weathering.restore(in, last);
          return weathering;
        });
  }

  /** The index leaves before the other files do, so it is checked after them. */
  private <T> T read(String file, Content<T> content) {
    T value;
    try {
      value = readUnchecked(file, content);
    } catch (InputException damaged) {
      refuseReplaced();
      throw damaged;
    }
    refuseReplaced();
    return value;
  }

  private void refuseReplaced() {
    if (!stamp.equals(stamp())) {
      throw new InputException(
          state.resolveSibling(""),
          "",
          "These results have been replaced or removed since they were opened.",
          "Open them again, or run the scene again.");
    }
  }

  private <T> T readUnchecked(String file, Content<T> content) {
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
