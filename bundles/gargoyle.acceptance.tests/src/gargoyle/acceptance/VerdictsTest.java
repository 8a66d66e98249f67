package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.layer.Assessment;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Driver;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Wetting;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Step;
import gargoyle.api.solver.Wiring;
import gargoyle.engine.Job;
import gargoyle.engine.Results;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.simulate.Weathering;
import gargoyle.engine.verdict.Assessor;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.model.Problems;
import gargoyle.report.Cover;
import gargoyle.report.Findings;
import gargoyle.report.Phrases;
import gargoyle.report.Report;
import gargoyle.report.Unconfirmed;
import gargoyle.report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A lab's layer, with a closed form, on its way to verdicts and into the report. */
class VerdictsTest {

  private static final String NAME = "<b>&=1+1";

  private static final Assessment LICHEN =
      Assessment.of(
              "Lichen <i>",
              Assessment.Concern.INTEGRITY,
              new Assessment.Basis("Our paper.", "Any wall.", "None."))
          .withBand(0, "thin")
          .withBand(15, "thick")
          .withCause("It grows.", "Scrub it.", Driver.RAIN, Driver.SHADE)
          .forMaterials(Wetting.class, material -> material.absorption() > 0);

  private static final Assessment.Limit LIMIT = new Assessment.Limit(6, "a crust", "Our paper", 2);

  /** A cube of 2 m, whose lower quarter is a zone, beside a block of glass. */
  private static final String BODY =
      """
      <site north='90' wind-from='180'/>
      <box name='&lt;b>&amp;=1+1' size='2 2 2' material='brick'/>
      <box name='=pane' position='9 9 0' material='glass'/>
      <plane width='50' depth='50' material='ground' context='true'/>
      <zone name='=plinth' parts='*1+1' max-height='0.5' material='limestone' guess='its name'/>
      <zone name='fine' parts='=pane' texel-size='0.1'/>
      <solver type='exposure' rays='8' wall-factor='0.5'/>
      """;

  /** How much a texel gains in a year. */
  private interface Rate {
    double at(Surface surface, Step step, int texel);
  }

  @TempDir Path folder;

  private Findings assess(Assessment assessment, Rate rate) {
    LayerKey key = LayerKey.of("lichen", "mm", "Its thickness.").withAssessment(assessment);
    Solver<Record> lab =
        new Solver<>() {
          @Override
          public Wiring wiring(Record parameters) {
            return Wiring.NONE.reads(CommonLayers.RAIN).writes(key);
          }

          @Override
          public Simulation start(Record parameters, Run run) {
            run.flag(key, "The site is too cold for it.");
            return step -> {
              MutableLayer layer = step.write(key);
              step.forEachTexel(texel -> layer.add(texel, rate.at(run.surface(), step, texel)));
            };
          }
        };
    try (Workers workers = new Workers(2)) {
      Job job = Jobs.on(workers);
      Path file = SceneFile.of(folder, "texel-size='0.05'", BODY).file();
      Job.Checked checked = job.check(job.scene(file), new Problems(file)).orElseThrow();
      Plan plan = Guests.join(checked.plan(), 10, key, List.of(lab));
      Surface surface = checked.assembly().surface(plan.texels(), workers);
      Journal journal = new Journal(Listener.SILENT);
      Weathering run =
          new Weathering(plan, surface, checked.assembly().materialOf(), workers, journal);
      Assessor assessor = new Assessor(plan, checked.assembly(), surface, workers);
      assessor.take(0, run.layers());
      while (!run.isFinished()) {
        run.step();
        assessor.take(run.elapsed(), run.layers());
      }
      return assessor.findings(run, journal);
    }
  }

