package gargoyle.cli;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.io.Cache;
import gargoyle.labs.BundleFolder;
import gargoyle.labs.Loader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.RegistryFactory;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/** Ties the command line to the process: its arguments, streams, signals and exit status. */
public final class Application implements IApplication {

  /** A stopped run is given this long to clear its draft away. The next run would do so anyway. */
  private static final int SECONDS_TO_STOP = 5;

  @Override
  public Object start(IApplicationContext context) {
    context.applicationRunning();
    String[] arguments = arguments();
    PrintStream err = utf8(FileDescriptor.err);
    if (arguments.length == 0 || !arguments[0].equals(BundleCommand.NAME)) {
      Loader.load(BundleFolder.ofUser()).forEach(new Reporter(err, false)::warn);
    }
    Cli cli =
        new Cli(
            utf8(FileDescriptor.out),
            err,
            new Catalogue(RegistryFactory.getRegistry()),
            Boolean.getBoolean("gargoyle.terminal"),
            Cache::ofUser);
    CountDownLatch ended = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(cli, ended)));
    try {
      return cli.execute(arguments);
    } finally {
      ended.countDown();
    }
  }

  @Override
  public void stop() {
    // Nothing stops the framework but the end of the process, which the shutdown hook sees.
  }

  /** The launcher passes them as properties, so that Equinox cannot take any as its own. */
  private static String[] arguments() {
    return IntStream.range(0, Integer.getInteger("gargoyle.argc", 0))
        .mapToObj(index -> System.getProperty("gargoyle.arg." + index, ""))
        .toArray(String[]::new);
  }

  private static PrintStream utf8(FileDescriptor stream) {
    return new PrintStream(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
  }

  private static void interrupt(Cli cli, CountDownLatch ended) {
    cli.cancel();
    try {
      ended.await(cli.hasJob() ? SECONDS_TO_STOP : 0, TimeUnit.SECONDS);
    } catch (InterruptedException hurried) {
      Thread.currentThread().interrupt();
    }
  }
}
