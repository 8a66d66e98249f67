package gargoyle.acceptance;

import static gargoyle.acceptance.DepositScene.plate;
import static gargoyle.acceptance.Weathered.WALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.Colour;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Pigment;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import gargoyle.engine.Job;
import gargoyle.engine.Outcome;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.simulate.Weathering;
import gargoyle.engine.store.StoredRun;
import gargoyle.geometry.Workers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Deposits in stored results, and as other solvers meet them. */
class DepositStateTest {

  private static final String MIXED = WALL + plate(-0.4, "iron") + plate(0.4, "limestone");
  private static final String SOOT =
      "<deposit colour='#102030' hiding='5'><uniform coat='4'/><directional rate='2'/></deposit>";

  @TempDir Path folder;

  private Path store(String body, String deposits) throws IOException {
    Path out = folder.resolve("out");
    try (Workers workers = new Workers(2)) {
      Job job = Jobs.on(workers);
      Path scene = new DepositScene(folder, 2, body, deposits).file();
      job.run(job.scene(scene), out, Job.Outputs.STATE_ONLY);
    }
    return out;
  }

  private static Weathering finished(Plan plan, Outcome on, Workers workers, Path... checkpoints) {
    Weathering run = new Weathering(plan, on.surface(), on.materialOf(), workers, Listener.SILENT);
    for (Path checkpoint : checkpoints) {
      new StoredRun(checkpoint).restore(run);
    }
    while (!run.isFinished()) {
      run.step();
    }
    return run;
  }

  @Test
  void stopAndResumeEqualsAnUnbrokenRun() throws IOException {
    Path out = store(MIXED, SOOT);
    Outcome unbroken = new DepositScene(folder, 4.5, MIXED, SOOT).run().outcome();
    try (Workers workers = new Workers(1)) {
      Weathering resumed = finished(unbroken.plan(), unbroken, workers, out);

      assertThat(resumed.metrics()).isEqualTo(unbroken.metrics());
      for (Layer layer : unbroken.layers().all()) {
        assertThat(resumed.layers().get(layer.key()).toArray())
            .as(layer.key().id())
            .isEqualTo(layer.toArray());
      }
    }
    assertThat(new StoredRun(out).keys())
        .filteredOn(key -> key.id().equals("deposit.soot"))
        .singleElement()
        .satisfies(
            key -> assertThat(key.pigment()).hasValue(new Pigment(Colour.parse("#102030"), 5)));
  }

  @Test
  void cleaningKeepsTheBalanceStartsTheDepositsAfreshAndResumesExactly() throws IOException {
    String cleaned = MIXED + "<zone min-height='0.75' clean-every='2'/>";
    Path out = store(cleaned, "");
    Weathered first = new DepositScene(folder, 1, cleaned, "").run();
    Weathered third = new DepositScene(folder, 3, cleaned, "").run();
    IntPredicate above = texel -> first.surface().position(texel).z() > 0.8;
    IntPredicate below = texel -> first.surface().position(texel).z() < 0.7;

    // Nothing runs down onto the top from what is left dirty, so its third year is as its first.
    for (String id : List.of("dirt", "deposit.rust")) {
      assertThat(third.total(id, above))
          .as(id)
          .isPositive()
          .isCloseTo(first.total(id, above), withinPercentage(0.1));
    }
    assertThat(third.total("dirt", below)).isGreaterThan(1.3 * first.total("dirt", below));
    assertThat(third.metric("flow.deposit-error")).isLessThan(1e-5);
    try (Workers workers = new Workers(1)) {
      Weathering resumed = finished(third.outcome().plan(), third.outcome(), workers, out);

      assertThat(resumed.metrics()).isEqualTo(third.outcome().metrics());
      for (Layer layer : third.outcome().layers().all()) {
        assertThat(resumed.layers().get(layer.key()).toArray()).isEqualTo(layer.toArray());
      }
    }
  }

  @Test
  void checkpointThatEndsAfterTheDirtRestores() throws IOException {
    Path out = store(WALL, "");
    Path file = out.resolve("state/checkpoint.bin");
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
    // The solver's state is last, after its length. It ends in the count of the other deposits,
    // a byte that says it has followed no height, and 16 bytes for the dirt that lies there.
    int length = 0;
    while (bytes.getInt(length) != bytes.limit() - length - 4) {
      length++;
    }
    bytes.putInt(length, bytes.getInt(length) - 21);
    Files.write(file, Arrays.copyOf(bytes.array(), bytes.limit() - 21));
    Outcome unbroken = new DepositScene(folder, 4, WALL, SOOT).run().outcome();
    try (Workers workers = new Workers(1)) {
      Weathering resumed = finished(unbroken.plan(), unbroken, workers, out);

      assertThat(resumed.layers().get(CommonLayers.DIRT).toArray())
          .isEqualTo(unbroken.layers().get(CommonLayers.DIRT).toArray());
      assertThat(resumed.metrics().get("flow.deposit-error")).isLessThan(1e-5);
    }
  }

  /** Sets free 3 g/m² of rust a year, with nothing but the API. */
  private static final class Corroder implements Solver<Record> {

    private static final LayerKey SOURCE = CommonLayers.depositSource("rust");

    @Override
    public Wiring wiring(Record parameters) {
      return Wiring.NONE.reads(CommonLayers.RUNOFF).addsTo(SOURCE);
    }

    @Override
    public Simulation start(Record parameters, Run run) {
      return step -> step.write(SOURCE).fill(3);
    }
  }

  @Test
  void otherSolversFeedADepositThroughTheSumOfItsSourceLayerAYearLater() {
    Weathered unfed = new DepositScene(folder, 3, WALL, "<deposit substance='rust'/>").run();
    Plan fed =
        Guests.join(
            unfed.outcome().plan(), 3, Corroder.SOURCE, List.of(new Corroder(), new Corroder()));
    double area = unfed.total("dirt", texel -> true) / unfed.mean("dirt");
    try (Workers workers = new Workers(1)) {
      Weathering run = finished(fed, unfed.outcome(), workers);

      assertThat(unfed.mean("deposit.rust")).isZero();
      assertThat(run.metrics().get("flow.laid.rust"))
          .isCloseTo(2 * 3 * 2 * area, withinPercentage(0.01));
      assertThat(run.metrics().get("flow.deposit-error")).isLessThan(1e-5);
    }
  }
}
