package gargoyle.io.export;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gargoyle.api.layer.Layer;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Workers;
import gargoyle.io.export.PngEncoder.Kind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;

/** Writes the folder of maps, and the index that says how to read them. */
final class Maps {

  static final String BASE_COLOUR = "base-colour.png";
  static final String NORMAL = "normal.png";
  static final String ROUGHNESS = "roughness.png";
  static final String METAL_ROUGHNESS = "metal-roughness.png";
  static final String DISPLACEMENT = "displacement.png";

  private static final Set<String> BAKED =
      Set.of(BASE_COLOUR, NORMAL, ROUGHNESS, METAL_ROUGHNESS, DISPLACEMENT);
  private static final int WHITE = 65_535;
  private static final int GRAIN = 1 << 16;

  private record Job(String file, Kind kind, AtlasImages.Values value) {}

  private final Subject subject;
  private final Path folder;
  private final List<Job> jobs = new ArrayList<>();
  private final ObjectMapper json = new ObjectMapper();
  private final ObjectNode index = json.createObjectNode();
  private boolean hasMetal;

  Maps(Subject subject, Path folder) {
    this.subject = subject;
    this.folder = folder;
  }

  /** A surface that is all context has no maps, only the index. */
  void write(Workers workers) throws IOException {
    Files.createDirectories(folder);
    index.put("width", subject.surface().atlas().width());
    index.put("height", subject.surface().atlas().height());
    ObjectNode layers = index.putObject("layers");
    if (subject.surface().texels() > 0) {
      Bake bake = new Bake(subject, workers);
      addBaked(bake);
      addGrey(DISPLACEMENT, "m", bake.heights(), index.putObject("displacement"), workers);
      for (Layer layer : subject.layers().all()) {
        addLayer(layer, layers, workers);
      }
      runJobs(new AtlasImages(subject.surface(), workers), workers);
    }
    Files.writeString(
        folder.resolve("maps.json"),
        json.writerWithDefaultPrettyPrinter().writeValueAsString(index) + "\n");
  }

  /** Writes only the maps that a model wears. The surface has at least one texel. */
  void writeBaked(Workers workers) throws IOException {
    addBaked(new Bake(subject, workers));
    runJobs(new AtlasImages(subject.surface(), workers), workers);
  }

  /** Deletes what {@link #writeBaked} wrote, and the folder. */
  void deleteBaked() throws IOException {
    for (String file : BAKED) {
      Files.deleteIfExists(folder.resolve(file));
    }
    Files.delete(folder);
  }

  /** Whether there is a {@link #METAL_ROUGHNESS} map. */
  boolean hasMetal() {
    return hasMetal;
  }

  byte[] read(String file) throws IOException {
    return Files.readAllBytes(folder.resolve(file));
  }

  private void addBaked(Bake bake) {
    jobs.add(new Job(BASE_COLOUR, Kind.RGB, bake::colours));
    jobs.add(new Job(NORMAL, Kind.RGB, bake::normals));
    jobs.add(new Job(ROUGHNESS, Kind.GREY_8, bake::roughness));
    hasMetal = bake.hasMetal();
    if (hasMetal) {
      jobs.add(new Job(METAL_ROUGHNESS, Kind.RGB, bake::metalRoughness));
    }
  }

  private void addLayer(Layer layer, ObjectNode layers, Workers workers) {
    String id = layer.key().id();
    // No id holds an underscore, so the longer name is free.
    String file = id + (BAKED.contains(id + ".png") ? "_layer.png" : ".png");
    addGrey(file, layer.key().unit(), layer, layers.putObject(id), workers);
  }

  /** A 16-bit map from the least value to the greatest, which its entry in the index gives. */
  private void addGrey(String file, String unit, Layer values, ObjectNode entry, Workers workers) {
    DoubleSummaryStatistics range = new DoubleSummaryStatistics();
    workers.ranges(values.texels(), GRAIN, (start, end) -> widen(range, values, start, end));
    float black = range.getCount() > 0 ? (float) range.getMin() : 0;
    float white = range.getCount() > 0 ? (float) range.getMax() : 0;
    entry.put("file", file).put("unit", unit).put("black", black).put("white", white);
    double scale = white > black ? WHITE / ((double) white - black) : 0;
    jobs.add(
        new Job(
            file,
            Kind.GREY_16,
            texels -> {
              for (int at = 0; at < texels.length; at++) {
                int level = (int) (scale * (values.get(texels[at]) - black) + 0.5);
                texels[at] = Math.max(0, Math.min(WHITE, level));
              }
            }));
  }

  /** Takes in the finite values of some texels. */
  private static void widen(DoubleSummaryStatistics range, Layer values, int start, int end) {
    float least = Float.POSITIVE_INFINITY;
    float most = Float.NEGATIVE_INFINITY;
    for (int texel = start; texel < end; texel++) {
      float value = values.get(texel);
      if ((value < least || value > most) && Float.isFinite(value)) {
        least = Math.min(least, value);
        most = Math.max(most, value);
      }
    }
    if (least <= most) {
      synchronized (range) {
        range.accept(least);
        range.accept(most);
      }
    }
  }

  private void runJobs(AtlasImages images, Workers workers) throws IOException {
    try {
      workers.ranges(jobs.size(), 1, (job, end) -> run(jobs.get(job), images));
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    } finally {
      // The jobs hold the bake, which is large.
      jobs.clear();
    }
  }

  private void run(Job job, AtlasImages images) {
    try {
      images.write(job.kind(), job.value(), folder.resolve(job.file()));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
