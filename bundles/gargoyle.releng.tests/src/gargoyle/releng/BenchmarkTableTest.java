package gargoyle.releng;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.fixtures.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchmarkTableTest {

  @TempDir Path folder;

  @Test
  void eachFigureIsJudgedAgainstItsTarget() throws IOException {
    Outcome outcome =
        table(
            """
            {
              "texels" : 2500000,
              "seconds" : { "surface" : 4.5, "simulate" : 31.0, "export" : 1.0E-4 },
              "layers" : { "dirt" : { "mean" : 0.2 } }
            }
            """);

    assertThat(outcome.out().replaceAll(" +", " ").lines())
        .containsSequence(
            "texels 2.50 million 2 million or more met",
            "surface 4.5 s",
            "simulate 31.0 s about 20 s MISSED",
            "export 0.0 s",
            "in all 58.0 s about 60 s met",
            "peak memory 1.02 GB under 2 GB met");
  }

  @Test
  void summaryWithoutTimesIsAnError() throws IOException {
    Outcome outcome = table("{\"texels\": 1}");

    assertThat(outcome.status()).isOne();
    assertThat(outcome.err()).contains("seconds");
  }

  @Test
  void workbenchFiguresAreJudgedOrElseSaidToBeAbsent() throws IOException {
    Outcome outcome =
        Outcome.of(
            Map.of("SCRIPT", Repository.root().resolve("releng/bench/workbench.sh").toString()),
            List.of(
                "bash",
                "-c",
                "source \"$SCRIPT\"; print_workbench_benchmark 4.2 9.5;"
                    + " print_workbench_benchmark 12.0 'No data.'"));

    assertThat(outcome.out().replaceAll(" +", " ").lines())
        .containsSubsequence(
            "window up 4.2 s about 5 s met",
            "orbit Igea 9.5 frames/s 15 or more MISSED",
            "window up 12.0 s about 5 s MISSED",
            "orbit Igea absent 15 or more No data.");
  }

  @Test
  void cathedralIsJudgedByItsRatioOfTimesAndItsMemory() throws IOException {
    Outcome outcome =
        script(
            "print_cathedral_benchmark '600000 400000 10 15 1 500000'"
                + " '6000000 4000000 125 150 10 5000000'");

    assertThat(outcome.out().replaceAll(" +", " ").lines())
        .containsSequence(
            "triangles 0.60 million 6.00 million 10.0 6 million or more met",
            "texels 0.40 million 4.00 million 10.0",
            "in all 10.0 s 125.0 s 12.5 at most 12 times MISSED",
            "processor 16.0 s 160.0 s 10.0",
            "peak memory 0.51 GB 5.12 GB 10.0 under 8 GB met");
  }

  @Test
  void largeCathedralRepeatsTheBaysAndNothingElse() throws IOException {
    String scene = script("cathedral_scene 10").out().replaceAll("\\s+", " ");

    assertThat(scene)
        .containsOnlyOnce("<repeat count=\"10\" offset=\"0 24 0\"> <repeat name=\"bays\"")
        .containsOnlyOnce("</repeat> </repeat> <box name=\"pavement\"");
  }

  @Test
  void ratioAboveOneIsInOurFavourAndAnAbsentPeerIsSaidToBe() throws IOException {
    String figures =
        "compare rays 3 4 million Embree 0.7; compare render 8 6 s Cycles 1;"
            + " compare cloth 150 '' steps Blender 3;";

    assertThat(
            script(figures + "print_comparisons")
                .out()
                .replaceAll(" +", " ")
                .lines()
                .map(String::strip))
        .containsSequence(
            "rays 3.00 4.00 million Embree 0.75 0.7 met",
            "render 8.00 6.00 s Cycles 0.75 1 MISSED",
            "cloth 150.00 absent steps Blender 3");
    assertThat(script(figures + "comparisons_as_json").out())
        .isEqualToIgnoringWhitespace(
            """
            { "rays": { "ours": 3, "peer": 4, "ratio": 0.75 },
              "render": { "ours": 8, "peer": 6, "ratio": 0.75 },
              "cloth": { "ours": 150, "peer": null, "ratio": null } }
            """);
  }

  @Test
  void unknownBenchmarkIsRefusedBeforeAnythingIsBuilt() throws IOException {
    String build = Repository.root().resolve("releng/build").toString();
    Outcome outcome = Outcome.of(Map.of(), List.of(build, "bench", "facade", "chapel"));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("no benchmark \"chapel\"");
  }

  private static Outcome script(String command) throws IOException {
    return Outcome.of(
        Map.of("root", Repository.root().toString()),
        List.of(
            "bash",
            "-c",
            "cd \"$root/releng\"; source lib/bench.sh; source bench/cathedral.sh; " + command));
  }

  private Outcome table(String summary) throws IOException {
    Path file = Files.writeString(folder.resolve("summary.json"), summary);
    Path script = Repository.root().resolve("releng/bench/facade.sh");
    return Outcome.of(
        Map.of("SCRIPT", script.toString(), "SUMMARY", file.toString()),
        List.of("bash", "-c", "source \"$SCRIPT\" && print_benchmark \"$SUMMARY\" 58 1000000"));
  }

  @Test
  void clothIsJudgedByItsLaterLiftsAndBesideBlenderIfThatIsThere() throws IOException {
    Outcome outcome =
        Outcome.of(
            Map.of("SCRIPT", Repository.root().resolve("releng/bench/cloth.sh").toString()),
            List.of(
                "bash",
                "-c",
                "source \"$SCRIPT\"; print_cloth_benchmark 4 10 3; print_cloth_benchmark 4 12 ''"));

    assertThat(outcome.out().replaceAll(" +", " ").lines().map(String::strip))
        .containsSubsequence(
            "first lift 60 steps/s",
            "later lifts 160 steps/s 128 steps/s met",
            "beside Blender 2.0 times 3 times MISSED",
            "later lifts 120 steps/s 128 steps/s MISSED",
            "Blender absent Install the package blender.");
  }
}
