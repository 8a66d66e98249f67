package gargoyle.engine;

import gargoyle.api.InputException;
import gargoyle.geometry.Workers;
import gargoyle.model.Disk;
import gargoyle.model.SideFiles;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes files into a hidden folder beside their places, and moves them once all are whole. */
final class Staging {

  /** Writes to the path that stands in for the one that was asked for. */
  interface Content {
    void write(Path side) throws IOException;
  }

  private Staging() {}

  static void file(Path file, Workers workers, Content content) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw inTheWay(file);
    }
    into(folder, file, workers, side -> content.write(side.resolve(file.getFileName())));
  }

  /**
   * Fills a folder, and leaves its other files alone.
   *
   * @param asked what the user named, for messages
   * @return the new files
   */
  static List<Path> into(Path folder, Path asked, Workers workers, Content content) {
    workers.checkCancelled();
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Path side = Files.createDirectory(SideFiles.fresh(folder));
      try {
        content.write(side);
        Disk.syncTree(side);
        workers.checkCancelled();
        return move(side, folder);
      } finally {
        discard(side);
      }
    } catch (IOException failed) {
      throw new InputException(
          asked,
          "",
          "This cannot be written (" + reason(failed) + ").",
          "Choose a folder that you may write to, on a disk with room.");
    }
  }

  private static List<Path> move(Path side, Path folder) throws IOException {
    List<Path> files;
    try (Stream<Path> written = Files.list(side)) {
      files = written.sorted().map(file -> folder.resolve(file.getFileName())).toList();
    }
    for (Path file : files) {
      if (Files.isDirectory(file)) {
        throw inTheWay(file);
      }
    }
    for (Path file : files) {
      Files.move(side.resolve(file.getFileName()), file, StandardCopyOption.ATOMIC_MOVE);
    }
    Disk.syncFolder(folder);
    return files;
  }

  private static InputException inTheWay(Path folder) {
    return new InputException(
        folder, "", "A folder has this name already.", "Move it, or export to another place.");
  }

  private static String reason(IOException failed) {
    if (failed instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failed instanceof FileAlreadyExistsException existing) {
      return existing.getFile() + " is not a folder";
    }
    String reason =
        failed instanceof FileSystemException system ? system.getReason() : failed.getMessage();
    return Objects.requireNonNullElse(reason, "the system gives no reason");
  }

  private static void discard(Path side) {
    try {
      Disk.deleteTree(side);
    } catch (IOException left) {
      // A failure to tidy up must not hide how the export ended.
    }
  }
}
