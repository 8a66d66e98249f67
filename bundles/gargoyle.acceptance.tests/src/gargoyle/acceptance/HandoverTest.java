package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.engine.Job;
import gargoyle.engine.Results;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Library;
import gargoyle.geometry.Workers;
import gargoyle.model.Nodes;
import gargoyle.model.scene.SceneFactory;
import gargoyle.report.Findings;
import gargoyle.report.Unconfirmed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an architect does between a run and handing its report to a client. */
class HandoverTest {

  /** A galvanised box on a coast, with a stair shut inside it. */
  private static final String BODY =
      """
      <site terrain='coast'/>
      <material name='thin' type='galvanised-steel'>
        <properties type='corrodible' zinc='1' source='Sheet &lt;K12> of ours'/>
      </material>
      <box name='shed' size='2 2 2' material='glass'/>
      <box name='steps' position='0 0 0.5' material='glass'/>
      <zone name='outer-skin' parts='shed' material='thin' guess='its name'/>
      <zone name='stair' parts='steps' material='copper' guess='its colour'/>
      <solver type='corrosion'/>
      """;

  @TempDir Path folder;

  @Test
  void reportAnswersFirstAndAGuessIsConfirmedWithoutAnotherRun() throws IOException {
    Path file = SceneFile.of(folder, "texel-size='0.5' years='2'", BODY).file();
    Path out = folder.resolve("out");
    try (Workers workers = new Workers(1)) {
      Job job = Jobs.on(workers);
      job.run(job.scene(file), out, new Job.Outputs(false, List.of(), false, false, false, true));
      Results results = Results.open(out);
      Findings findings = results.findings().orElseThrow();
      int category = results.metrics().get("corrosion.zinc.category").intValue();

      assertThat(out.resolve("report.html"))
          .content()
          .contains("The first damage to expect is loss of the zinc coating, on the outer skin")
          .contains("category C" + category, "the material itself", "small for the grid")
          .contains("Sheet &lt;K12&gt; of ours", Unconfirmed.NOTE)
          .doesNotContain("stair", "µm of copper", "--set");
      assertThat(results.isOf(job.scene(file).set("outer-skin.material=thin"))).isTrue();
      assertThat(
              Unconfirmed.less(
                  findings, job.scene(file).set("outer-skin.material=zinc").cover("").confirmed()))
          .isEqualTo(findings);
      Findings confirmed =
          Unconfirmed.less(
              findings, job.scene(file).set("outer-skin.material=thin").cover("").confirmed());
      assertThat(confirmed.guesses()).isEmpty();
      assertThat(confirmed.verdicts()).noneMatch(each -> each.notes().contains(Unconfirmed.NOTE));
    }
  }

  @Test
  void savesToOneLibraryAtTheSameTimeLoseNothing() {
    Catalogue catalogue = new Catalogue(RegistryFactory.getRegistry());
    Path file = folder.resolve("office.materials");
    List<String> ids = List.of("brick", "oak", "slate", "zinc", "glass", "marble");
    try (Workers workers = new Workers(3)) {
      workers.ranges(
          ids.size(),
          1,
          (index, end) -> {
            try {
              Library.open(file, catalogue)
                  .save(
                      Nodes.material(SceneFactory.eINSTANCE.createScene(), ids.get(index), ""),
                      file);
            } catch (IOException unwritten) {
              throw new UncheckedIOException(unwritten);
            }
          });
    }

    assertThat(Library.load(file, catalogue).names()).containsExactlyInAnyOrderElementsOf(ids);
  }
}
