package gargoyle.engine.pack;

import gargoyle.api.InputException;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.reuse.Fingerprint;
import gargoyle.geometry.Workers;
import gargoyle.io.mesh.Companions;
import gargoyle.io.mesh.MeshFiles;
import gargoyle.model.SceneFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A pack as it fills. Files are copied byte for byte, so a model finds its own files by the paths
 * that it always had: they are laid out to suit it, and the copy is read to prove that.
 */
public final class Crate {

  private final Path scene;
  private final Path home;
  private final Path draft;
  private final Shelves shelves;
  private final Workers workers;
  private final Listener listener;

  /** The original of each copy. */
  private final SortedMap<String, Path> copies = new TreeMap<>();

  private final Set<String> needed = new HashSet<>();
  private final Map<Path, String> named = new HashMap<>();

  /** Packs the files of a scene into an empty folder. */
  public Crate(Path scene, Path draft, Workers workers, Listener listener) throws IOException {
    this.scene = scene.toAbsolutePath();
    this.draft = draft.toRealPath();
    this.workers = workers;
    this.listener = listener;
    Path folder = this.scene.getParent();
    home = Files.exists(folder) ? folder.toRealPath() : folder.normalize();
    shelves = new Shelves(home);
  }

  /** Whether the scene would find a file by this text. */
  public boolean finds(String text) {
    return locate(text).filter(Files::isRegularFile).isPresent();
  }

  private Optional<Path> locate(String text) {
    try {
      Path file = SceneFiles.resolve(scene, text);
      return text.isBlank() || file.getFileName() == null
          ? Optional.empty()
          : Optional.of(home.resolve(SceneFiles.relative(scene, file)).normalize())
              .filter(each -> each.getParent() != null);
    } catch (InputException noPath) {
      return Optional.empty();
    }
  }

  /**
   * Copies the file that the scene names by a text, with all that it refers to.
   *
   * @return how the packed scene names it, whether or not it was there to copy
   */
  public String add(String text) {
    return locate(text).map(file -> named.computeIfAbsent(file, this::add)).orElse(text);
  }

  private String add(Path file) {
    try {
      if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
        String place = shelves.place(file.getParent(), file);
        listener.warn(
            "%s %s, so the pack lacks it. It belongs there as %s."
                .formatted(file, Files.exists(file) ? "cannot be read" : "is missing", place));
        return place;
      }
      listener.progress("Packing " + file.getFileName(), 0);
      if (MeshFiles.isMesh(file) && !MeshFiles.isIfc(file)) {
        return addModel(file);
      }
      String place = copy(file, shelves.place(file.getParent(), file));
      needed.add(place);
      return place;
    } catch (IOException unwritten) {
      throw new UncheckedIOException(unwritten);
    }
  }

  private String addModel(Path model) throws IOException {
    List<Path> files;
    try {
      files = read(model, listener::warn);
    } catch (InputException unreadable) {
      listener.warn(unreadable.getMessage() + " It is packed without any files that it names.");
      files = List.of(model);
    }
    Path folder = model.getParent();
    Path root = folder;
    for (Path file : files) {
      root = file.startsWith(folder) ? highest(root, file) : root;
    }
    for (Path file : files) {
      copy(file, file.startsWith(folder) ? shelves.place(root, file) : byFullPath(root, file));
    }
    String place = shelves.place(root, model);
    needed.add(place);
    if (files.size() > 1) {
      prove(place, root, files);
    }
    return place;
  }

  /** The highest of a folder and those that a path climbs back to on its way. */
  private static Path highest(Path root, Path file) {
    Path top = root;
    for (Path each = file; each.getParent() != null; each = each.getParent()) {
      if (each.endsWith("..") && top.startsWith(each.normalize())) {
        top = each.normalize();
      }
    }
    return top;
  }

  private String byFullPath(Path root, Path file) {
    return shelves.place(root, root.resolve(MeshFiles.packedPath(file.normalize().toString())));
  }

  /** An absolute path into the model's own folder shows itself only when the copy follows it. */
  private void prove(String place, Path root, List<Path> originals) throws IOException {
    Path copy = draft.resolve(place);
    List<Path> read = readCopy(copy);
    if (!read.stream().allMatch(this::isPacked)) {
      for (Path original : originals) {
        String tail = MeshFiles.packedPath(original.normalize().toString());
        if (read.stream().anyMatch(f -> f.equals(original) || f.normalize().endsWith(tail))) {
          copy(original, byFullPath(root, original));
        }
      }
      read = readCopy(copy);
    }
    if (read.stream().allMatch(this::isPacked) && contents(read).equals(contents(originals))) {
      read.forEach(file -> needed.add(Shelves.slashed(draft.relativize(file.normalize()))));
    } else {
      needed.addAll(copies.keySet());
      listener.warn(
          originals.get(0)
              + ": Its copy does not find the same files within the pack, so it may look different"
              + " elsewhere. Export it with its textures beside it.");
    }
  }

  private List<Path> readCopy(Path copy) {
    try {
      return read(copy, saidOfTheOriginal -> {});
    } catch (InputException incomplete) {
      return List.of();
    }
  }

  private List<Path> read(Path model, Consumer<String> warnings) {
    return Companions.of(
        MeshFiles.read(model, warnings, workers::checkCancelled), workers::checkCancelled);
  }

  private boolean isPacked(Path file) {
    return file.normalize().startsWith(draft);
  }

  private static Set<String> contents(List<Path> files) throws IOException {
    Set<String> hashes = new HashSet<>();
    for (Path file : files) {
      hashes.add(new Fingerprint().addFile(file).hex());
    }
    return hashes;
  }

  /** The copy takes no permissions from its original, which may be read-only. */
  private String copy(Path file, String place) throws IOException {
    if (copies.putIfAbsent(place, file) == null) {
      Path target = draft.resolve(place);
      Files.createDirectories(target.getParent());
      try (InputStream in = Files.newInputStream(file);
          OutputStream out = Files.newOutputStream(target)) {
        byte[] buffer = new byte[1 << 16];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
          workers.checkCancelled();
          out.write(buffer, 0, count);
        }
      }
    }
    return place;
  }

  /** Drops the copies that nothing reads. It returns the original of each other, by its place. */
  public SortedMap<String, Path> close() throws IOException {
    for (String place : List.copyOf(copies.keySet())) {
      if (!needed.contains(place)) {
        copies.remove(place);
        Path each = draft.resolve(place);
        Files.delete(each);
        do {
          each = each.getParent();
        } while (!each.equals(draft) && each.toFile().delete());
      }
    }
    return copies;
  }
}
