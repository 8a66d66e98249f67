package gargoyle.engine.reuse;

import gargoyle.api.InputException;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.progress.Reused;
import gargoyle.engine.store.Texts;
import gargoyle.geometry.Workers;
import gargoyle.io.Cache;
import gargoyle.io.ifc.IfcConvert;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.io.mesh.Lookup;
import gargoyle.io.mesh.MeshFiles;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Models as they were imported, with the warnings that that gave. An entry's key is of the model's
 * own file. Which others matter is only known after an import, so the entry lists every search for
 * one and what it found, and holds while they all find the same. A texture that was missing and has
 * turned up thus counts as a change. Threads may share it.
 */
public final class Imports {

  private record Reading(ImportedMesh model, List<String> warnings) {}

  private final Cache cache;
  private final Builds builds;

  public Imports(Cache cache) {
    this(cache, new Builds());
  }

  Imports(Cache cache, Builds builds) {
    this.cache = cache;
    this.builds = builds;
  }

  /** As {@link MeshFiles#read}. The listener hears the same warnings either way. */
  public ImportedMesh read(Path file, Workers workers, Listener listener) {
    Optional<String> name = name(file);
    if (name.isEmpty()) {
      return MeshFiles.read(file, listener::warn, workers::checkCancelled, cache, lookup -> {});
    }
    Optional<Reading> known = recall(name.get(), file, workers);
    if (known.isPresent()) {
      listener.reused(new Reused(Reused.Kind.MODEL, String.valueOf(file.getFileName())));
      known.get().warnings().forEach(listener::warn);
      return known.get().model();
    }
    List<String> warnings = new ArrayList<>();
    Map<Lookup, String> found = new LinkedHashMap<>();
    ImportedMesh model =
        MeshFiles.read(
            file,
            warning -> {
              warnings.add(warning);
              listener.warn(warning);
            },
            workers::checkCancelled,
            cache,
            lookup -> found.computeIfAbsent(lookup, Imports::outcome));
    // A file that was saved during the import may have been read in either state.
    if (name.equals(name(file))
        && found.entrySet().stream().allMatch(each -> holds(each.getKey(), each.getValue()))) {
      cache.write(name.get(), out -> write(new Reading(model, warnings), found, out));
    }
    return model;
  }

  /** Empty if there is no cache, or for a fault that the import will put into words. */
  private Optional<String> name(Path file) {
    if (!cache.isOn() || !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try {
      // Warnings and the list of files quote the path.
      Fingerprint print = builds.start(List.of()).add(file.toString()).addFile(file);
      if (MeshFiles.isIfc(file)) {
        Optional<IfcConvert> converter = IfcConvert.find();
        print.add(converter.isPresent() ? converter.get().identity() : "");
      }
      return Optional.of(print.hex() + ".model");
    } catch (IOException | InputException unreadable) {
      return Optional.empty();
    }
  }

  private Optional<Reading> recall(String name, Path file, Workers workers) {
    try {
      return cache.read(name, in -> read(in, file, workers));
    } catch (OutOfMemoryError tooLarge) {
      // It was kept by a process with more memory. The import says what to do.
      return Optional.empty();
    }
  }

  private static Optional<Reading> read(DataInputStream in, Path file, Workers workers)
      throws IOException {
    long heap = in.readLong();
    if (heap != 0 && heap != Runtime.getRuntime().maxMemory()) {
      return Optional.empty();
    }
    for (int left = in.readInt(); left > 0; left--) {
      workers.checkCancelled();
      Path referrer = file.getFileSystem().getPath(Texts.read(in));
      if (!holds(new Lookup(referrer, Texts.read(in)), Texts.read(in))) {
        return Optional.empty();
      }
    }
    List<String> warnings = Texts.readAll(in);
    return Optional.of(new Reading(ModelCodec.read(in), warnings));
  }

  private static void write(Reading reading, Map<Lookup, String> found, DataOutput out)
      throws IOException {
    // How far textures are thinned depends on the heap.
    boolean textured =
        reading.model().mesh().materials().stream().anyMatch(each -> each.texture().isPresent());
    out.writeLong(textured ? Runtime.getRuntime().maxMemory() : 0);
    out.writeInt(found.size());
    for (Map.Entry<Lookup, String> each : found.entrySet()) {
      Texts.write(out, each.getKey().referrer().toString());
      Texts.write(out, each.getKey().reference());
      Texts.write(out, each.getValue());
    }
    Texts.write(out, reading.warnings());
    ModelCodec.write(reading.model(), out);
  }

  private static boolean holds(Lookup lookup, String outcome) {
    return outcome(lookup).equals(outcome);
  }

  /** The path and the contents of what a search finds. */
  private static String outcome(Lookup lookup) {
    Optional<Path> file = lookup.file();
    try {
      return file.isEmpty() ? "" : file.get() + " " + new Fingerprint().addFile(file.get()).hex();
    } catch (IOException unreadable) {
      return file.get() + " " + unreadable;
    }
  }
}
