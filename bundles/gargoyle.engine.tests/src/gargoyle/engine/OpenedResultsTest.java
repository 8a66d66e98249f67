package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.api.layer.Layers;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.model.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The clock's {@code age} is the years that have passed, and {@code mohs} is its material's. */
class OpenedResultsTest implements Listener {

  private static final String MODEL = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n";

  /** A slab of limestone backed by one of ground, both far thinner than a texel is wide. */
  private static final String SCENE =
      """
      <material name='stone' type='limestone' colour='#ffffff'/>
      <box position='0 0.01 0' size='1 0.02 1' material='stone'/>
      <box position='0.1 0.03 0' size='1.05 0.02 0.9' material='ground'/>
      <mesh file='a.obj' up='z' unit='m' position='2 0 0' material='stone'/>
      <solver type='clock'/>
      <view name='main' width='32' height='16'/>
      """;

  @TempDir Path folder;

  private final List<Double> shares = new ArrayList<>();
  private final List<Double> years = new ArrayList<>();
  private final List<Layers> copies = new ArrayList<>();

  @Override
  public void overall(double share) {
    shares.add(share);
  }

  @Override
  public void year(double elapsed, Surface surface, Supplier<Layers> copy) {
    years.add(elapsed);
    copies.add(copy.get());
  }

  @BeforeEach
  void writeModel() throws IOException {
    Files.writeString(folder.resolve("a.obj"), MODEL);
  }

  private Draft scene(String body) {
    return Samples.draft(body, folder.resolve("a.scene"));
  }

  private Path out() {
    return folder.resolve("out");
  }

  private Results run(Draft scene, Job.Outputs outputs) throws IOException {
    try (Workers workers = new Workers(2)) {
      new Job(Samples.catalogue(), workers, this).run(scene, out(), outputs);
    }
    return Results.open(out());
  }

  private Results run(Draft scene) throws IOException {
    return run(scene, Job.Outputs.STATE_ONLY);
  }

  @Test
  void listenerKeepsACopyOfEachYear() throws IOException {
    run(scene(SCENE).set("scene.years=2.5"));
    assertThat(years).containsExactly(0.0, 1.0, 2.0, 2.5);
    assertThat(copies)
        .extracting(layers -> layers.get(Samples.AGE).get(0))
        .containsExactly(0f, 1f, 2f, 2.5f);
  }

  @ParameterizedTest
  @CsvSource({"0", "0.5", "3"})
  void overallShareOnlyRisesFromNoneToAll(String length) throws IOException {
    run(scene(SCENE).set("scene.years=" + length), Job.Outputs.ALL);
    assertThat(shares).isSorted().doesNotHaveDuplicates().startsWith(0.0).endsWith(1.0);
    assertThat(shares).hasSizeGreaterThan(5);
  }

  @Test
  void resultsGiveEveryYearAndTheSummary() throws IOException {
    Results results = run(scene(SCENE));
    assertThat(results.years()).containsExactly(0.0, 1.0, 2.0, 3.0);
    for (int year : new int[] {2, 0, 3, 1, 2}) {
      assertThat(results.layers(year).get(Samples.AGE).toArray())
          .hasSize(results.surface().texels())
          .containsOnly(year);
    }
    assertThat(results.layers(1)).isSameAs(results.layers(1));
    assertThat(results.layers(1).get(Samples.key("mohs")))
        .isSameAs(results.layers(3).get(Samples.key("mohs")));
    assertThat(results.statistics()).containsEntry("age", new Results.Range(3, 3, 3));
    assertThat(results.metrics()).containsEntry("clock.steps", 3.0);
    assertThat(results.isRough()).isFalse();
    assertThat(Results.open(out(), results.surface()).surface()).isSameAs(results.surface());
  }

  @Test
  void stateOnlyRunLeavesNoMapsOfTheRunBefore() throws IOException {
    assertThat(run(scene(SCENE), Job.Outputs.ALL).files())
        .contains(out().resolve("model.glb"), out().resolve("maps/age.png"));
    assertThat(run(scene(SCENE)).files())
        .containsExactly(out().resolve("run.scene"), out().resolve("summary.json"));
    assertThat(out().resolve("maps/age.png")).doesNotExist();
  }

  @Test
  void replacedResultsNeverGiveTheYearsOfAnotherRun() throws IOException {
    Results first = run(scene(SCENE));
    run(scene(SCENE).set("scene.years=4"));
    assertThat(first.layers(3).get(Samples.AGE).get(0)).isEqualTo(3);
    assertThatThrownBy(() -> first.layers(1))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("replaced");
  }

