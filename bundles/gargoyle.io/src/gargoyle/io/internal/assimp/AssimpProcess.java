package gargoyle.io.internal.assimp;

import java.io.BufferedInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.lwjgl.assimp.Assimp;

/** Starts {@link Child} on a file, and collects its outcome. */
public final class AssimpProcess {

  private static final long BASE_SECONDS = 60;
  private static final long POLL_MILLISECONDS = 50;
  private static final long BYTES_PER_SECOND = 500_000;
  private static final String EXPECTED_CLASSES =
      "gargoyle.io.internal.assimp.*;java.util.*;java.lang.Object;!*";

  private AssimpProcess() {}

  /**
   * What Assimp makes of a file.
   *
   * @param checkCancelled runs while the child works, and kills it by throwing
   * @throws UncheckedIOException if Assimp cannot be started, which is no fault of the file
   * @throws CancellationException if the thread is interrupted
   */
  public static Outcome read(Path file, Runnable checkCancelled) {
    try {
      Path folder = Files.createTempDirectory("gargoyle-import");
      Path result = folder.resolve("outcome");
      Path log = folder.resolve("log");
      try {
        return run(file, result, log, checkCancelled);
      } finally {
        Files.deleteIfExists(result);
        Files.deleteIfExists(log);
        Files.delete(folder);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException("Assimp could not be run: " + failure.getMessage(), failure);
    }
  }

  /** As {@link #read}, for a GLB that is in memory. */
  public static Outcome readGlb(byte[] glb, Runnable checkCancelled) {
    try {
      Path file = Files.createTempFile("gargoyle-import", ".glb");
      try {
        return read(Files.write(file, glb), checkCancelled);
      } finally {
        Files.delete(file);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static Outcome run(Path file, Path result, Path log, Runnable checkCancelled)
      throws IOException {
    long seconds = BASE_SECONDS + Files.size(file) / BYTES_PER_SECOND;
    Process child = command().redirectErrorStream(true).redirectOutput(log.toFile()).start();
    // Paths go down the pipe because a command line cannot carry every character on every system.
    try (DataOutputStream pipe = new DataOutputStream(child.getOutputStream())) {
      pipe.writeUTF(file.toAbsolutePath().toString());
      pipe.writeUTF(result.toString());
      pipe.flush();
      long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
      while (!child.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS)) {
        checkCancelled.run();
        if (System.nanoTime() - deadline > 0) {
          return new Outcome.Failure("the reader had not finished after " + seconds + " s");
        }
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new CancellationException("The import of " + file + " was stopped.");
    } finally {
      child.destroyForcibly().onExit().join();
    }
    if (!Files.exists(result)) {
      throw new IOException(new String(Files.readAllBytes(log), StandardCharsets.UTF_8).strip());
    }
    return child.exitValue() == 0
        ? load(result)
        : new Outcome.Failure("the reader crashed or ran out of memory");
  }

  private static ProcessBuilder command() {
    Path lwjglFolder = location(Assimp.class).resolveSibling("");
    return new ProcessBuilder(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xmx" + Runtime.getRuntime().maxMemory(),
        "-XX:TieredStopAtLevel=1",
        "-XX:+SuppressFatalErrorMessage",
        "-XX:-CreateCoredumpOnCrash",
        "--enable-native-access=ALL-UNNAMED",
        "-Dsun.misc.unsafe.memory.access=allow",
        "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
        "-cp",
        location(Child.class) + File.pathSeparator + lwjglFolder + File.separator + "*",
        Child.class.getName());
  }

  /**
   * The jar or folder of a class. Equinox leaves spaces in its URL, and plain Java escapes them.
   */
  private static Path location(Class<?> type) {
    URL url = type.getProtectionDomain().getCodeSource().getLocation();
    File unescaped = new File(url.getPath());
    return unescaped.exists() ? unescaped.toPath() : Path.of(URI.create(url.toString()));
  }

  private static Outcome load(Path result) throws IOException {
    try (ObjectInputStream in =
        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(result)))) {
      in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(EXPECTED_CLASSES));
      return (Outcome) in.readObject();
    } catch (ClassNotFoundException mismatch) {
      throw new IOException(mismatch);
    }
  }
}
