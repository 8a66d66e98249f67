package gargoyle.model;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Hidden files and folders that stand in for others while those are written. Each is named after
 * its process, so that writers never share one, and what a killed process left can be known.
 */
public final class SideFiles {

  private static final Pattern NAME =
      Pattern.compile("\\.gargoyle-(\\d{1,18})-(\\d{1,18})-\\w+\\.part");

  /** Processes work out each other's starts from the clock, which may have been corrected. */
  private static final long SLACK_SECONDS = 5;

  private SideFiles() {}

  /** A path in a folder that nobody else will use. What the dead left there is cleared away. */
  public static Path fresh(Path folder) {
    tidy(folder);
    return unique(folder);
  }

  /** A path that is the same for all the threads of this process, and for no other process. */
  public static Path own(Path folder, String word) {
    ProcessHandle self = ProcessHandle.current();
    long start = self.info().startInstant().orElse(Instant.EPOCH).getEpochSecond();
    return folder.resolve(".gargoyle-" + self.pid() + "-" + start + "-" + word + ".part");
  }

  /** Whether this is a side file whose process still runs on this machine. */
  public static boolean isInUse(Path file) {
    Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
    if (!name.matches()) {
      return false;
    }
    long start = Long.parseLong(name.group(2));
    return ProcessHandle.of(Long.parseLong(name.group(1)))
        .map(process -> process.info().startInstant().map(Instant::getEpochSecond).orElse(start))
        .filter(actual -> Math.abs(actual - start) <= SLACK_SECONDS)
        .isPresent();
  }

  /** Deletes a folder's side files that are not in use, as far as it may. */
  public static void tidy(Path folder) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        if (NAME.matcher(entry.getFileName().toString()).matches() && !isInUse(entry)) {
          // A writer on another machine then loses all of it and fails, and never publishes a part.
          Disk.deleteTree(Files.move(entry, unique(folder)));
        }
      }
    } catch (IOException | DirectoryIteratorException notOurs) {
      // Leftovers only take room, which is no reason to refuse new work.
    }
  }

  private static Path unique(Path folder) {
    return own(folder, Long.toHexString(ThreadLocalRandom.current().nextLong()));
  }
}
