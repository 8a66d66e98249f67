package gargoyle.testkit;

import static gargoyle.testkit.Sample.DEPTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.Parameter;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.render.Appearance;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Renderer;
import gargoyle.api.render.Shot;
import gargoyle.api.shape.Shape;
import gargoyle.api.solver.Animation;
import gargoyle.api.solver.Animator;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Step;
import gargoyle.api.solver.Wiring;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Kind;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Each rule catches a contribution that breaks it, and says how. */
class ConformanceTest {

  private static void assertCaught(Function<Run, Simulation> solver, String... words) {
    assertCaught(Sample.trial(solver), words);
  }

  private static void assertCaught(Trial trial, String... words) {
    assertThatThrownBy(() -> Conformance.check(trial))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("The solver \"sample\" breaks the rule that")
        .hasMessageContainingAll(words);
  }

  private static void assertCaught(Kind kind, Object instance, String... words) {
    Catalogue catalogue = Trial.of().catalogue().with(kind, "sample", instance);
    assertThatThrownBy(
            () -> Conformance.check(catalogue.find(kind, "sample").orElseThrow(), catalogue))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(words);
  }

  /** Counts its steps in a field, and saves that as far as it is told to. */
  private static final class Counter implements Simulation {
    private final boolean saves;
    private int steps;

    Counter(boolean saves) {
      this.saves = saves;
    }

    @Override
    public void advance(Step step) {
      step.write(DEPTH).fill(++steps);
    }

    @Override
    public void save(DataOutput out) throws IOException {
      out.writeInt(steps);
    }

    @Override
    public void restore(DataInput in) throws IOException {
      steps = saves ? in.readInt() : 0;
    }
  }

  @Test
  void stateThatIsNotRestoredBreaksResumingAndStateThatIsDoesNot() {
    Conformance.check(Sample.trial(run -> new Counter(true)));
    assertCaught(
        run -> new Counter(false),
        "Resumed after year 1",
        "\"depth\" has 1.0 and not 2.0",
        "in year 2",
        "Simulation.save");
  }

  @Test
  void generatorSharedBetweenTexelsBreaksTheRuleOfThreads() {
    assertCaught(
        run ->
            step -> {
              Random random = new Random(run.seed());
              MutableLayer depth = step.write(DEPTH);
              step.forEachTexel(texel -> depth.set(texel, random.nextDouble()));
            },
        "any thread count",
        "Hashes");
  }

  @Test
  void readingANeighbourThatTheSameLoopWritesBreaksTheRuleOfThreads() {
    assertCaught(
        run ->
            step -> {
              MutableLayer depth = step.write(DEPTH);
              step.forEachTexel(texel -> depth.set(texel, depth.get(Math.max(0, texel - 1)) + 1));
            },
        "any thread count",
        "from a copy");
  }

  @Test
  void stateThatOutlivesARunIsNotBlamedOnThreads() {
    AtomicInteger runs = new AtomicInteger();
    assertCaught(
        run -> step -> step.write(DEPTH).fill(runs.incrementAndGet()), "one seed gives one result");
  }

  @Test
  void layerThatIsKeptFromAnEarlierStepIsCaught() {
    assertCaught(
        run -> {
          Map<LayerKey, MutableLayer> kept = new HashMap<>();
          return step -> kept.computeIfAbsent(DEPTH, step::write).add(0, 1);
        },
        "changed in year 2",
        "step.write");
  }

  @Test
  void valueThatIsNotFiniteIsCaughtWithItsLayerAndYear() {
    assertCaught(
        run -> step -> step.write(DEPTH).fill(1 / (1 - step.elapsed())),
        "Infinity",
        "\"depth\"",
        "year 2",
        "0 / 0");
  }

  @Test
  void exceptionIsGivenWithTheLineThatThrewIt() {
    assertCaught(
        run -> step -> step.write(DEPTH).set(-1, 1),
        "without failing",
        "at ConformanceTest.java:",
        "year 1");
  }

  @Test
  void trialInWhichNothingHappensProvesNothing() {
    assertCaught(run -> step -> step.write(DEPTH), "stayed at 0");
  }

  @Test
  void cancellationThatIsWrappedIsCaught() {
    assertCaught(
        run ->
            step -> {
              step.write(DEPTH).fill(1);
              try {
                step.progress(0.5);
              } catch (RuntimeException any) {
                throw new IllegalStateException(any);
              }
            },
        "stops when cancelled",
        "IllegalStateException");
  }

  @Test
  void longLoopThatGoesOnWhenCancelledIsCaught() {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    assertCaught(
        run ->
            step -> {
              step.write(DEPTH).fill(1);
              try {
                run.workers().checkCancelled();
              } catch (CancellationException ignored) {
                long end = clock.getCurrentThreadCpuTime() + 310_000_000;
                while (clock.getCurrentThreadCpuTime() < end) {
                  Thread.onSpinWait();
                }
              }
            },
        "stops when cancelled",
        "worked on");
  }

