package gargoyle.model;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writing that outlasts a power cut. A rename can reach the disk before the data that it names, and
 * a network disk may not say that it is full until it is asked to sync.
 */
public final class Disk {

  private Disk() {}

  /** Waits until a file's contents are on the disk. */
  public static void sync(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.force(true);
    }
  }

  /** The same for the names in a folder, where the system can. */
  public static void syncFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException unsupported) {
      // Windows cannot open a folder, and some network file systems cannot sync one.
    }
  }

  /** Syncs all that a folder holds. */
  public static void syncTree(Path root) throws IOException {
    for (Path each : tree(root)) {
      if (Files.isDirectory(each)) {
        syncFolder(each);
      } else {
        sync(each);
      }
    }
  }

  /** Puts a finished file in place of another in one step. */
  public static void replace(Path finished, Path target) throws IOException {
    sync(finished);
    Files.move(finished, target, StandardCopyOption.ATOMIC_MOVE);
    syncFolder(target.toAbsolutePath().getParent());
  }

  /** Deletes a file or a folder, if it is there. Links are not followed. */
  public static void deleteTree(Path root) throws IOException {
    for (Path each : tree(root)) {
      Files.deleteIfExists(each);
    }
  }

  /** All that is at or within a path, with each folder after its contents. */
  public static List<Path> tree(Path root) throws IOException {
    if (!Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(root)) {
      return all.sorted(Comparator.reverseOrder()).toList();
    } catch (UncheckedIOException unlisted) {
      throw unlisted.getCause();
    }
  }
}
