package gargoyle.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Twenty SIGKILLs: fourteen while saving, two while simulating and four while publishing. Each
 * waits for a random sign of that work on the disk, and what it leaves shows where it fell.
 */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class KillTest {

  private static final int KILLED = 128 + 9;
  private static final int YEARS = 40;

  /** The earlier results hold a long film, so that moving them lasts long enough to be hit. */
  private static final int FRAMES = 3000;

  private static final String SCENE =
      """
      <scene format='1' years='40' texel-size='0.25' effort='0.01'>
        <plane rotation='60 0 0' material='limestone'/>
        <solver type='exposure'/>
        <solver type='flow'/>
        <probe name='p'/>
      </scene>
      """;

  @TempDir Path folder;
  private final Random random = new Random(1996);
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void leaveNothingRunning() {
    for (Process process : started) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  private Process start(ProcessBuilder command) throws IOException {
    started.add(command.start());
    return started.get(started.size() - 1);
  }

  private ProcessBuilder victim(String... words) throws IOException {
    return new ProcessBuilder(Victim.command(folder.resolve("classes"), words))
        .redirectError(log().toFile());
  }

  private Path log() {
    return folder.resolve("log.txt");
  }

  @Test
  void fourteenKillsWhileSavingLeaveTheLastSceneWhole() throws Exception {
    Path scene = Files.createDirectory(folder.resolve("work")).resolve("a.scene");
    for (int kill = 0; kill < 14; kill++) {
      Process process = start(victim("save", scene.toString(), "" + 1_000_000 * kill));
      try (BufferedReader saves = process.inputReader()) {
        String first = saves.readLine();
        assertThat(first).as(Files.readString(log())).isNotNull();
        LockSupport.parkNanos(random.nextInt(20_000_000));
        process.toHandle().destroyForcibly();
        assertThat(process.waitFor()).isEqualTo(KILLED);

        int last = Integer.parseInt(saves.lines().reduce(first, (earlier, later) -> later));
        assertThat(Files.readString(scene)).isIn(Victim.scene(last), Victim.scene(last + 1));
        assertThat(scene.getParent().toFile().list()).hasSizeBetween(1, 2);
      }
    }
  }

  @Test
  void saveWithNoRoomLeavesTheOldSceneAndNothingElse() throws Exception {
    Path scene = Files.createDirectory(folder.resolve("work")).resolve("a.scene");
    Files.writeString(scene, SCENE);
    ProcessBuilder command = victim("save", scene.toString(), "0");
    command.command().addAll(0, List.of("bash", "-c", "ulimit -f 4 && exec \"$@\"", "-"));
    command.environment().put("LC_ALL", "C");

    assertThat(start(command).waitFor()).isEqualTo(1);

    assertThat(log()).content().contains("File too large");
    assertThat(scene).hasContent(SCENE);
    assertThat(scene.getParent().toFile().list()).containsExactly("a.scene");
  }

  @Test
  void sixKillsDuringARunLoseNeitherItsYearsNorTheEarlierResults() throws Exception {
    Files.writeString(folder.resolve("a.scene"), SCENE);
    Path out = folder.resolve("out");
    Path work = out.resolve(".gargoyle");
    Map<String, Integer> earlier = writeEarlierResults(out);
    ProcessBuilder run =
        new Product(folder)
            .command("run", "a.scene", "--draft", "--out", "out", "--checkpoint-every", "1")
            .redirectError(log().toFile());
    run.environment()
        .merge("GARGOYLE_JAVA_OPTIONS", " -XX:-UseTransparentHugePages", String::concat);

    int reached = 0;
    for (int kill = 0; kill < 2; kill++) {
      int year = reached + 2 + random.nextInt(5);
      killOnce(start(run), () -> Files.exists(work.resolve(yearFile(year))));
      assertThat(work.resolve("run/state/index.json")).doesNotExist();
      assertThat(resumedAfter()).isGreaterThanOrEqualTo(reached);
      assertThat(visible(out)).isEqualTo(earlier);
      reached =
          IntStream.range(0, YEARS)
              .filter(y -> Files.exists(work.resolve(yearFile(y))))
              .max()
              .orElseThrow();
    }

    Map<String, Integer> fresh = Map.of();
    for (int kill = 0; kill < 4; kill++) {
      Path frame = out.resolve(frame(firstFrameLeft(out) + random.nextInt(FRAMES / 50)));
      killOnce(start(kill == 0 ? run : victim("open", out.toString())), () -> !Files.exists(frame));
      if (kill == 0) {
        assertThat(resumedAfter()).isGreaterThanOrEqualTo(reached);
        fresh = contents(work.resolve("committed"));
      }
      assertThat(contents(work.resolve("committed"))).isNotEmpty().isEqualTo(fresh);
      Map<String, Integer> kept = visible(out);
      assertThat(kept.keySet()).doesNotContain("summary.json", "state/index.json");
      kept.putAll(contents(work.resolve("earlier/files")));
      assertThat(kept).isEqualTo(earlier);
    }

    assertThat(start(victim("open", out.toString())).waitFor()).isZero();
    fresh.put("notes.txt", earlier.get("notes.txt"));
    assertThat(contents(out)).isEqualTo(fresh).containsKeys("summary.json", "state/index.json");
    assertThat(Files.readAllLines(out.resolve("probes.csv")).stream().skip(1))
        .map(row -> Double.valueOf(row.split(",")[1]))
        .isEqualTo(IntStream.rangeClosed(0, YEARS).asDoubleStream().boxed().toList());
    assertThat(folder.resolve("a.scene")).hasContent(SCENE);
  }

  /** It is written just after that year's checkpoint. */
  private static String yearFile(int year) {
    return "run/state/layers/dirt_" + year + ".bin";
  }

  private int resumedAfter() throws IOException {
    Matcher said =
        Pattern.compile("Resuming after year (\\d+)")
            .matcher(Files.exists(log()) ? Files.readString(log()) : "");
    return said.find() ? Integer.parseInt(said.group(1)) : 0;
  }

  /** Kills the Java of a process, within 3 ms of a sign. */
  private void killOnce(Process process, BooleanSupplier sign) throws Exception {
    Optional<ProcessHandle> java = Optional.empty();
    while (java.isEmpty() && process.isAlive()) {
      Thread.sleep(200);
      java =
          Stream.concat(Stream.of(process.toHandle()), process.children())
              .filter(each -> each.info().commandLine().orElse("").contains("TieredStopAtLevel"))
              .findFirst();
    }
    while (!sign.getAsBoolean() && process.isAlive()) {
      Thread.sleep(2);
    }
    LockSupport.parkNanos(random.nextInt(3_000_000));
    java.ifPresent(ProcessHandle::destroyForcibly);
    int status = process.waitFor();
    assertThat(status).as(Files.readString(log())).isEqualTo(KILLED);
  }

  private static String frame(int number) {
    return "views/film/" + (10_000 + number) + ".png";
  }

  private static int firstFrameLeft(Path out) {
    return IntStream.range(0, FRAMES)
        .filter(number -> Files.exists(out.resolve(frame(number))))
        .findFirst()
        .orElseThrow();
  }

  private static Map<String, Integer> writeEarlierResults(Path out) throws IOException {
    List<String> files = new ArrayList<>(List.of("summary.json", "state/index.json"));
    IntStream.range(0, FRAMES).mapToObj(KillTest::frame).forEach(files::add);
    Files.createDirectories(out.resolve("state"));
    Files.createDirectories(out.resolve("views/film"));
    for (String file : files) {
      Files.writeString(out.resolve(file), file.endsWith(".json") ? "{\"format\": 1}" : "");
    }
    Files.write(out.resolve("state/files.txt"), files);
    Files.writeString(out.resolve("notes.txt"), "The user's own");
    return contents(out);
  }

  private static Map<String, Integer> visible(Path out) throws IOException {
    Map<String, Integer> files = contents(out);
    files.keySet().removeIf(file -> file.startsWith(".gargoyle/"));
    return files;
  }

  private static Map<String, Integer> contents(Path root) throws IOException {
    Map<String, Integer> hashes = new HashMap<>();
    gather(root.toFile(), "", hashes);
    return hashes;
  }

  private static void gather(File inner, String prefix, Map<String, Integer> hashes)
      throws IOException {
    for (File file : inner.listFiles()) {
      String name = prefix + file.getName();
      if (name.startsWith("views/film/")) {
        hashes.put(name, (int) file.length());
      } else if (file.isDirectory()) {
        gather(file, name + "/", hashes);
      } else {
        hashes.put(name, Arrays.hashCode(Files.readAllBytes(file.toPath())));
      }
    }
  }
}
