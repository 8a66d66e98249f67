package gargoyle.engine.store;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.Variant;
import gargoyle.engine.simulate.Animating;
import gargoyle.engine.simulate.Weathering;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.PackedArrays;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.report.Findings;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Writes {@code state/} as a run goes. {@link StoredRun} reads it. No file is written twice, so
 * that a {@link Checkpoint} can rest on them.
 */
public final class StateWriter {

  /** The file that holds a layer with some contents. */
  private record Snapshot(long digest, String file) {}

  /** The files of each layer after so many years. A layer that is still all zero has none. */
  private record Year(double elapsed, Map<String, String> files) {}

  private interface Content {
    void write(DataOutputStream out) throws IOException;
  }

  private final Path state;
  private final Workers workers;
  private final ObjectNode index = Json.object().put("format", StoredRun.FORMAT);
  private final Map<String, Snapshot> latest = new LinkedHashMap<>();
  private final List<Year> years = new ArrayList<>();

  /** The revision of each layer when it was last looked at. */
  private final Map<String, Long> seen = new HashMap<>();

  private final Set<String> written = new TreeSet<>();
  private final Set<String> superseded = new TreeSet<>();

  /** Writes into a result folder. */
  public StateWriter(Path results, Plan plan, int texels, Workers workers) throws IOException {
    state = results.resolve(StoredRun.STATE);
    this.workers = workers;
    Files.createDirectories(state.resolve(StoredRun.LAYERS));
    describe(plan, texels);
  }

  /** Writes the mesh, which no step changes. */
  public void mesh(Mesh mesh, int[] materialOf) throws IOException {
    write(
        StoredRun.MESH,
        out -> {
          MeshCodec.write(mesh, out);
          PackedArrays.write(out, materialOf);
        });
  }

  /**
   * Writes the surface.
   *
   * @param copy puts its stored form into a file, if that is at hand
   * @param keep is otherwise given the new file
   */
  public void surface(Surface surface, Predicate<Path> copy, Consumer<Path> keep)
      throws IOException {
    Path file = state.resolve(StoredRun.SURFACE);
    if (copy.test(file)) {
      written.add(StoredRun.SURFACE);
    } else {
      write(StoredRun.SURFACE, out -> surface.write(out, workers));
      keep.accept(file);
    }
  }

