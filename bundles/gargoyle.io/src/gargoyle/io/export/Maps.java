package gargoyle.io.export;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gargoyle.api.layer.Layer;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Writes the folder of maps, and the index that says how to read them. */
final class Maps {

  static final String BASE_COLOUR = "base-colour.png";
  static final String NORMAL = "normal.png";
  static final String ROUGHNESS = "roughness.png";
  static final String METAL_ROUGHNESS = "metal-roughness.png";

  private static final Set<String> BAKED = Set.of(BASE_COLOUR, NORMAL, ROUGHNESS, METAL_ROUGHNESS);
  private static final int WHITE = 65_535;

  /** More encoders than this would each hold an image, and save little time. */
  private static final int MAX_ENCODERS = 4;

  private record Job(String file, Supplier<byte[]> png) {}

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
      AtlasImages images = new AtlasImages(subject.surface());
      addBaked(new Bake(subject, workers), images);
      subject.layers().all().forEach(layer -> addLayer(layer, images, layers));
    }
    runJobs(workers);
    Files.writeString(
        folder.resolve("maps.json"),
        json.writerWithDefaultPrettyPrinter().writeValueAsString(index) + "\n");
  }

  /** Whether there is a {@link #METAL_ROUGHNESS} map. */
  boolean hasMetal() {
    return hasMetal;
  }

  byte[] read(String file) throws IOException {
    return Files.readAllBytes(folder.resolve(file));
  }

  private void addBaked(Bake bake, AtlasImages images) {
    jobs.add(new Job(BASE_COLOUR, () -> images.rgb(bake::colour)));
    jobs.add(new Job(NORMAL, () -> images.rgb(bake::normal)));
    jobs.add(new Job(ROUGHNESS, () -> images.grey8(bake::roughness)));
    hasMetal = bake.hasMetal();
    if (hasMetal) {
      jobs.add(
          new Job(
              METAL_ROUGHNESS,
              () -> images.rgb(texel -> bake.roughness(texel) << 8 | bake.metalness(texel))));
    }
  }

  private void addLayer(Layer layer, AtlasImages images, ObjectNode layers) {
    float least = Float.POSITIVE_INFINITY;
    float most = Float.NEGATIVE_INFINITY;
    for (int texel = 0; texel < layer.texels(); texel++) {
      float value = layer.get(texel);
      if (Float.isFinite(value)) {
        least = Math.min(least, value);
        most = Math.max(most, value);
      }
    }
    float black = least <= most ? least : 0;
    float white = least <= most ? most : 0;
    String id = layer.key().id();
    // No id holds an underscore, so the longer name is free.
    String file = id + (BAKED.contains(id + ".png") ? "_layer.png" : ".png");
    layers
        .putObject(id)
        .put("file", file)
        .put("unit", layer.key().unit())
        .put("black", black)
        .put("white", white);
    double scale = white > black ? WHITE / ((double) white - black) : 0;
    jobs.add(
        new Job(file, () -> images.grey16(texel -> level(scale * (layer.get(texel) - black)))));
  }

  private static int level(double scaled) {
    return (int) Math.max(0, Math.min(WHITE, scaled + 0.5));
  }

  private void runJobs(Workers workers) throws IOException {
    int batch = workers.threads() > MAX_ENCODERS ? MAX_ENCODERS : jobs.size();
    try {
      for (int first = 0; first < jobs.size(); first += batch) {
        List<Job> some = jobs.subList(first, Math.min(jobs.size(), first + batch));
        workers.ranges(some.size(), 1, (job, end) -> run(some.get(job)));
      }
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    } finally {
      jobs.clear();
    }
  }

  private void run(Job job) {
    try {
      Files.write(folder.resolve(job.file()), job.png().get());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
