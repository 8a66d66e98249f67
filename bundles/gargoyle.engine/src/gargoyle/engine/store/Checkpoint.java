package gargoyle.engine.store;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.geometry.Workers;
import gargoyle.model.Disk;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * How far a run has got, kept beside its draft so that the same command can carry on.
 *
 * <p>A manifest names every file that the checkpoint rests on, with its checksum. None of those is
 * ever written again, so replacing the manifest moves from one whole checkpoint to the next.
 */
public final class Checkpoint {

  static final String DRAFT = "run";

  private static final String OWN = "checkpoint";
  private static final String MANIFEST = OWN + "/manifest.txt";
  private static final String STATE = ".state";

  /** Writes the state that is in no layer. */
  public interface Content {
    void write(DataOutputStream out) throws IOException;
  }

  /** Reads it, with the layers as they stood. */
  public interface Reader<T> {
    T read(DataInputStream in, Layers layers) throws IOException;
  }

  /** What a folder turns out to hold. */
  public enum Found {
    NOTHING,
    /** A checkpoint of another scene, other files or other bundles. */
    ANOTHER,
    DAMAGED,
    SOUND
  }

  private interface FileTask {
    void run(String name) throws IOException;
  }

  private final Path work;
  private final String key;

  /** What the manifest holds: checksums, by paths within the work folder. */
  private Map<String, String> files = Map.of();

  Checkpoint(Path work, String key) {
    this.work = work;
    this.key = key;
  }

  /** Deletes all that the last checkpoint does not rest on. */
  static void tidy(Path work) throws IOException {
    Set<String> needed = new TreeSet<>();
    if (Files.exists(work.resolve(DRAFT)) && Files.exists(work.resolve(MANIFEST))) {
      needed.add(MANIFEST);
      needed.addAll(Ledger.readSums(work.resolve(MANIFEST)).keySet());
    }
    keepOnly(needed, work, OWN);
    keepOnly(needed, work, DRAFT);
  }

  private static void keepOnly(Set<String> needed, Path work, String folder) throws IOException {
    for (Path each : Disk.tree(work.resolve(folder))) {
      if (Files.isDirectory(each)) {
        each.toFile().delete();
      } else if (!needed.contains(Ledger.name(work, each))) {
        Files.delete(each);
      }
    }
  }

  /** Checks what an earlier process left. Unless it is sound, {@link #clear} must follow. */
  public Found find(Workers workers) throws IOException {
    files = Ledger.readSums(work.resolve(MANIFEST));
    if (files.isEmpty()) {
      return Found.NOTHING;
    }
    if (stateFile().isEmpty()) {
      return Found.ANOTHER;
    }
    for (Map.Entry<String, String> entry : files.entrySet()) {
      workers.checkCancelled();
      Path file = work.resolve(entry.getKey());
      if (!Files.isRegularFile(file) || !Ledger.checksum(file).equals(entry.getValue())) {
        return Found.DAMAGED;
      }
    }
    return Found.SOUND;
  }

  private Optional<String> stateFile() {
    return files.keySet().stream()
        .filter(file -> file.startsWith(OWN + "/" + key) && file.endsWith(STATE))
        .findFirst();
  }

  /** Forgets the checkpoint, and empties the draft. */
  public void clear() throws IOException {
    files = Map.of();
    Files.deleteIfExists(work.resolve(MANIFEST));
    tidy(work);
    Files.createDirectories(work.resolve(DRAFT));
  }

  /**
   * Reads one that is sound.
   *
   * @param keys of the run's layers
   */
  public <T> T read(List<LayerKey> keys, Reader<T> reader) throws IOException {
    Path state = work.resolve(stateFile().orElseThrow());
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(state), 1 << 16))) {
      if (in.readInt() != files.size()) {
        throw new IOException("The checkpoint's manifest has lost lines");
      }
      List<Layer> layers = new ArrayList<>();
      for (String file : Texts.readAll(in)) {
        layers.add(new MutableLayer(keys.get(layers.size()), RawLayers.read(work.resolve(file))));
      }
      return reader.read(in, new Layers(layers));
    }
  }

  /**
   * Takes the place of the last checkpoint, which stays if this fails.
   *
   * @param layers to be kept exactly. One that is unchanged is not written again.
   * @param draftFiles those of the draft that it rests on, which will not be written again
   */
  public void write(Layers layers, Collection<String> draftFiles, Workers workers, Content content)
      throws IOException {
    Files.createDirectories(work.resolve(OWN));
    try {
      List<String> exact = new ArrayList<>();
      Map<String, Layer> changed = new TreeMap<>();
      for (Layer layer : layers.all()) {
        String file = OWN + "/" + Long.toHexString(RawLayers.digest(layer, workers)) + ".layer";
        if (!files.containsKey(file)) {
          changed.put(file, layer);
        }
        exact.add(file);
      }
      forEach(
          List.copyOf(changed.keySet()),
          workers,
          file -> RawLayers.write(changed.get(file), work.resolve(file)));
      String state = OWN + "/" + key + "-" + UUID.randomUUID() + STATE;
      Set<String> all = new TreeSet<>(exact);
      all.add(state);
      draftFiles.forEach(file -> all.add(DRAFT + "/" + file));
      try (DataOutputStream out =
          new DataOutputStream(
              new BufferedOutputStream(Files.newOutputStream(work.resolve(state)), 1 << 16))) {
        out.writeInt(all.size());
        Texts.write(out, exact);
        content.write(out);
      }
      commit(all, workers);
    } finally {
      Set<String> needed = new TreeSet<>(files.keySet());
      needed.add(MANIFEST);
      keepOnly(needed, work, OWN);
    }
  }

  private void commit(Set<String> all, Workers workers) throws IOException {
    Map<String, String> next = new ConcurrentSkipListMap<>(files);
    next.keySet().retainAll(all);
    List<String> fresh = all.stream().filter(name -> !files.containsKey(name)).toList();
    // A disk takes several requests to sync in about the time of one.
    forEach(
        fresh,
        workers,
        name -> {
          next.put(name, Ledger.checksum(work.resolve(name)));
          Disk.sync(work.resolve(name));
        });
    fresh.stream().map(name -> work.resolve(name).getParent()).distinct().forEach(Disk::syncFolder);
    Path side = work.resolve(MANIFEST + ".new");
    Ledger.writeSums(next, side);
    Disk.replace(side, work.resolve(MANIFEST));
    files = next;
  }

  private static void forEach(List<String> names, Workers workers, FileTask task)
      throws IOException {
    try {
      workers.ranges(
          names.size(),
          1,
          (index, end) -> {
            try {
              task.run(names.get(index));
            } catch (IOException unwritten) {
              throw new UncheckedIOException(unwritten);
            }
          });
    } catch (UncheckedIOException unwritten) {
      throw unwritten.getCause();
    }
  }
}
