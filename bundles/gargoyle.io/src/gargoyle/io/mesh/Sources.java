package gargoyle.io.mesh;

import gargoyle.api.InputException;
import gargoyle.geometry.Mesh;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The files of one import: reads them, lists them, and words what is wrong with them. */
final class Sources {

  static final String EXPORT_AGAIN = "Export the model again.";
  static final String COPY_AGAIN = "Copy or export the file again.";
  static final long MAX_BYTES = 2_000_000_000L;

  private static final int BLANK_BYTES = 64;
  private static final int MOST_WARNINGS = 50;
  private static final String LFS_POINTER = "version https://git-lfs";

  private final Path model;
  private final Consumer<String> warnings;
  private final Runnable checkCancelled;
  private final Consumer<Lookup> lookups;
  private final Set<String> warned = new HashSet<>();
  private final Set<Path> files = new LinkedHashSet<>();

  Sources(Path model, Consumer<String> warnings, Runnable checkCancelled) {
    this(model, warnings, checkCancelled, lookup -> {});
  }

  Sources(
      Path model, Consumer<String> warnings, Runnable checkCancelled, Consumer<Lookup> lookups) {
    this.lookups = lookups;
    this.checkCancelled = checkCancelled;
    this.model = model;
    this.warnings = warnings;
  }

  Path model() {
    return model;
  }

  /** For reading what was made from the model, whose lines would mean nothing to the user. */
  Sources quiet() {
    return new Sources(model, warning -> {}, checkCancelled);
  }

  /** Throws once the import is no longer wanted. */
  void checkCancelled() {
    checkCancelled.run();
  }

  /**
   * The file that another names. A reader finds each in this way, or a cache would miss its
   * changes.
   */
  Optional<Path> find(Path referrer, String reference) {
    Lookup lookup = new Lookup(referrer, reference);
    lookups.accept(lookup);
    return lookup.file();
  }

  /** The whole of a file, which is not empty. */
  byte[] read(Path file) {
    checkCancelled();
    if (Files.isDirectory(file)) {
      throw new InputException(file, "", "This is a folder.", "Name the file inside it.");
    }
    if (!Files.isRegularFile(file)) {
      throw new InputException(file, "", "The file does not exist.", "Check its name and folder.");
    }
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new InputException(
            file, "", "The file is larger than 2 GB.", "Reduce the model, or split it.");
      }
      byte[] bytes = Files.readAllBytes(file);
      requireContent(file, bytes);
      add(file);
      return bytes;
    } catch (AccessDeniedException denied) {
      throw new InputException(file, "", "The file may not be read.", "Check its permissions.");
    } catch (IOException failure) {
      throw new InputException(
          file, "", "The file cannot be read (" + failure.getMessage() + ").", COPY_AGAIN);
    }
  }

  private static void requireContent(Path file, byte[] bytes) {
    if (bytes.length < BLANK_BYTES && isBlank(Encodings.narrow(bytes))) {
      throw new InputException(file, "", "The file is empty.", COPY_AGAIN);
    }
    int length = Math.min(bytes.length, LFS_POINTER.length());
    if (new String(bytes, 0, length, StandardCharsets.ISO_8859_1).equals(LFS_POINTER)) {
      throw new InputException(
          file, "line 1", "The file is only a Git LFS pointer.", "Fetch it with git lfs pull.");
    }
  }

  private static boolean isBlank(byte[] text) {
    return new String(text, StandardCharsets.UTF_8).replaceAll("[\ufeff\ufffd]", "").isBlank();
  }

  /** Lists a file that something else reads. */
  void add(Path file) {
    files.add(file);
  }

  /** Passes on a warning about the model, unless it has been given already. */
  void warn(String sentence) {
    if (warned.size() == MOST_WARNINGS && !warned.contains(sentence)) {
      warned.add(sentence);
      warnings.accept(model + ": It has more such faults, which are not listed.");
    } else if (warned.size() < MOST_WARNINGS && warned.add(sentence)) {
      warnings.accept(model + ": " + Words.plain(sentence));
    }
  }

  InputException error(String place, String problem, String remedy) {
    return new InputException(model, place, Words.plain(problem), remedy);
  }

  InputException outOfMemory() {
    return error(
        "",
        "The model does not fit in the "
            + (Runtime.getRuntime().maxMemory() >> 20)
            + " MB of memory that Java may use.",
        "Reduce its triangles or textures, or raise Java's -Xmx.");
  }

  /** The result for a format that states neither an up axis nor a unit. */
  ImportedMesh result(Mesh mesh) {
    return result(mesh, Optional.empty(), Optional.empty());
  }

  ImportedMesh result(Mesh mesh, Optional<Axis> up, Optional<LengthUnit> unit) {
    return new ImportedMesh(mesh, up, unit, List.copyOf(files));
  }
}
