package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.Layers;
import gargoyle.cli.Cli;
import gargoyle.engine.Job;
import gargoyle.engine.Results;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Listener;
import gargoyle.fixtures.Repository;
import gargoyle.geometry.Workers;
import gargoyle.model.Problems;
import gargoyle.study.Study;
import gargoyle.study.cases.Brief;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyTest {

  private static final String WALL =
      """
      <scene format="1" years="1" texel-size="0.25">
        <box name="wall" size="2 0.3 2" material="brick"/>
        <mesh name="hood" file="hood.obj" up="z" unit="m" material="zinc" enabled="false"/>
        <solver type="exposure" rays="4"/>
        <view name="front" long-side="24"><renderer type="false-colour" layer="sun"/></view>
        %s
      </scene>
      """;

  private static final String HOOD = "v -1 -0.9 2\nv 1 -0.9 2\nv 1 0 2\nv -1 0 2\nf 1 2 3 4\n";

  private record Result(int status, String out, String err) {}

  @TempDir Path folder;

  private static Catalogue catalogue() {
    return new Catalogue(RegistryFactory.getRegistry());
  }

  private static Result gargoyle(List<String> arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Cli.run(
            arguments.toArray(String[]::new),
            new PrintStream(out, true, StandardCharsets.UTF_8),
            new PrintStream(err, true, StandardCharsets.UTF_8),
            catalogue());
    return new Result(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  private Result study(Path scene, String options) {
    List<String> words =
        new ArrayList<>(List.of("study", scene.toString(), "--out", out().toString()));
    words.addAll(options.isEmpty() ? List.of() : List.of(options.split(" ")));
    return gargoyle(words);
  }

  private Path out() {
    return folder.resolve("study");
  }

  private Path wall(String study) throws IOException {
    if (!Files.exists(folder.resolve("hood.obj"))) {
      Files.writeString(folder.resolve("hood.obj"), HOOD);
    }
    return Files.writeString(folder.resolve("wall.scene"), WALL.formatted(study));
  }

  private static String option(String name, String parameter, String value) {
    return "<option name='%s'><change parameter='%s' value='%s'/></option>"
        .formatted(name, parameter, value);
  }

  private List<CSVRecord> rows() throws IOException {
    CSVFormat titled = CSVFormat.RFC4180.builder().setHeader().get();
    try (Reader in = Files.newBufferedReader(out().resolve("results.csv"))) {
      return titled.parse(in).getRecords();
    }
  }

  private List<String> column(String title) throws IOException {
    return rows().stream().map(row -> row.get(title)).toList();
  }

  private List<Double> figures(String title) throws IOException {
    return column(title).stream().map(Double::valueOf).toList();
  }

  private static Path example(String name) {
    return Repository.root().resolve("examples/" + name + ".scene");
  }

  @Test
  void drivingRainOnTheWallFallsAsTheEavesGrow() throws IOException {
    Result result =
        study(
            example("eaves"),
            "--texel 0.2 --years 1 --no-render --set moisture.groups=20 --set moisture.checks=0");

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(column("overhang")).containsExactly("0.15", "0.6", "1.2", "0.15", "0.6", "1.2");
    assertThat(column("base")).containsExactly("true", "false", "false", "false", "false", "false");
    List<Double> rain = figures("driving rain on the wall");
    assertThat(rain.get(1)).isLessThan(0.8 * rain.get(0));
    assertThat(rain.get(2)).isLessThan(0.8 * rain.get(1)).isPositive();
    assertThat(rain.subList(3, 6))
        .as("rain does not care for the species")
        .isEqualTo(rain.subList(0, 3));
    assertThat(result.err()).contains("laid out 3 times and exposure was worked out 3 times");
    assertThat(out().resolve("report.html"))
        .content()
        .contains("Overhang (m)", "<polyline", "no design is");
  }

  @Test
  void dripKeepsWaterOffTheWallBeneathASill() throws IOException {
    Result result =
        study(example("sills"), "--texel 0.04 --years 1 --no-render --set flow.drops=10000");

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(column("option"))
        .containsExactly("base", "base", "base", "no drip", "no drip", "no drip");
    List<Double> litres = figures("water on the wall beneath");
    for (int projection = 0; projection < 3; projection++) {
      assertThat(litres.get(projection)).isPositive().isLessThan(0.9 * litres.get(3 + projection));
    }
  }

  @Test
  void caseOnSharedGroundworkEqualsARunOfItsOwn() throws IOException {
    Path scene =
        wall(
            "<solver type='flow' drops='1000'/><seeds count='2'/>"
                + option("wet", "site.climate", "oceanic")
                + option("stone", "wall.material", "limestone"));
    Result result = study(scene, "--no-render");
    assertThat(result.err()).contains("laid out once and exposure was worked out twice");
    assertThat(column("seed")).containsExactly("1", "2", "1", "2", "1", "2");

    Path alone = folder.resolve("alone");
    try (Workers workers = new Workers(1)) {
      Job job = new Job(catalogue(), workers, Listener.SILENT);
      Draft stone = job.scene(scene).set("wall.material=limestone").set("scene.seed=2");
      job.run(stone, alone, Job.Outputs.STATE_ONLY);
    }
    Layers own = Results.open(alone).layers(1);
    Layers shared = Results.open(out().resolve(column("folder").get(5))).layers(1);
    assertThat(own.all()).hasSizeGreaterThan(5);
    for (Layer layer : own.all()) {
      assertThat(shared.get(layer.key()).toArray()).as(layer.key().id()).isEqualTo(layer.toArray());
    }
  }

  @Test
  void onlyCasesWhoseInputsOrBundlesChangedAreRedone() throws IOException {
    Files.createSymbolicLink(out(), Files.createDirectories(folder.resolve("far/down/below")));
    String hooded = option("hooded", "hood.enabled", "true");
    assertThat(study(wall(hooded + option("tall", "wall.size.z", "3")), "").err())
        .contains("with 3 to run");
    List<Double> before = figures("driving-rain:mean");

    String renamed = hooded + option("high", "wall.size.z", "3") + "<measure layer='sun'/>";
    assertThat(study(wall(renamed), "--set front.bearing=90").err()).contains("with 0 to run");
    assertThat(figures("driving-rain:mean")).isEqualTo(before);
    assertThat(column("folder").get(2)).startsWith("cases/high-");

    Files.writeString(folder.resolve("hood.obj"), HOOD.replace("0.9", "0.4"));
    assertThat(study(wall(renamed), "").err()).contains("Case 1 of 1: hooded");

    Path summary = out().resolve(column("folder").get(2)).resolve("summary.json");
    Files.writeString(
        summary, Files.readString(summary).replaceFirst("(\"bundles\" ?: ?\")", "$1old"));
    assertThat(study(wall(renamed), "").err()).contains("Case 1 of 1: high");
  }

  @Test
  void stoppedStudyGoesOnWithTheCasesThatAreLeft() throws IOException {
    Path scene = wall("<sweep parameter='site.north' from='0' to='90' count='3'/>");
    try (Workers workers = new Workers(1)) {
      Listener stopper =
          new Listener() {
            @Override
            public void progress(String task, double share) {
              if (task.startsWith("Case 2")) {
                workers.cancel();
              }
            }
          };
      Brief brief = new Brief(Draft.load(scene, catalogue()), false);
      Study stopped = new Study(brief, out(), catalogue(), workers, stopper);
      assertThatExceptionOfType(CancellationException.class)
          .isThrownBy(() -> stopped.run(new Study.Pictures(false, List.of())));
    }

    assertThat(study(scene, "").err()).contains("with 2 to run", "laid out 0 times");
    assertThat(column("status")).containsExactly("done", "done", "done");
    assertThat(out().resolve("shared")).doesNotExist();
  }

  @Test
  void failedCaseIsReportedAndTheRestAreRunWithTheirNamesAsText() throws IOException {
    Result result =
        study(
            wall(
                option("lost", "site.weather", "nowhere.epw")
                    + option("=1+1&lt;b>", "site.north", "-90")),
            "");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("The case \"lost\" failed", "nowhere.epw");
    assertThat(column("status")).containsExactly("done", "failed", "done");
    assertThat(column("error").get(1)).contains("nowhere.epw");
    assertThat(column("case").get(2)).isEqualTo("'=1+1<b>");
    assertThat(out().resolve("report.html"))
        .content()
        .contains("One case has no result", "1+1&lt;b&gt;", "data:image/jpeg")
        .doesNotContain("1+1<b>");
  }

  @Test
  void materialThatNoModelCoversIsNotAssessedAndNeverBetter() throws IOException {
    Path scene =
        wall(
            "<solver type='corrosion'/><box name='post' position='3 0 0' material='steel'/>"
                + option("glass", "post.material", "glass")
                + option("coast", "site.chloride-deposition", "300"));
    Result result = study(scene, "--years 3");

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(column("corrosion.depth:against-base"))
        .containsExactly("base", "not assessed", "worse");
    assertThat(column("corrosion.depth:worst").get(1)).isEmpty();
    assertThat(out().resolve("report.html"))
        .content()
        .containsSubsequence("What was not assessed", "brick");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "<measure layer='sun'/>|nothing to compare",
        "<option name='a'/>|line 6: The option \"a\" changes nothing",
        "<option name='a'><change parameter='wal.size' value='1 1 1'/></option>|\"wall\"",
        "<option name='a'><change parameter='wall.size.y' value='deep'/></option>|deep",
        "<sweep parameter='wall.material.x' values='1; 2'/>|is no vector",
        "<sweep parameter='wall.material' values='pine, oak'/>|semicolons",
        "<sweep parameter='site.north' from='0' to='9' logarithmic='true'/>|above 0",
        "<sweep parameter='site.north' from='0' to='9' count='200'/><seeds count='51'/>|10200"
            + " cases",
        "<sweep parameter='site.north' values='1; 2'/><sweep parameter='site:site.north' values='3;"
            + " 4'/>|one place",
        "<seeds/><measure layer='sun' zone='south'/>|zone that the scene lacks"
      })
  void mistakeInAStudyStopsItAtOnceAndNoOrdinaryRun(String study, String words) throws IOException {
    Path scene = wall(study);
    Result result = study(scene, "");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains("wall.scene", words);
    assertThat(out()).doesNotExist();
    assertThat(Draft.load(scene, catalogue()).plan(new Problems(scene))).isPresent();
  }

  @Test
  void sweepOfTheClimateKeepsWhatAnOptionSetsForTheSite() throws IOException {
    Path scene =
        wall(
            option("wet", "site.annual-rain", "750")
                + "<sweep parameter='site.climate' values='temperate; desert'/>");
    study(scene, "--years 0 --no-render");

    assertThat(out().resolve(column("folder").get(3)).resolve("run.scene"))
        .content()
        .contains("climate=\"desert\"", "annual-rain=\"750\"");
  }

  @Test
  void studyDoesNotReplaceTheResultsOfARun() throws IOException {
    Path scene = wall("<seeds/>");
    gargoyle(List.of("run", scene.toString(), "--draft", "--out", out().toString()));

    assertThat(study(scene, "").err()).contains("results of a run");
    assertThat(out().resolve("summary.json")).exists();
  }
}
