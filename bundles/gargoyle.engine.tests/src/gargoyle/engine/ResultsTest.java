package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import gargoyle.api.InputException;
import gargoyle.api.layer.Layer;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.simulate.Weathering;
import gargoyle.engine.store.Json;
import gargoyle.engine.store.ResultFolder;
import gargoyle.engine.store.StoredRun;
import gargoyle.geometry.Workers;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsTest {

  private static final String VIEWS =
      """
      <solver type='clock'/>
      <view name='main' width='32' height='16'/>
      <view name='age' long-side='16'><renderer type='swatch' layer='age'/></view>
      """;

  private static final Job.Outputs ALL = new Job.Outputs(true, List.of(), true);

  @TempDir Path folder;

  private final Journal journal = new Journal(Listener.SILENT);

  private Path out() {
    return folder.resolve("out");
  }

  private void run(Draft draft, Job.Outputs outputs) throws IOException {
    try (Workers workers = new Workers(2)) {
      // On a slow machine a failed run would otherwise leave a checkpoint.
      Resuming seldom = new Resuming(false, 1000);
      new Job(Samples.catalogue(), workers, journal).run(draft, out(), outputs, seldom);
    }
  }

  private void render(OptionalDouble year) throws IOException {
    try (Workers workers = new Workers(2)) {
      new Job(Samples.catalogue(), workers, journal).render(out(), List.of(), List.of(), year);
    }
  }

  private BufferedImage picture(String name) throws IOException {
    return ImageIO.read(out().resolve("views/" + name + ".png").toFile());
  }

  private void edit(String from, String to) throws IOException {
    Path scene = out().resolve("run.scene");
    Files.writeString(scene, Files.readString(scene).replace(from, to));
  }

  private Map<Path, Integer> contents() throws IOException {
    Map<Path, Integer> hashes = new TreeMap<>();
    try (Stream<Path> files = Files.walk(out())) {
      for (Path file : files.toList()) {
        hashes.put(file, Files.isDirectory(file) ? 0 : Arrays.hashCode(Files.readAllBytes(file)));
      }
    }
    return hashes;
  }

  @Test
  void summaryGivesMeansByAreaAndTheSourcesOfValues() throws IOException {
    String planes =
        """
        <plane width='2' depth='2' material='limestone'/>
        <plane position='5 0 0' material='ground' texel-scale='0.2'/>
        """;
    run(Samples.draft(VIEWS + planes), ALL);
    JsonNode summary = Json.read(out().resolve("summary.json"));
    assertThat(summary.at("/layers/mohs/mean").asDouble())
        .isCloseTo((4 * 3.1 + 1) / 5, within(0.02));
    assertThat(summary.at("/metrics/clock.steps").asInt()).isEqualTo(3);
    assertThat(summary.at("/materials/limestone/properties/hardness/mohs/source").asText())
        .isEqualTo("Mohs 1812");
    assertThat(summary.get("seconds").fieldNames())
        .toIterable()
        .containsExactly("import", "surface", "simulate", "store", "render", "export");
    assertThat(out().resolve("views").toFile().list())
        .containsExactlyInAnyOrder("main.png", "main-before.png", "age.png");
  }

  @Test
  void everyYearIsStoredAndAnUnchangedLayerOnlyOnce() throws IOException {
    run(Samples.box(VIEWS).set("scene.years=2.5"), ALL);
    StoredRun stored = new StoredRun(out());
    assertThat(stored.years()).containsExactly(0.0, 1.0, 2.0, 2.5);
    for (int year = 0; year < 4; year++) {
      assertThat(stored.layers(year).get(Samples.AGE).toArray())
          .containsOnly(stored.years().get(year).floatValue());
    }
    assertThat(stored.layers(1).get(Samples.key("mohs")).toArray()).containsOnly(3.1f);
    assertThat(out().resolve("state/layers").toFile().list()).hasSize(3 + 1);
  }

  @Test
  void runFromACheckpointEqualsAnUnbrokenOne() throws IOException {
    String solvers =
        """
        <solver type='clock'/>
        <solver name='1' type='adder' previous='sum' adds='sum'/>
        <solver name='2' type='adder' reads='age' adds='sum'/>
        """;
    run(Samples.box(solvers), ALL);
    Outcome unbroken = Samples.simulate(Samples.box(solvers).set("scene.years=5"));
    StoredRun stored = new StoredRun(out());
    StoredRun.Geometry geometry = stored.geometry();
    try (Workers workers = new Workers(1)) {
      Weathering resumed =
          new Weathering(
              unbroken.plan(), geometry.surface(), geometry.materialOf(), workers, journal);
      stored.restore(resumed);
      resumed.step();
      resumed.step();
      assertThat(resumed.isFinished()).isTrue();
      assertThat(resumed.metrics()).isEqualTo(unbroken.metrics());
      for (Layer layer : unbroken.layers().all()) {
        assertThat(resumed.layers().get(layer.key()).toArray()).isEqualTo(layer.toArray());
      }
    }
  }

  @Test
  void renderNeedsNoModelAndTakesEditedViews() throws IOException {
    Path model = Files.writeString(folder.resolve("m.obj"), "v 0 0 0\nv 2 0 0\nv 0 0 2\nf 1 2 3\n");
    run(
        Samples.draft(
            VIEWS + "<mesh file='m.obj' material='limestone'/>", folder.resolve("a.scene")),
        ALL);
    assertThat(out().resolve("run.scene")).content().contains("file=\"../m.obj\"");
    Files.delete(model);
    edit("width=\"32\"", "width=\"48\"");
    render(OptionalDouble.empty());
    render(OptionalDouble.of(2));
    assertThat(picture("main").getWidth()).isEqualTo(48);
    assertThat(picture("age").getRGB(0, 0) & 0xff).isEqualTo(3);
    assertThat(picture("age-year-2").getRGB(0, 0) & 0xff).isEqualTo(2);
    assertThat(journal.warnings()).isEmpty();

    edit("years=\"3\"", "years=\"30\"");
    render(OptionalDouble.empty());
    assertThat(journal.warnings()).singleElement().asString().contains("after another run");
  }

  @ParameterizedTest
  @ValueSource(strings = {"throws", "is-cancelled"})
  void runThatDoesNotEndLeavesTheFolderAsItWas(String fault) throws IOException {
    Draft failing = Samples.box(VIEWS).set("clock.fault=" + fault);
    assertThatThrownBy(() -> run(failing, ALL))
        .isInstanceOfAny(ContributionFailure.class, CancellationException.class);
    assertThat(out()).doesNotExist();

    run(Samples.box(VIEWS), ALL);
    Map<Path, Integer> before = contents();
    assertThatThrownBy(() -> run(failing, ALL))
        .isInstanceOfAny(ContributionFailure.class, CancellationException.class);
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void secondRunRemovesItsOwnStaleFilesAndKeepsTheUsers() throws IOException {
    run(Samples.box(VIEWS), ALL);
    Path notes = Files.writeString(out().resolve("views/notes.txt"), "mine");
    edit("width=\"32\"", "width=\"48\"");
    run(Samples.box(VIEWS), new Job.Outputs(true, List.of("age"), false));
    assertThat(notes).hasContent("mine");
    assertThat(out().resolve("kept-1-run.scene")).content().contains("width=\"48\"");
    assertThat(out().resolve("views/main.png")).doesNotExist();
    assertThat(out().resolve("texels.csv")).doesNotExist();
  }

  @Test
  void sceneThatIsRunFromTheFolderIsLeftAsItIs() throws IOException {
    run(Samples.box(VIEWS), ALL);
    edit("years=\"3\"", "years='4'");
    run(Draft.load(out().resolve("run.scene"), Samples.catalogue()), ALL);
    assertThat(out().resolve("run.scene")).content().contains("years='4'");
    assertThat(new StoredRun(out()).years()).endsWith(4.0);
  }

  @Test
  void usersFileInTheWayStopsTheRunAtTheStart() throws IOException {
    Files.writeString(Files.createDirectory(out()).resolve("model.glb"), "mine");
    Map<Path, Integer> before = contents();
    assertThatThrownBy(() -> run(Samples.box(VIEWS), ALL))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("model.glb");
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void listOfFilesCannotLeadOutOfTheFolder() throws IOException {
    run(Samples.box(VIEWS), ALL);
    Path outside = Files.writeString(folder.resolve("outside"), "mine");
    Files.writeString(
        out().resolve("state/files.txt"),
        "../outside\n" + outside + "\n",
        StandardOpenOption.APPEND);
    run(Samples.box(VIEWS), ALL);
    assertThat(outside).exists();
  }

  @Test
  void moveThatWasCutShortIsFinishedByTheNextCommand() throws IOException {
    run(Samples.box(VIEWS), ALL);
    Path committed = Files.createDirectories(out().resolve(".gargoyle/committed/state"));
    Files.move(out().resolve("state/index.json"), committed.resolve("index.json"));
    Files.move(out().resolve("state/files.txt"), committed.resolve("files.txt"));
    render(OptionalDouble.empty());
    assertThat(out().resolve("state/index.json")).exists();
    assertThat(committed).doesNotExist();
  }

  @Test
  void folderTakesOneRunAtATime() throws IOException {
    try (ResultFolder first = new ResultFolder(out(), journal)) {
      assertThatThrownBy(() -> run(Samples.box(VIEWS), ALL)).hasMessageContaining("Another run");
      assertThat(first.draft()).exists();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"index.json", "mesh.bin", "surface.bin", "layers/age_3.bin"})
  void cutOffStateIsNamed(String name) throws IOException {
    run(Samples.box(VIEWS), ALL);
    Path file = out().resolve("state").resolve(name);
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2));
    assertThatThrownBy(() -> render(OptionalDouble.empty()))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(file.toString());
  }
}
