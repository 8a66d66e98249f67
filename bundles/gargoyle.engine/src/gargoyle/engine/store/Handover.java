package gargoyle.engine.store;

import gargoyle.engine.progress.Listener;
import gargoyle.model.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Puts a draft in place of earlier files, by renames alone.
 *
 * <p>One rename commits the draft. All the earlier files then leave before any new one arrives, so
 * the two are never seen mixed, and none is deleted until the last has arrived. Every state on the
 * way says what is left to do, so that another process can finish it.
 */
final class Handover {

  /** Readers take these as the sign of whole results, so they leave first and arrive last. */
  private static final List<String> SEALS =
      List.of(StoredRun.STATE, StoredRun.INDEX, StoredRun.SUMMARY);

  private record Move(Path from, Path to) {}

  private final Path folder;
  private final Path committed;
  private final Path earlier;

  /** The files that are to leave. It follows them when all have. */
  private final Path leaving;

  private final Listener listener;
  private final Deque<Move> done = new ArrayDeque<>();
  private final List<String> warnings = new ArrayList<>();

  Handover(Path folder, Listener listener) {
    this.folder = folder;
    this.listener = listener;
    committed = committed(folder);
    earlier = committed.resolveSibling("earlier");
    leaving = committed.resolveSibling("leaving.txt");
  }

  static Path committed(Path folder) {
    return folder.resolve(ResultFolder.WORK).resolve("committed");
  }

  /**
   * Commits a draft and moves it into place. If that fails, all is put back.
   *
   * @param outdated the earlier files that are to go, with their checksums
   */
  void publish(Path draft, Map<String, String> outdated) throws IOException {
    try {
      Ledger.writeSums(outdated, leaving);
      Disk.sync(leaving);
      Disk.syncTree(draft);
      move(draft, committed);
      Disk.syncFolder(committed.getParent());
      exchange();
    } catch (IOException failed) {
      undo(failed);
      throw failed;
    }
    tidy();
  }

  /** Finishes what a dead process had committed, and says whether there was any. */
  boolean recover() throws IOException {
    boolean unfinished = Files.exists(committed);
    if (unfinished) {
      exchange();
    }
    tidy();
    return unfinished;
  }

  private void exchange() throws IOException {
    if (Files.exists(leaving)) {
      for (String file : unedited(Ledger.readSums(leaving))) {
        Path old = folder.resolve(file);
        move(old, earlier.resolve("files").resolve(file));
        deleteIfEmpty(old.getParent());
      }
      move(leaving, earlier.resolve(leaving.getFileName()));
    }
    arrive(committed, folder);
    Disk.syncFolder(folder);
    warnings.forEach(listener::warn);
  }

  /** Those that are still as they were written, in the order in which they leave. */
  private List<String> unedited(Map<String, String> sums) throws IOException {
    List<String> ours = new ArrayList<>();
    Path real = folder.toRealPath();
    for (Map.Entry<String, String> entry : sums.entrySet()) {
      Path file = folder.resolve(entry.getKey());
      if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
        // A link may lead to files that have nothing to do with the results.
        boolean inside = file.toRealPath().startsWith(real);
        boolean unchecked = entry.getValue().equals(Ledger.UNCHECKED);
        if (unchecked ? inside : entry.getValue().equals(Ledger.checksum(file))) {
          ours.add(entry.getKey());
        } else if (inside) {
          setAside(file);
        }
      }
    }
    ours.sort(Comparator.comparingInt(file -> -rank(folder.resolve(file))));
    return ours;
  }

  private void arrive(Path from, Path into) throws IOException {
    List<Path> entries;
    try (Stream<Path> all = Files.list(from)) {
      entries = all.sorted(Comparator.comparingInt(Handover::rank)).toList();
    }
    for (Path entry : entries) {
      Path target = into.resolve(entry.getFileName());
      if (Files.isDirectory(entry) && Files.isDirectory(target)) {
        arrive(entry, target);
        Disk.syncFolder(target);
      } else {
        setAside(target);
        move(entry, target);
      }
    }
  }

  private static int rank(Path file) {
    return SEALS.indexOf(file.getFileName().toString());
  }

  private void setAside(Path file) throws IOException {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      Path kept = file;
      for (int number = 1; Files.exists(kept, LinkOption.NOFOLLOW_LINKS); number++) {
        kept = file.resolveSibling("kept-" + number + "-" + file.getFileName());
      }
      move(file, kept);
      warnings.add(file + " was not as Gargoyle wrote it, and is kept as " + kept + ".");
    }
  }

  /** A folder of frames would otherwise outlast its film. */
  private void deleteIfEmpty(Path inner) {
    Path each = inner;
    while (each != null
        && !each.equals(folder)
        && !Files.isSymbolicLink(each)
        && each.toFile().delete()) {
      each = each.getParent();
    }
  }

  private void move(Path from, Path to) throws IOException {
    rename(from, to);
    done.push(new Move(from, to));
  }

  private static void rename(Path from, Path to) throws IOException {
    Path parent = to.toAbsolutePath().getParent();
    if (!Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    Files.move(from, to);
  }

  /** Goes back through the same states, so that it too can be cut short. */
  private void undo(IOException cause) {
    try {
      for (Move move : done) {
        rename(move.to(), move.from());
      }
      tidy();
    } catch (IOException stuck) {
      cause.addSuppressed(stuck);
    }
  }

  private void tidy() throws IOException {
    Disk.deleteTree(committed);
    Files.deleteIfExists(leaving);
    Disk.deleteTree(earlier);
  }
}
