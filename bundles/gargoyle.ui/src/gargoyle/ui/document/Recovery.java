package gargoyle.ui.document;

import gargoyle.api.InputException;
import gargoyle.model.Disk;
import gargoyle.model.SceneFiles;
import gargoyle.model.scene.Scene;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Copies of unsaved scenes. Each has a folder, with a lock that its process holds. A folder whose
 * lock is free was left by a process that died.
 */
public final class Recovery implements AutoCloseable {
  private static final String LOCK = "lock";
  private static final String SCENE = "unsaved.scene";
  private static final String ORIGIN = "origin.properties";
  private static final int SECONDS_TO_FINISH = 10;

  /**
   * A copy that nobody is editing.
   *
   * @param file where it belongs
   * @param disk what that file held then, or empty if the scene had never been saved
   */
  public record Orphan(Path folder, Path file, Optional<FileState> disk, Instant written) {
    /**
     * Reads it.
     *
     * @throws InputException if it is damaged
     */
    public Scene scene() {
      return SceneFiles.load(folder.resolve(SCENE));
    }
  }

  private final Path root;
  private final Consumer<IOException> failed;
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(task -> new Thread(task, "Gargoyle recovery"));

  /**
   * Keeps copies in a folder.
   *
   * @param failed hears, on another thread, of a copy that could not be written
   */
  public Recovery(Path root, Consumer<IOException> failed) {
    this.root = root;
    this.failed = failed;
  }

  /** The copy of one document. Writing happens in the background, in order. */
  public final class Copy {
    private final Path folder = root.resolve(UUID.randomUUID().toString());
    private final AtomicLong newest = new AtomicLong();
    private FileChannel lock;

    /** Writes the document if it has unsaved changes, and otherwise removes the copy. */
    public void update(SceneDocument document) {
      if (!document.isDirty()) {
        discard();
        return;
      }
      Scene scene = EcoreUtil.copy(document.scene());
      Properties origin = new Properties();
      origin.setProperty("file", document.file().toString());
      document.disk().ifPresent(disk -> origin.setProperty("digest", disk.digest()));
      queue(() -> write(scene, origin));
    }

    public void discard() {
      queue(
          () -> {
            if (lock != null) {
              Files.deleteIfExists(folder.resolve(SCENE));
              lock.close();
              lock = null;
              Disk.deleteTree(folder);
            }
          });
    }

    private void queue(Chore chore) {
      long ticket = newest.incrementAndGet();
      submit(
          () -> {
            if (ticket == newest.get()) {
              chore.run();
            }
          });
    }

    private void write(Scene scene, Properties origin) throws IOException {
      if (lock == null) {
        Files.createDirectories(folder);
        lock = open(folder);
        isFree(lock);
      }
      Path aside = folder.resolve(ORIGIN + ".new");
      try (Writer out = Files.newBufferedWriter(aside)) {
        origin.store(out, null);
      }
      Disk.replace(aside, folder.resolve(ORIGIN));
      SceneFiles.save(scene, folder.resolve(SCENE));
    }
  }

  /** A place for one more document's copy. */
  public Copy copy() {
    return new Copy();
  }

  private interface Chore {
    void run() throws IOException;
  }

  /**
   * The copies that dead processes left, the newest first. Any of a newer format wait for their own
   * Gargoyle.
   */
  public List<Orphan> orphans() {
    try (Stream<Path> folders = Files.list(root)) {
      return folders
          .filter(folder -> !SceneFiles.isNewer(folder.resolve(SCENE)))
          .flatMap(folder -> orphan(folder).stream())
          .sorted(Comparator.comparing(Orphan::written).reversed())
          .toList();
    } catch (IOException none) {
      return List.of();
    }
  }

  /** Removes a copy, once all that was to be written before has been. */
  public void discard(Orphan orphan) {
    submit(() -> Disk.deleteTree(orphan.folder()));
  }

  /** Waits for what is still to be written or removed. */
  @Override
  public void close() {
    writer.shutdown();
    try {
      writer.awaitTermination(SECONDS_TO_FINISH, TimeUnit.SECONDS);
    } catch (InterruptedException hurried) {
      Thread.currentThread().interrupt();
    }
  }

  private void submit(Chore chore) {
    writer.execute(
        () -> {
          try {
            chore.run();
          } catch (IOException unwritten) {
            failed.accept(unwritten);
          }
        });
  }

  private static Optional<Orphan> orphan(Path folder) {
    try (Reader in = Files.newBufferedReader(folder.resolve(ORIGIN));
        FileChannel lock = open(folder)) {
      Instant written = Files.getLastModifiedTime(folder.resolve(SCENE)).toInstant();
      Properties origin = new Properties();
      origin.load(in);
      Path file = Path.of(origin.getProperty("file", folder.resolve(SCENE).toString()));
      Optional<FileState> disk =
          Optional.ofNullable(origin.getProperty("digest")).map(sum -> new FileState(file, sum));
      return isFree(lock) ? Optional.of(new Orphan(folder, file, disk, written)) : Optional.empty();
    } catch (IOException | IllegalArgumentException incomplete) {
      return Optional.empty();
    }
  }

  private static FileChannel open(Path folder) throws IOException {
    return FileChannel.open(
        folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  /** Takes the lock if it can. Where a file system has no locks, offering a copy is the safer. */
  private static boolean isFree(FileChannel lock) {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException ours) {
      return false;
    } catch (IOException noLocks) {
      return true;
    }
  }
}