  /** The surface that was written into a result folder. */
  public static Surface surface(Path results, Mesh mesh) throws IOException {
    Path file = results.resolve(StoredRun.STATE).resolve(StoredRun.SURFACE);
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16))) {
      return Surface.read(in, mesh);
    }
  }

  private void describe(Plan plan, int texels) {
    index.put("texels", texels).put("north", plan.site().north());
    plan.presentation().materialNames().forEach(index.putArray("materials")::add);
    ArrayNode variants = index.putArray("variants");
    for (Variant variant : plan.presentation().variants()) {
      ObjectNode entry = variants.addObject().put("base", variant.base());
      variant.coating().ifPresent(coating -> entry.put("coating", coating));
      entry.put("cleanEvery", variant.cleanEvery()).put("recoatEvery", variant.recoatEvery());
    }
    ArrayNode keys = index.putArray("layers");
    for (LayerKey key : plan.schedule().layers()) {
      ObjectNode entry = keys.addObject();
      entry
          .put("id", key.id())
          .put("unit", key.unit())
          .put("help", key.help())
          .put("scale", key.scale().name())
          .put("source", key.source());
      key.pigment()
          .ifPresent(
              pigment ->
                  entry.put("colour", pigment.colour().hex()).put("hiding", pigment.hiding()));
    }
  }

  /** Writes, rounded, the layers that changed since the last call. */
  public void year(double elapsed, Layers layers) throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    for (Layer layer : layers.all()) {
      String id = layer.key().id();
      long digest = digest(layer);
      if (digest != stored(id)) {
        String file = nextFile(id);
        write(file, out -> LayerCodec.write(layer, false, out, workers));
        latest.put(id, new Snapshot(digest, file));
      }
      if (latest.containsKey(id)) {
        files.put(id, latest.get(id).file());
      }
    }
    years.add(new Year(elapsed, files));
  }

  /** Writes every frame of an animation. */
  public void frames(Animating animating) throws IOException {
    for (int frame = 0; !animating.isFinished(); frame++) {
      String file = StoredRun.frameFile(frame);
      Files.createDirectories(state.resolve(file).getParent());
      Files.write(state.resolve(file), animating.advance());
      written.add(file);
    }
    Reel.Index reel = animating.index();
    if (reel.frames() > 0) {
      ObjectNode entry = index.putObject("animation");
      entry.put("frames", reel.frames()).put("rate", reel.rate());
      reel.solvers().forEach(entry.putArray("solvers")::add);
      ObjectNode metrics = entry.putObject("metrics");
      new TreeMap<>(reel.metrics())
          .forEach(
              (id, values) ->
                  Arrays.stream(values)
                      .<Double>mapToObj(value -> Double.isNaN(value) ? null : value)
                      .forEach(metrics.putArray(id)::add));
    }
  }

  /** Writes the verdicts and what they rest on. */
  public void findings(Findings findings) throws IOException {
    Files.writeString(state.resolve(StoredRun.FINDINGS), Json.tree(findings).toString());
    written.add(StoredRun.FINDINGS);
    index.put("findings", true);
  }

  /** Writes the last year exactly, then the checkpoint and the index. */
  public void finish(Weathering weathering) throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    for (Layer layer : weathering.layers().all()) {
      String id = layer.key().id();
      String file = nextFile(id);
      if (latest.containsKey(id) && digest(layer) == stored(id)) {
        // An unchanged layer takes the place of its rounded copy, in the earlier years too.
        String rounded = latest.get(id).file();
        years.forEach(year -> year.files().replace(id, rounded, file));
        written.remove(rounded);
        superseded.add(rounded);
      }
      write(file, out -> LayerCodec.write(layer, true, out, workers));
      files.put(id, file);
    }
    years.add(new Year(weathering.elapsed(), files));
    write(StoredRun.CHECKPOINT, weathering::save);
    ArrayNode list = index.putArray("years");
    for (Year year : years) {
      year.files().forEach(list.addObject().put("elapsed", year.elapsed()).putObject("files")::put);
    }
    Files.writeString(state.resolve(StoredRun.INDEX), Json.text(index));
    written.add(StoredRun.INDEX);
  }

  /** Deletes the rounded layers that {@link #finish} has made needless. */
  public void dropSuperseded() throws IOException {
    for (String file : superseded) {
      Files.delete(state.resolve(file));
    }
  }

  /** What it has written and still needs, as paths within the result folder. */
  public List<String> files() {
    return written.stream().map(file -> StoredRun.STATE + "/" + file).toList();
  }

  /** Writes, for a checkpoint between two years, what it knows of its files. */
  public void save(DataOutput out) throws IOException {
    Texts.write(out, written);
    Texts.write(out, latest.keySet());
    for (Snapshot snapshot : latest.values()) {
      out.writeLong(snapshot.digest());
      Texts.write(out, snapshot.file());
    }
    out.writeInt(years.size());
    for (Year year : years) {
      out.writeDouble(year.elapsed());
      Texts.write(out, year.files().keySet());
      for (String file : year.files().values()) {
        Texts.write(out, file);
      }
    }
  }

  /** Reads that in place of writing the mesh and the surface. */
  public void restore(DataInput in) throws IOException {
    written.addAll(Texts.readAll(in));
    for (String id : Texts.readAll(in)) {
      latest.put(id, new Snapshot(in.readLong(), Texts.read(in)));
    }
    for (int left = in.readInt(); left > 0; left--) {
      Year year = new Year(in.readDouble(), new LinkedHashMap<>());
      for (String id : Texts.readAll(in)) {
        year.files().put(id, Texts.read(in));
      }
      years.add(year);
    }
  }

  private String nextFile(String id) {
    return StoredRun.LAYERS + "/" + id + "_" + years.size() + ".bin";
  }

  /** Contents decide what is stored, since a solver that resumes writes its layers once more. */
  private long digest(Layer layer) {
    String id = layer.key().id();
    Long before = seen.put(id, layer.revision());
    return before != null && before == layer.revision()
        ? stored(id)
        : RawLayers.digest(layer, workers);
  }

  private long stored(String id) {
    return latest.containsKey(id) ? latest.get(id).digest() : RawLayers.ZEROS;
  }

  private void write(String file, Content content) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(
            new BufferedOutputStream(
                new Stoppable(Files.newOutputStream(state.resolve(file))), 1 << 16))) {
      content.write(out);
    }
    written.add(file);
  }

  /** Whatever writes a large file passes through here often, so need not look for a stop itself. */
  private final class Stoppable extends FilterOutputStream {

    Stoppable(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      workers.checkCancelled();
      out.write(bytes, offset, length);
    }
  }
}