  @ParameterizedTest
  @CsvSource({"summary.json", "state/index.json", "state/surface.bin", "state/layers/age_3.bin"})
  void damagedResultsNameTheFile(String name) throws IOException {
    run(scene(SCENE));
    Path file = Files.writeString(out().resolve(name), "[]");
    assertThatThrownBy(() -> Results.open(out()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(file.toString());
  }

  @Test
  void looksViewsProbesAndCommentsLeaveResultsCurrent() throws IOException {
    Results results = run(scene(SCENE));
    Draft edited = scene("<!-- a note -->" + SCENE + "<probe name='p' position='0 0 0'/>");
    assertThat(results.isOf(edited.set("stone.colour=#102030").set("main.width=64"))).isTrue();
  }

  @Test
  void resultsAreOfTheirSceneWhereverItIsSaved() throws IOException {
    Results results = run(scene(SCENE));
    Files.createDirectory(folder.resolve("elsewhere"));
    for (Path file : List.of(folder.resolve("a.scene"), folder.resolve("elsewhere/b.scene"))) {
      Files.writeString(file, SceneFiles.text(scene(SCENE).saved(file)));
      assertThat(results.isOf(Draft.load(file, Samples.catalogue()))).as("%s", file).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "scene.years=4",
    "scene.seed=2",
    "scene.effort=0.5",
    "site.north=10",
    "stone.mohs=4",
    "clock.enabled=false"
  })
  void changeToTheSimulationMakesResultsStale(String change) throws IOException {
    assertThat(run(scene(SCENE)).isOf(scene(SCENE).set(change))).isFalse();
  }

  @Test
  void changedOrMissingModelMakesResultsStale() throws IOException {
    Results results = run(scene(SCENE));
    Files.writeString(folder.resolve("a.obj"), MODEL.replace("v 1", "v 2"));
    assertThat(results.isOf(scene(SCENE))).isFalse();
    Files.delete(folder.resolve("a.obj"));
    assertThat(results.isOf(scene(SCENE))).isFalse();
    writeModel();
    assertThat(results.isOf(scene(SCENE))).isTrue();
  }

  @Test
  void draftSaysSoAndIsOfTheSceneThatItWasRoughenedFrom() throws IOException {
    Results results = run(scene(SCENE).rough());
    assertThat(results.isRough()).isTrue();
    assertThat(results.assumptions()).anyMatch(sentence -> sentence.contains("draft"));
    assertThat(results.isOf(scene(SCENE))).isTrue();
    assertThat(results.isOf(scene(SCENE).set("scene.seed=2"))).isFalse();
  }

  @Test
  void probeReadsItsOwnSideOfAThinWallAndNothingInTheAir() throws IOException {
    Results results = run(scene(SCENE));
    List<Vec3> front =
        IntStream.range(1, 20).mapToObj(i -> new Vec3(i / 20.0 - 0.5, 0, i / 20.0)).toList();
    try (Workers workers = new Workers(2)) {
      assertThat(results.series(front, workers))
          .hasSize(19)
          .allSatisfy(
              series -> {
                assertThat(series.orElseThrow().values("age")).containsExactly(0, 1, 2, 3);
                assertThat(series.orElseThrow().values("mohs"))
                    .containsExactly(0, 3.1f, 3.1f, 3.1f);
              });
      List<Optional<Series>> others =
          results.series(List.of(new Vec3(0, -1, 0.5), new Vec3(0, 0.04, 0.5)), workers);
      assertThat(others.get(0)).isEmpty();
      assertThat(others.get(1).orElseThrow().values("mohs")).containsExactly(0, 1, 1, 1);
    }
  }

  @Test
  void probesTableHasARowForEachYearAndKeepsNamesAsText() throws IOException {
    String probes = "<probe name='=a,b' position='0 0 0.5'/><probe name='lost' position='0 9 9'/>";
    Results results = run(scene(SCENE + probes).set("scene.years=1.5"));
    assertThat(Files.readAllLines(out().resolve("probes.csv")))
        .containsExactly(
            "probe,year,age,mohs", "\"'=a,b\",0,0,0", "\"'=a,b\",1,1,3.1", "\"'=a,b\",1.5,1.5,3.1");
    assertThat(results.warnings()).anyMatch(sentence -> sentence.contains("\"lost\" is not near"));
  }

  @ParameterizedTest
  @CsvSource({"mine.scene", "run.scene"})
  void sceneInTheResultFolderOutlivesItsRuns(String name) throws IOException {
    String text = Samples.text("<box material='limestone'/><solver type='clock'/>");
    Path file = Files.writeString(Files.createDirectory(out()).resolve(name), text);
    run(Draft.load(file, Samples.catalogue()), Job.Outputs.ALL);
    run(Draft.load(file, Samples.catalogue()).set("scene.seed=2").rough());
    assertThat(file).hasContent(text);
  }

  @Test
  void runOfTheRecordInTheStateIsRefused() throws IOException {
    run(Samples.box("<solver type='clock'/>"));
    Draft record = Draft.load(out().resolve("state/run.scene"), Samples.catalogue());
    assertThatThrownBy(() -> run(record)).hasMessageContaining("would replace it");
  }
}
