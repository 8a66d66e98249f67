package gargoyle.engine.store;

import gargoyle.api.InputException;
import gargoyle.engine.progress.Listener;
import gargoyle.model.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A folder whose results are replaced whole or not at all, and whose other files are left alone.
 *
 * <p>New files are written into a draft, which a {@link Handover} puts in place. A {@link Ledger}
 * says which files are ours.
 */
public final class ResultFolder implements AutoCloseable {

  static final String WORK = ".gargoyle";

  private static final Ledger RESULTS = new Ledger(StoredRun.STATE);
  private static final Ledger PACK = new Ledger(".pack");
  private static final String DRAFT = "draft";

  private final Path folder;
  private final Path work;
  private final Path draft;
  private final Ledger ledger;
  private final Listener listener;

  /** The folders that did not exist before, deepest first. */
  private final List<Path> created = new ArrayList<>();

  private final FolderLock lock;
  private final Map<String, String> owned = new TreeMap<>();

  /**
   * Opens a folder for writing, and makes it if need be. An unfinished run in it is left alone.
   *
   * @throws InputException if it cannot be written, another run is writing to it, or its results
   *     are of a newer format
   */
  public ResultFolder(Path folder, Listener listener) throws IOException {
    this(folder, RESULTS, DRAFT, listener);
  }

  private ResultFolder(Path folder, Ledger ledger, String draftName, Listener listener)
      throws IOException {
    this.folder = folder;
    this.ledger = ledger;
    this.listener = listener;
    work = folder.resolve(WORK);
    draft = work.resolve(draftName);
    for (Path each = folder.toAbsolutePath(); !Files.exists(each); each = each.getParent()) {
      created.add(each);
    }
    lock = FolderLock.take(work, folder);
    try {
      StoredRun.refuseNewer(folder, folder);
      StoredRun.refuseNewer(Handover.committed(folder), folder);
      if (new Handover(folder, listener).recover()) {
        listener.note("An earlier command was cut short as it ended. Its files are now in place.");
      }
      tidy();
      Files.createDirectories(draft);
      owned.putAll(ledger.read(folder));
    } catch (IOException | InputException failed) {
      release();
      throw failed;
    }
  }

  /** Opens it for a run, whose draft lasts for as long as its {@link #checkpoint}. */
  public static ResultFolder forRun(Path folder, Listener listener) throws IOException {
    return new ResultFolder(folder, RESULTS, Checkpoint.DRAFT, listener);
  }

  /** Opens it for a pack, which has a ledger apart from that of any results. */
  public static ResultFolder forPack(Path folder, Listener listener) throws IOException {
    return new ResultFolder(folder, PACK, DRAFT, listener);
  }

  /** Whether a run died after its commit, so that opening the folder will change its results. */
  public static boolean isHalfMoved(Path folder) {
    return Files.exists(Handover.committed(folder));
  }

  /**
   * The files of a folder's results that are meant for the user, as far as they are still there.
   */
  public static List<Path> outputs(Path folder) throws IOException {
    return RESULTS.read(folder).keySet().stream()
        .filter(file -> !file.startsWith(StoredRun.STATE + "/"))
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .toList();
  }

  /** Where to write the new results. */
  public Path draft() {
    return draft;
  }

  /**
   * Where a folder that was opened {@link #forRun} keeps that run's progress.
   *
   * @param key a fingerprint of all that the progress follows from
   */
  public Checkpoint checkpoint(String key) {
    return new Checkpoint(work, key);
  }

  /**
   * Refuses to go on if a run would harm a file.
   *
   * @param outputs what it will write, as paths within the folder
   * @param inputs what it reads, which must not be among the results that it replaces
   */
  public void protect(Collection<String> outputs, Collection<Path> inputs) throws IOException {
    boolean packs = ledger == PACK;
    for (String output : outputs) {
      for (Path each = folder.resolve(output); isInside(each); each = each.getParent()) {
        boolean isFile = each.equals(folder.resolve(output));
        if (Files.exists(each)
            && (isFile ? !owned.containsKey(output) : !Files.isDirectory(each))) {
          throw new InputException(
              each,
              "",
              packs
                  ? "The pack would replace this file, which is not part of an earlier pack."
                  : "The results would replace this file, which Gargoyle did not write.",
              "Move it, or choose another folder with --out.");
        }
      }
    }
    Path root = folder.toRealPath();
    for (Path input : inputs) {
      Path real = input.toRealPath();
      if (real.startsWith(root) && owned.containsKey(Ledger.name(root, real))) {
        throw new InputException(
            input,
            "",
            packs
                ? "This file is to be packed, and is part of the pack that would be replaced."
                : "The run reads this file, and would replace it with the other results.",
            "Choose another folder with --out.");
      }
    }
  }

  private boolean isInside(Path path) {
    return path != null && !path.equals(folder);
  }

  /** Treats one of our files as the user's from now on, as when they have edited it. */
  public void disown(String file) {
    owned.remove(file);
  }

  /**
   * Puts the draft in place of the earlier results.
   *
   * @param keep says which of those to leave where the draft has no such file
   */
  public void publish(Predicate<String> keep) throws IOException {
    Map<String, String> kept = new TreeMap<>(owned);
    kept.keySet().removeIf(keep.negate());
    ledger.write(draft, kept);
    Set<String> fresh = Ledger.files(draft);
    Map<String, String> outdated = new TreeMap<>(owned);
    outdated.keySet().removeIf(file -> kept.containsKey(file) && !fresh.contains(file));
    new Handover(folder, listener).publish(draft, outdated);
    created.clear();
  }

  /**
   * Throws away a draft that was not published and cannot be resumed, and any folder that was made
   * only for it.
   */
  @Override
  public void close() throws IOException {
    try {
      tidy();
    } finally {
      release();
    }
  }

  private void tidy() throws IOException {
    Disk.deleteTree(work.resolve(DRAFT));
    Checkpoint.tidy(work);
  }

  private void release() throws IOException {
    lock.close();
    work.toFile().delete();
    for (Path each : created) {
      if (!each.toFile().delete()) {
        break;
      }
    }
  }
}