  @Test
  void layerWithoutHelpOrUnitIsCaught() {
    Map.of(LayerKey.of("a", "m", " "), "has no help", LayerKey.of("b", "", "Rain."), "has no unit")
        .forEach(
            (key, words) ->
                assertCaught(
                    Sample.trial(Wiring.NONE.writes(key), run -> step -> step.write(key).fill(800)),
                    words));
  }

  /** Lacks help. */
  public record Mute(@Parameter(help = "", byDefault = "1", unit = "m") double size) {}

  /** Lacks a unit. */
  public record Bare(@Parameter(help = "How large.", byDefault = "1", min = 0) double size) {}

  /** Has a default out of range. */
  public record Wide(
      @Parameter(help = "How large.", byDefault = "2", unit = "m", max = 1) double size) {}

  private static class Grey<P extends Record> implements Material<P> {
    @Override
    public Look look(P parameters) {
      return (point, shade) -> {};
    }
  }

  @Test
  void parameterWithoutHelpUnitOrValidDefaultIsCaught() {
    assertCaught(Kind.MATERIAL, new Grey<Mute>() {}, "\"size\" has no help");
    assertCaught(Kind.MATERIAL, new Grey<Bare>() {}, "\"size\" has no unit");
    assertCaught(Kind.MATERIAL, new Grey<Wide>() {}, "default would be refused");
  }

  private record Coat(Function<Layer, Look> maker) implements Appearance<Given.None> {
    @Override
    public List<LayerKey> layers(Given.None none) {
      return List.of(DEPTH);
    }

    @Override
    public Look look(Given.None none, Layers layers) {
      return maker.apply(layers.get(DEPTH));
    }
  }

  @Test
  void shadeThatIsOutOfRangeNotFiniteOrOfAnEarlierPointIsCaught() {
    assertCaught(
        Kind.APPEARANCE,
        new Coat(depth -> (point, shade) -> shade.brighten(1 - depth.at(point))),
        "Its red is -",
        "Clamp");
    assertCaught(
        Kind.APPEARANCE,
        new Coat(depth -> (point, shade) -> shade.bump(0 / depth.at(point))),
        "NaN or infinite",
        "where the layer \"depth\" is 0.0");
    Random random = new Random(1);
    assertCaught(
        Kind.APPEARANCE,
        new Coat(depth -> (point, shade) -> shade.roughness(random.nextDouble())),
        "two shades");
  }

  @Test
  void rendererWhosePixelsFollowTheOrderOfWorkIsCaught() {
    assertCaught(
        Kind.RENDERER,
        new Renderer<Given.None>() {
          @Override
          public Picture render(Given.None none, Shot shot) {
            Picture picture = new Picture(shot.width(), shot.height());
            shot.workers().forEach(shot.width(), x -> picture.set(0, 0, x));
            return picture;
          }
        },
        "pixel 0, 0");
  }

  /** Reads its shape back in another size. */
  private static final class Forgetful implements Animator<Given.None> {
    @Override
    public Animation animate(Given.None none, Run run, Layers layers) {
      return frame -> frame.emit(shape(1));
    }

    @Override
    public Shape read(DataInput in, int version) throws IOException {
      in.readDouble();
      return shape(2);
    }

    private static Shape shape(double size) {
      return Inspector.overriding(
          Shape.class,
          null,
          Map.of(
              "name", none -> "cube",
              "pieces", none -> 1,
              "write", arguments -> write((DataOutput) arguments[0], size)));
    }

    private static Object write(DataOutput out, double size) {
      try {
        out.writeDouble(size);
        return out;
      } catch (IOException failed) {
        throw new UncheckedIOException(failed);
      }
    }
  }

  @Test
  void shapeThatIsReadBackAsAnotherIsCaught() {
    assertThatThrownBy(() -> Conformance.check(Trial.of(new Forgetful()).years(0)))
        .hasMessageContaining("\"cube\" came back as another shape");
  }

  @Test
  void solverAloneIsTriedOnEveryInstalledMaterial() {
    Set<Integer> materials = ConcurrentHashMap.newKeySet();
    Conformance.check(
        new Sample(
            Wiring.NONE.writes(DEPTH),
            run ->
                step -> {
                  step.write(DEPTH).fill(1);
                  step.forEachTexel(texel -> materials.add(run.material(texel)));
                }));
    assertThat(materials).hasSameSizeAs(Installed.CATALOGUE.baseMaterials());
  }

  @Test
  void bundleIsCheckedByItsNameAndAMistypedOneIsNoPass() {
    Conformance.checkBundle(
        "gargoyle.corrosion",
        Trial.of("corrosion")
            .on(Specimen.TILE, "steel")
            .given(CommonLayers.RAIN, 500)
            .given(CommonLayers.TIME_OF_WETNESS, 3000));
    assertThatThrownBy(() -> Conformance.checkBundle("org.example.lihcen"))
        .hasMessageContaining("contributes nothing");
  }
}
