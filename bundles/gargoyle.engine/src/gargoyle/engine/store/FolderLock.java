package gargoyle.engine.store;

import gargoyle.api.InputException;
import gargoyle.model.SideFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The sole right to write to a folder, which ends with its process.
 *
 * <p>The system's lock keeps other processes out. A marker keeps other threads out, and comes
 * first, because POSIX drops a process's lock when it closes any channel to that file.
 */
final class FolderLock implements AutoCloseable {

  private static final int TRIES = 5;

  private final Path file;
  private final Path marker;
  private final FileChannel channel;

  private FolderLock(Path file, Path marker, FileChannel channel) {
    this.file = file;
    this.marker = marker;
    this.channel = channel;
  }

  /**
   * Takes the lock.
   *
   * @param work holds it, and is made if need be
   * @param folder for messages
   * @throws InputException if another has it, or nothing can be written there
   */
  static FolderLock take(Path work, Path folder) {
    for (int left = TRIES; ; left--) {
      try {
        Files.createDirectories(work);
        return attempt(work)
            .orElseThrow(
                () ->
                    new InputException(
                        folder,
                        "",
                        "Another run is writing here.",
                        "Wait for it, or choose another folder."));
      } catch (IOException failed) {
        // The last holder clears its files away as it leaves.
        if (!(failed instanceof NoSuchFileException) || left == 0) {
          throw new InputException(
              folder,
              "",
              "Results cannot be written here.",
              "Choose a folder that you may write to, on a disk with room.");
        }
      }
    }
  }

  private static Optional<FolderLock> attempt(Path work) throws IOException {
    Path marker = SideFiles.own(work, "holder");
    if (!create(marker)) {
      return Optional.empty();
    }
    Optional<FileChannel> channel = Optional.empty();
    Path file = work.resolve("lock");
    try {
      channel = lock(file, marker);
    } finally {
      if (channel.isEmpty()) {
        Files.deleteIfExists(marker);
      }
    }
    channel.ifPresent(held -> SideFiles.tidy(work));
    return channel.map(held -> new FolderLock(file, marker, held));
  }

  private static Optional<FileChannel> lock(Path file, Path marker) throws IOException {
    create(file);
    Object identity = identity(file);
    FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
    boolean held = false;
    try {
      // A lock on a file that its last holder has just deleted would keep nobody out.
      held = isFree(channel, marker) && Objects.equals(identity, identity(file));
      return held ? Optional.of(channel) : Optional.empty();
    } finally {
      if (!held) {
        channel.close();
      }
    }
  }

  private static boolean isFree(FileChannel channel, Path marker) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (IOException noLocks) {
      // Some cluster file systems have none. The markers still tell of runs on this machine.
      try (Stream<Path> entries = Files.list(marker.getParent())) {
        return entries.filter(SideFiles::isInUse).allMatch(marker::equals);
      }
    }
  }

  private static boolean create(Path file) throws IOException {
    try {
      Files.createFile(file);
      return true;
    } catch (FileAlreadyExistsException present) {
      return false;
    }
  }

  private static Object identity(Path file) throws IOException {
    return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(file);
    } finally {
      Files.deleteIfExists(marker);
    }
  }
}