  private static Verdict find(Findings findings, String material, String orientation) {
    return findings.verdicts().stream()
        .filter(each -> each.place().material().equals(material))
        .filter(each -> each.place().orientation().equals(orientation))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void yearsAndAreaPastTheLimitFollowFromAGrowthThatRisesWithHeight() {
    Findings findings = assess(LICHEN.withLimit(LIMIT), (surface, step, texel) -> surface.z(texel));
    Verdict wall = find(findings, "brick", "facing north");
    assertThat(wall.status()).isEqualTo(Verdict.Status.REACHED);
    assertThat(wall.place().area()).isCloseTo(3, withinPercentage(1));
    assertThat(wall.measure().years()).isCloseTo(6 / 1.985, withinPercentage(1));
    assertThat(wall.measure().affected()).isCloseTo(2 * (2 - 0.6), withinPercentage(3));
    assertThat(wall.measure().typical()).isCloseTo(12.5, withinPercentage(3));
    assertThat(wall.band()).isEqualTo("thick");
    assertThat(new Phrases(findings, wall).range()).isEqualTo("1 to 7");
    // North is along +X.
    assertThat(wall.spot().position().x()).isCloseTo(1, within(1e-3));
    assertThat(wall.spot().position().z()).isGreaterThan(1.9);

    Verdict plinth = find(findings, "limestone", "facing north");
    assertThat(plinth.place().zone()).isEqualTo("=plinth");
    assertThat(plinth.status()).isEqualTo(Verdict.Status.NOT_REACHED);
    assertThat(new Phrases(findings, plinth).range()).isEqualTo("over 5");
    assertThat(plinth.notes()).containsExactly("The material is an unconfirmed guess.");
    assertThat(wall.notes()).isEmpty();
    assertThat(findings.topics().get(0).flags()).containsExactly("The site is too cold for it.");
  }

  @Test
  void materialOutsideTheModelIsNotAssessedHoweverItsLayerStands() {
    Findings findings = assess(LICHEN.withLimit(LIMIT), (surface, step, texel) -> 0);
    Verdict glass = find(findings, "glass", "all faces");
    assertThat(glass.status()).isEqualTo(Verdict.Status.NOT_ASSESSED);
    assertThat(glass.place().zone()).isEmpty();
    assertThat(new Phrases(findings, glass).outcome()).isEqualTo("Not assessed");
    assertThat(new Phrases(findings, glass).range()).isEmpty();
  }

  @Test
  void patchOfUnderAHundredthIsNeverCalledAllClear() throws IOException {
    Vec3 leak = new Vec3(1, 0, 1);
    Findings findings =
        assess(
            LICHEN.withLimit(LIMIT),
            (surface, step, texel) -> surface.position(texel).minus(leak).length() < 0.05 ? 5 : 0);
    Verdict wall = find(findings, "brick", "facing north");
    assertThat(wall.measure().affected()).isCloseTo(0.01, withinPercentage(25));
    assertThat(new Phrases(findings, wall).outcome()).isEqualTo("Reached only in patches");
    try (Workers workers = new Workers(1)) {
      Report.html(
          findings, new Cover("", "", "", ""), Optional.empty(), folder.resolve("a.html"), workers);
    }
    assertThat(folder.resolve("a.html"))
        .content()
        .contains("reached only in small patches")
        .doesNotContain("nothing that was assessed");
  }

  @Test
  void withNoLimitPlacesAreRankedWithTheirCauseAndNoYears() {
    Findings findings =
        assess(LICHEN, (surface, step, texel) -> step.read(CommonLayers.RAIN).get(texel));
    List<Verdict> ranked = findings.assessed(findings.topics().get(0));
    assertThat(ranked.get(0).place().orientation()).isEqualTo("level");
    assertThat(ranked.get(0).spot().causes()).containsExactly("much rain");
    assertThat(find(findings, "brick", "facing south").rank())
        .isEqualTo(find(findings, "limestone", "facing south").rank())
        .isEqualTo(2);
    assertThat(find(findings, "brick", "facing north").spot().causes()).doesNotContain("much rain");
    assertThat(ranked)
        .allSatisfy(each -> assertThat(new Phrases(findings, each).range()).isEmpty());
  }

  @Test
  void labsLayerIsInTheReportAndUsersTextStaysText() throws IOException {
    Findings findings = assess(LICHEN.withLimit(LIMIT), (surface, step, texel) -> surface.z(texel));
    Cover cover = new Cover("</title><script>", "\"A\" & B", "{{scope}}", "<img src=x>");
    try (Workers workers = new Workers(1)) {
      Report.html(findings, cover, Optional.empty(), folder.resolve("a.html"), workers);
    }
    assertThat(Files.readString(folder.resolve("a.html")))
        .contains("Lichen &lt;i&gt;", "A crust, in 1 to 6 years", "Our paper", "too cold for it")
        .contains("&lt;b&gt;&amp;&#x3D;1+1", "{{scope}}", "Not assessed:</b> glass")
        .contains("Unconfirmed guess: &quot;&#x3D;plinth&quot; is limestone, from its name.")
        .doesNotContain("<script", "<img src=x", "<i>", NAME, folder.toString());
    Report.csv(findings, folder.resolve("a.csv"));
    List<String> rows = Files.readAllLines(folder.resolve("a.csv"));
    assertThat(rows).hasSize(1 + findings.verdicts().size());
    assertThat(rows.get(1)).contains("," + NAME + ",");
    assertThat(rows)
        .anyMatch(row -> row.contains(",'=plinth,"))
        .noneMatch(row -> row.contains(",="));
  }

  @Test
  void runWritesOnePageThatNeedsNoOtherFileAndCanBeWrittenAgain() throws IOException {
    String view = "<solver type='flow' drops='2000'/><view name='a' width='90' height='60'/>";
    Path file = SceneFile.of(folder, "texel-size='0.1' years='3' author='Ann'", BODY + view).file();
    Path out = folder.resolve("out");
    try (Workers workers = new Workers(2)) {
      Job job = Jobs.on(workers);
      job.run(job.scene(file), out, new Job.Outputs(true, List.of(), false, false, false, true));
      String page = Files.readString(out.resolve("report.html"));
      assertThat(page)
          .contains(
              "<h1>a</h1>", "Ann", "Staining", "qualitative", "After 2 years", "From the north");
      assertThat(
              Pattern.compile("(?:src|href)=\"(.{5})")
                  .matcher(page)
                  .results()
                  .map(found -> found.group(1)))
          .hasSize(1 + 4 + 2 * 5)
          .containsOnly("data:");
      String table = Files.readString(out.resolve("verdicts.csv"));

      Results results = Results.open(out);
      assertThat(results.isOf(job.scene(file).set("scene.recommendation=Use slate."))).isTrue();
      Path saved = out.resolve("run.scene");
      Files.writeString(saved, Files.readString(saved).replace("guess=\"its name\"", ""));
      job.report(out, List.of(), List.of("scene.recommendation=Use slate."));
      assertThat(out.resolve("report.html")).content().contains("Use slate.", "<h1>a</h1>");
      assertThat(table).contains(Unconfirmed.NOTE);
      assertThat(out.resolve("verdicts.csv")).hasContent(table.replace(" " + Unconfirmed.NOTE, ""));
      assertThat(out.resolve("views/a.png")).exists();
    }
  }
}
