package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import gargoyle.engine.Outcome;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.simulate.Weathering;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Water on a wall that another solver builds up or wears away, through the layer of height. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HeightTest {

  /** Adds so many metres a year at each place. */
  private record Builder(ToDoubleFunction<Vec3> rate) implements Solver<Record> {

    @Override
    public Wiring wiring(Record parameters) {
      return Wiring.NONE.addsTo(CommonLayers.HEIGHT);
    }

    @Override
    public Simulation start(Record parameters, Run run) {
      return step -> {
        MutableLayer height = step.write(CommonLayers.HEIGHT);
        double years = step.elapsed() + step.years();
        step.forEachTexel(
            t -> height.set(t, years * rate.applyAsDouble(run.surface().position(t))));
      };
    }
  }

  private final Workers workers = new Workers(2);
  private Outcome flat;

  @BeforeAll
  void pourOnAFlatWall(@TempDir Path folder) {
    String pipe = "<source position='0 0 1.4' width='0.01' litres='10000'/>";
    flat = Poured.of(folder, 0.0125, Poured.DRY + Poured.wall(0, 0, 0), "", pipe).outcome();
  }

  @AfterAll
  void close() {
    workers.close();
  }

  private Weathering start(double years, ToDoubleFunction<Vec3> rate) {
    Plan plan = Guests.join(flat.plan(), years, CommonLayers.HEIGHT, List.of(new Builder(rate)));
    return new Weathering(plan, flat.surface(), flat.materialOf(), workers, Listener.SILENT);
  }

  /** The years in which the runoff was worked out. */
  private static List<Integer> finish(Weathering run) {
    List<Integer> years = new ArrayList<>();
    for (int year = 1; !run.isFinished(); year++) {
      long before = run.layers().get(CommonLayers.RUNOFF).revision();
      run.step();
      if (run.layers().get(CommonLayers.RUNOFF).revision() != before) {
        years.add(year);
      }
    }
    return years;
  }

  /** A groove 60 mm wide, which meets the stream at a height of 1.2 m and slants by 1 in 10. */
  private static double groove(Vec3 at, double depth) {
    double aside = Math.abs(at.x() - 0.1 * (1.2 - at.z()));
    return at.z() < 1.2 ? -depth * Math.max(0, 1 - aside / 0.03) : 0;
  }

  @Test
  void streamFollowsAGrooveThatAnotherSolverWears() {
    Weathering run = start(2, at -> groove(at, 0.02));
    finish(run);
    Surface surface = flat.surface();
    Layer runoff = run.layers().get(CommonLayers.RUNOFF);
    int[] row =
        IntStream.range(0, surface.texels())
            .filter(new Weathered(flat).wall(-1, 1, 0.38, 0.42))
            .toArray();
    double middle =
        IntStream.of(row).mapToDouble(t -> runoff.get(t) * surface.x(t)).sum()
            / IntStream.of(row).mapToDouble(runoff::get).sum();

    assertThat(middle).isCloseTo(0.1 * (1.2 - 0.4), within(0.02));
  }

  @Test
  void pathsAreFoundAgainOnlyAsOftenAsTheHeightQuadruples() {
    List<Integer> years = finish(start(40, at -> groove(at, 0.0035)));

    // The groove passes 10 mm after three years and is four times as deep after twelve. Each is
    // seen a year late.
    assertThat(years).hasSize(3).startsWith(1, 4);
    assertThat(years.get(2)).isBetween(13, 14);
  }

  @Test
  void evenGrowthAndSlightPatchesLeaveThePathsAlone() {
    assertThat(finish(start(10, at -> at.x() > 0 ? 0.005 : 0.0053))).containsExactly(1);
  }

  @Test
  void resumedRunKeepsThePathsThatItHad() throws IOException {
    ToDoubleFunction<Vec3> rate = at -> groove(at, 0.0035);
    Weathering unbroken = start(9, rate);
    Weathering stopped = start(7, rate);
    Weathering resumed = start(9, rate);
    finish(unbroken);
    finish(stopped);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    stopped.save(new DataOutputStream(bytes));
    resumed.restore(
        new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())), stopped.layers());
    finish(resumed);

    assertThat(resumed.layers().get(CommonLayers.RUNOFF).toArray())
        .isEqualTo(unbroken.layers().get(CommonLayers.RUNOFF).toArray())
        .isNotEqualTo(flat.layers().get(CommonLayers.RUNOFF).toArray());
  }
}
