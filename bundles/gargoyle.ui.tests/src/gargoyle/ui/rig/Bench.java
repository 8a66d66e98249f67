package gargoyle.ui.rig;

import gargoyle.io.Cache;
import gargoyle.ui.document.SceneDocument;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Host;
import gargoyle.ui.session.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A desk without a display, whose thread is the test's. */
public final class Bench implements Host, AutoCloseable {
  private final BlockingQueue<Runnable> posted = new LinkedBlockingQueue<>();
  private final List<Throwable> logged = new ArrayList<>();
  private final Path folder;
  private final Desk desk;
  private final Cache cache;

  public Bench(Path folder) {
    this(folder, Cache.NONE);
  }

  public Bench(Path folder, Cache cache) {
    this.cache = cache;
    this.folder = folder;
    desk = new Desk(Scenes.catalogue(), folder.resolve("kept"), folder.resolve("scratch"), this);
  }

  public Desk desk() {
    return desk;
  }

  public List<Throwable> logged() {
    return logged;
  }

  /** Writes a scene under the bench's folder, opens it and waits for its sketch. */
  public Session open(String name, String text) {
    return open(Scenes.write(folder.resolve(name), text));
  }

  public Session open(Path file) {
    Session session = desk.open(SceneDocument.open(file, desk.catalogue()));
    settle(session);
    return session;
  }

  /** Waits until a session has nothing left to do. */
  public void settle(Session session) {
    await(() -> session.isSettled() && session.runs().task().isEmpty());
  }

  public void await(BooleanSupplier condition) {
    try {
      while (!condition.getAsBoolean()) {
        Objects.requireNonNull(posted.poll(1, TimeUnit.MINUTES), "Nothing happened for a minute")
            .run();
      }
    } catch (InterruptedException hurried) {
      throw new AssertionError(hurried);
    }
  }

  @Override
  public void post(Runnable task) {
    posted.add(task);
  }

  @Override
  public Cache cache() {
    return cache;
  }

  @Override
  public void log(Throwable fault) {
    logged.add(fault);
  }

  @Override
  public void close() {
    desk.close();
  }
}
