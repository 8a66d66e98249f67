package gargoyle.product;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.fixtures.GltfValidator;
import gargoyle.fixtures.Prerequisite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The shipped example in the packaged product, which alone shows that no bundle is left out. */
class FacadeTest {

  private static final String FACADE =
      Product.launcher().resolveSibling("examples/facade.scene").toString();

  /** The processor time in which the views fill in after the window is up. */
  private static final Duration FILLING = Duration.ofSeconds(6);

  @TempDir Path folder;

  @Test
  void facadeRunsToAPictureAReportAndAValidModel() throws IOException, InterruptedException {
    Product product = new Product(folder);
    ProcessBuilder command =
        product.command(
            "run",
            FACADE,
            "--out",
            "out",
            "--years",
            "2",
            "--texel",
            "0.1",
            "--view",
            "runoff",
            "--set",
            "fine.texel-size=0.05",
            "--set",
            "flow.drops=10000");
    // This run keeps the optimising compiler, and so casts its rays with the Vector API.
    command
        .environment()
        .put("GARGOYLE_JAVA_OPTIONS", "-XX:MaxInlineLevel=6 -XX:InlineSmallCode=500");
    command.environment().remove("DISPLAY");
    Map<Path, FileTime> installed = installedFiles();
    Product.Ending ending = product.finish(command);

    assertThat(ending.status()).as(ending.err()).isZero();
    assertThat(ending.out() + ending.err()).doesNotContain("WARNING", "VM warning", "[warning]");
    assertThat(installedFiles()).as("an installation may be read-only").isEqualTo(installed);
    assertThat(folder.resolve("out/views/runoff.png")).isNotEmptyFile();
    assertThat(folder.resolve("out/report.html")).isNotEmptyFile();
    assertThat(GltfValidator.validate(folder.resolve("out/model.glb"))).isEmpty();
  }

  @Test
  @Timeout(300)
  void workbenchShowsTheFacadeAndPrintsAndLogsNothing() throws IOException, InterruptedException {
    Prerequisite.require(
        System.getenv("GARGOYLE_TEST_DISPLAY") != null
            && new ProcessBuilder("bash", "-c", "command -v xdotool").start().waitFor() == 0,
        "The packaged workbench needs xdotool, and the GTK 3 and Xvfb of releng/build test");
    // The workbench's own tests may be looking at the build's display.
    Process server =
        new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1280x800x24",
                "-nolisten",
                "tcp",
                "-noreset")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      watchWorkbench(":" + server.inputReader().readLine());
    } finally {
      server.destroy();
    }
  }

  private static Map<Path, FileTime> installedFiles() throws IOException {
    Map<Path, FileTime> times = new HashMap<>();
    try (Stream<Path> files = Files.walk(Product.launcher().getParent())) {
      for (Path file : files.toList()) {
        times.put(file, Files.getLastModifiedTime(file));
      }
    }
    return times;
  }

  private void watchWorkbench(String display) throws IOException, InterruptedException {
    Path output = folder.resolve("output");
    Path log = folder.resolve("home/workbench/error.log");
    ProcessBuilder command = new Product(folder).command("edit", FACADE);
    command.environment().put("DISPLAY", display);
    Process workbench = command.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    try {
      while (workbench.isAlive() && !hasWindow(display)) {
        Thread.sleep(250);
      }
      awaitWork(workbench);

      assertThat(output).content().isEmpty();
      assertThat(Files.exists(log) ? Files.readString(log) : "").isEmpty();
      assertThat(workbench.isAlive()).as("the workbench is still running").isTrue();
    } finally {
      workbench.destroy();
      workbench.waitFor();
    }
  }

  private static boolean hasWindow(String display) throws IOException, InterruptedException {
    ProcessBuilder search =
        new ProcessBuilder("xdotool", "search", "--onlyvisible", "--name", "facade.*Gargoyle");
    search.environment().put("DISPLAY", display);
    return search.start().waitFor() == 0;
  }

  /** Waits by the workbench's own time, so that a busy machine sees as much, or until it rests. */
  private static void awaitWork(Process workbench) throws InterruptedException {
    Duration start = used(workbench);
    Duration now = start;
    Duration before;
    do {
      before = now;
      Thread.sleep(1000);
      now = used(workbench);
    } while (now.minus(before).toMillis() > 20 && now.minus(start).compareTo(FILLING) < 0);
  }

  private static Duration used(Process launcher) {
    return launcher
        .descendants()
        .flatMap(process -> process.info().totalCpuDuration().stream())
        .reduce(Duration.ZERO, Duration::plus);
  }
}
