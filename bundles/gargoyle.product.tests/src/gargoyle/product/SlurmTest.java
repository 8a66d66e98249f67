package gargoyle.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Studies on a real Slurm, from an installation and into folders with awkward names. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SlurmTest {

  private static final String AWKWARD = "it's \"50%a\" $HOME `id` (new)";

  private static final String SCENE =
      """
      <scene format="1" years="1" texel-size="0.2">
        <mesh name="hut" file="hut's model.obj" up="z" unit="m" material="brick"/>
        <solver type="exposure" rays="4"/>
        <sweep name="north" parameter="site.north" values="0; 90; 180"/>
        <measure layer="driving-rain"/>
      </scene>
      """;

  private final List<Path> links = new ArrayList<>();

  private Cluster cluster;
  private Product product;
  private Path work;

  @BeforeAll
  void start(@TempDir Path root) throws IOException, InterruptedException {
    cluster = Cluster.start(Files.createDirectory(root.resolve("slurm")));
    work = Files.createDirectory(root.resolve(AWKWARD));
    Files.writeString(work.resolve("a.scene"), SCENE);
    Files.writeString(
        work.resolve("hut's model.obj"),
        "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
    Path installation = Files.createDirectory(root.resolve("the lab's Gargoyle"));
    try (Stream<Path> parts = Files.list(Product.launcher().getParent())) {
      for (Path part : parts.filter(Files::isDirectory).toList()) {
        links.add(Files.createSymbolicLink(installation.resolve(part.getFileName()), part));
      }
    }
    Path launcher = installation.resolve("gargoyle");
    product =
        new Product(
            Files.copy(Product.launcher(), launcher, StandardCopyOption.COPY_ATTRIBUTES), work);
  }

  @AfterAll
  void stop() throws IOException {
    Optional.ofNullable(cluster).ifPresent(Cluster::close);
    // JUnit would warn of each link that leads out of its folder.
    for (Path link : links) {
      Files.delete(link);
    }
  }

  private ProcessBuilder onSlurm(String out, String... more) {
    List<String> words =
        new ArrayList<>(List.of("study", "a.scene", "--on", "slurm", "--out", out));
    words.addAll(List.of(more));
    return cluster.on(product.command(words.toArray(String[]::new)));
  }

  /** Less its last column, the seconds. */
  private List<String> table(String out) throws IOException {
    List<String> lines = Files.readAllLines(work.resolve(out).resolve("results.csv"));
    assertThat(lines.get(0)).endsWith(",seconds");
    return lines.stream().map(line -> line.substring(0, line.lastIndexOf(','))).toList();
  }

  @Test
  void studyWithAKilledTaskResumesToTheTableOfALocalRun() throws IOException, InterruptedException {
    Product.Ending submitted =
        product.finish(
            onSlurm(
                "far out",
                "--detach",
                "--partition=weathering",
                "--time=7",
                "--memory=900M",
                "--sbatch=--hold"));
    assertThat(submitted.status()).as(submitted.err()).isZero();
    assertThat(submitted.out()).isEmpty();
    assertThat(cluster.queue("%P %l %m")).hasSize(3).containsOnly("weathering 7:00 900M");

    List<String> tasks = cluster.queue("%i").stream().sorted().toList();
    cluster.call("scontrol", "release", tasks.get(1));
    cluster.await("the task to kill", () -> Files.exists(work.resolve("far out/slurm/0-1.log")));
    cluster.call("scancel", "--full", "--signal=KILL", tasks.get(1));
    cluster.call("scontrol", "release", tasks.get(0) + "," + tasks.get(2));
    Product.Ending collected = product.finish(onSlurm("far out"));
    assertThat(collected.status()).as(collected.err()).isEqualTo(1);
    assertThat(collected.err())
        .contains("\"north 90°\" failed", "0-1.log")
        .doesNotContain("Submitted");
    assertThat(table("far out")).filteredOn(line -> line.contains(",done,")).hasSize(2);

    Product.Ending resumed = product.finish(onSlurm("far out"));
    assertThat(resumed.status()).as(resumed.err()).isZero();
    assertThat(resumed.err()).contains("Submitted 1 case", "1 of 1 ended");
    assertThat(product.run("study", "a.scene", "--out", "near").status()).isZero();
    assertThat(table("far out")).hasSize(4).isEqualTo(table("near"));
  }

  @Test
  void interruptCancelsTheJob() throws IOException, InterruptedException {
    Path err = work.resolve("interrupted.txt");
    ProcessBuilder command = onSlurm("interrupted", "--sbatch=--hold").redirectError(err.toFile());
    // A shell cannot catch a signal that whatever started the build left ignored.
    command.command().addAll(0, List.of("env", "--default-signal=INT"));
    Process waiting = command.start();
    try {
      cluster.await("progress", () -> Files.readString(err).contains("3 waiting (JobHeld"));
      cluster.call("bash", "-c", "kill -INT " + waiting.pid());
      assertThat(waiting.waitFor()).isEqualTo(130);
    } finally {
      waiting.destroy();
    }
    assertThat(cluster.queue("%i")).isEmpty();
    assertThat(err).content().contains("was cancelled");
  }

  @Test
  void refusedJobGivesSlurmsReason() throws IOException, InterruptedException {
    Product.Ending refused = product.finish(onSlurm("refused", "--partition=moon"));

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("Slurm refused the job", "moon", "--partition");
    assertThat(work.resolve("refused/slurm/job.json")).doesNotExist();
  }
}
