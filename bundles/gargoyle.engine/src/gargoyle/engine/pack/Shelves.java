package gargoyle.engine.pack;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Gives each folder its place in a pack. One within the scene's keeps its path. Any other gets a
 * folder of its own under {@code linked/}, so that files of one name stay apart.
 */
final class Shelves {

  private static final String LINKED = "linked";

  private final Path home;
  private final Map<Path, String> places = new HashMap<>();

  /** For a scene in this folder, whose path holds no links. */
  Shelves(Path home) {
    this.home = home;
  }

  /**
   * The path of a file within the pack.
   *
   * @param root a folder above the file, within which everything keeps its place
   */
  String place(Path root, Path file) {
    String inner = slashed(root.relativize(file.normalize()));
    if (root.equals(home)) {
      return inner;
    }
    return places.computeIfAbsent(root, this::choose) + "/" + inner;
  }

  private String choose(Path root) {
    String within = root.startsWith(home) ? slashed(home.relativize(root)) : "";
    if (!within.isEmpty() && within.equals(portable(within))) {
      return within;
    }
    String name = root.getFileName() == null ? "top" : root.getFileName().toString();
    String first = LINKED + "/" + portable(name);
    String place = first;
    for (int number = 2; isTaken(place); number++) {
      place = first + "-" + number;
    }
    return place;
  }

  /** Without what Windows forbids, mail programs hide, or a sweep's list would split at. */
  private static String portable(String path) {
    return path.replaceAll("[<>:\"|?*;\\\\\\p{Cntrl}]|(?<=^|/)\\.", "_");
  }

  /** The pack may be opened where letter case makes no difference. */
  private boolean isTaken(String place) {
    return places.values().stream().anyMatch(place::equalsIgnoreCase)
        || Files.exists(home.resolve(place));
  }

  static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }
}
