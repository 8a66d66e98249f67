package gargoyle.ui.session;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.model.Disk;
import gargoyle.model.edit.Clipping;
import gargoyle.ui.document.RecentFiles;
import gargoyle.ui.document.Recovery;
import gargoyle.ui.document.SceneDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** What the scenes of a window share, and which of them is in front. */
public final class Desk implements AutoCloseable {
  /** What was cut or copied, and the file from whose folder its paths lead. */
  public record Copied(Clipping clipping, Path file) {}

  private final Catalogue catalogue;
  private final Host host;
  private final Path scratch;
  private final Recovery recovery;
  private final RecentFiles recent;
  private final OwnLibrary library;
  private final Signal changed = new Signal();
  private final Map<Session, Path> scratchOf = new LinkedHashMap<>();
  private Optional<Session> active = Optional.empty();
  private Runnable stopListening = () -> {};
  private Optional<Copied> copied = Optional.empty();

  /**
   * No scene yet.
   *
   * @param kept a folder for what lasts from one start to the next
   * @param scratch a folder for what need not
   */
  public Desk(Catalogue catalogue, Path kept, Path scratch, Host host) {
    this.catalogue = catalogue;
    this.host = host;
    this.scratch = scratch;
    recent = new RecentFiles(kept.resolve("recent.txt"));
    library = new OwnLibrary(catalogue, kept, changed::raise);
    recovery = new Recovery(kept.resolve("recovery"), this::unrecoverable);
  }

  private void unrecoverable(IOException fault) {
    String message = "No recovery copy is being kept. " + Faults.explain(fault, host);
    host.post(() -> active.ifPresent(session -> session.say(message)));
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  public Host host() {
    return host;
  }

  public Recovery recovery() {
    return recovery;
  }

  public RecentFiles recent() {
    return recent;
  }

  public OwnLibrary library() {
    return library;
  }

  /** Raised when another scene comes to the front, and when that or the library changes. */
  public Signal changed() {
    return changed;
  }

  public Session open(SceneDocument document) {
    Path own = scratch.resolve(UUID.randomUUID().toString());
    Session session = new Session(document, recovery.copy(), own, host);
    scratchOf.put(session, own);
    return session;
  }

  /** The open scene that is saved in a file, by whichever path. */
  public Optional<Session> find(Path file) {
    return scratchOf.keySet().stream()
        .filter(each -> each.document().isNamed() && isSame(each.document().file(), file))
        .findFirst();
  }

  private static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException missing) {
      return false;
    }
  }

  public List<Session> sessions() {
    return List.copyOf(scratchOf.keySet());
  }

  public Optional<Session> active() {
    return active;
  }

  public void activate(Optional<Session> session) {
    if (!session.equals(active)) {
      active.ifPresent(Session::finishTyping);
      stopListening.run();
      active = session;
      stopListening = session.map(each -> each.changed().listen(changed::raise)).orElse(() -> {});
      changed.raise();
    }
  }

  public Optional<Copied> copied() {
    return copied;
  }

  public void setCopied(Copied next) {
    copied = Optional.of(next);
    changed.raise();
  }

  /** Ends a session, and deletes the results that it did not keep. */
  public void close(Session session) {
    Path own = scratchOf.remove(session);
    if (own != null) {
      session.setTyping(Optional.empty());
      if (active.equals(Optional.of(session))) {
        activate(Optional.empty());
      }
      session.close();
      CompletableFuture.runAsync(() -> discard(own));
    }
  }

  private static void discard(Path scratch) {
    try {
      Disk.deleteTree(scratch);
    } catch (IOException left) {
      // The launcher removes the whole scratch folder at the end.
    }
  }

  /** Scenes that are still open were not closed by the user, and keep their recovery copies. */
  @Override
  public void close() {
    sessions().forEach(Session::stop);
    recovery.close();
  }
}
