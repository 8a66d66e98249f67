package gargoyle.testkit;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.shape.Shape;
import gargoyle.api.solver.Animation;
import gargoyle.api.solver.Animator;
import gargoyle.api.solver.Frame;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Step;
import gargoyle.api.solver.Wiring;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.plan.Bound;
import gargoyle.geometry.Workers;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * Stands in for a solver. Before the real first step, and the first two frames, it has a second
 * simulation try them with cancelled workers and with layers of its own.
 */
class Inspector implements Solver<Record> {

  /**
   * On a trial's few texels, work that cannot be stopped for this long is minutes on a building.
   */
  private static final long PATIENCE_NANOSECONDS = 300_000_000;

  /** Carries a failure through the engine. */
  static final class Breach extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Breach(AssertionError error) {
      super(error);
    }

    AssertionError error() {
      return (AssertionError) getCause();
    }
  }

  private final Bound<Solver<Record>> real;

  Inspector(Bound<Solver<Record>> real) {
    this.real = real;
  }

  static Solver<Record> of(Bound<Solver<Record>> real) {
    return real.instance() instanceof Animator<Record> animator
        ? new OfFrames(real, animator)
        : new Inspector(real);
  }

  @Override
  public Wiring wiring(Record parameters) {
    return real.instance().wiring(parameters);
  }

  @Override
  public Simulation start(Record parameters, Run run) {
    Simulation simulation = real.instance().start(parameters, run);
    return step -> {
      if (step.elapsed() == 0) {
        try (Workers workers = new Workers(1)) {
          Simulation doomed = real.instance().start(parameters, on(workers, run));
          workers.cancel();
          inspect(() -> doomed.advance(aside(step, workers, run.surface().texels())), "a step");
        }
      }
      simulation.advance(step);
    };
  }

  void inspect(Runnable cancelled, String what) {
    try {
      checkStops(real.contribution(), cancelled, what);
    } catch (AssertionError error) {
      throw new Breach(error);
    }
  }

  /** Work whose workers have been cancelled must say so, or be over at once. */
  static void checkStops(Contribution subject, Runnable cancelled, String what) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    try {
      cancelled.run();
    } catch (RuntimeException thrown) {
      if (!(thrown instanceof CancellationException)) {
        throw Rule.CANCELLATION.brokenBy(
            subject, "Cancelled before " + what + ", it threw " + thrown + ".");
      }
    }
    long spent = clock.getCurrentThreadCpuTime() - start;
    if (spent > PATIENCE_NANOSECONDS) {
      throw Rule.CANCELLATION.brokenBy(
          subject,
          "Cancelled before %s, it worked on for %s ms of processor time."
              .formatted(what, spent / 1_000_000));
    }
  }

  static Run on(Workers workers, Run run) {
    return overriding(Run.class, run, Map.of("workers", arguments -> workers));
  }

  /** A step that leaves no trace. */
  private static Step aside(Step step, Workers workers, int texels) {
    Map<LayerKey, MutableLayer> layers = new ConcurrentHashMap<>();
    return overriding(
        Step.class,
        step,
        Map.of(
            "write",
                arguments ->
                    layers.computeIfAbsent(
                        (LayerKey) arguments[0], key -> new MutableLayer(key, texels)),
            "offer", arguments -> null,
            "metric", arguments -> null,
            "progress", doing(arguments -> workers.checkCancelled()),
            "forEachTexel",
                doing(arguments -> workers.forEach(texels, (IntConsumer) arguments[0]))));
  }

  private static Function<Object[], Object> doing(Consumer<Object[]> action) {
    return arguments -> {
      action.accept(arguments);
      return null;
    };
  }

  /** The platform's interfaces may grow, and a proxy passes on whatever it does not name. */
  static <T> T overriding(
      Class<T> type, T target, Map<String, Function<Object[], Object>> methods) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              try {
                return methods.containsKey(method.getName())
                    ? methods.get(method.getName()).apply(arguments)
                    : method.invoke(target, arguments);
              } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
              }
            }));
  }

  /** The same for an animator, whose shapes it also reads back as they are emitted. */
  private static final class OfFrames extends Inspector implements Animator<Record> {

    private final Contribution subject;
    private final Animator<Record> animator;

    OfFrames(Bound<Solver<Record>> real, Animator<Record> animator) {
      super(real);
      subject = real.contribution();
      this.animator = animator;
    }

    @Override
    public Animation animate(Record parameters, Run run, Layers layers) {
      Animation animation = animator.animate(parameters, run, layers);
      Workers workers = new Workers(1);
      Animation doomed = animator.animate(parameters, on(workers, run), layers);
      return frame -> {
        Frame aside =
            overriding(
                Frame.class, frame, Map.of("emit", arguments -> null, "metric", arguments -> null));
        // No time passes in the first frame.
        if (frame.index() == 0) {
          doomed.advance(aside);
        } else if (frame.index() == 1) {
          workers.cancel();
          inspect(() -> doomed.advance(aside), "a frame");
        }
        animation.advance(
            overriding(
                Frame.class,
                frame,
                Map.of("emit", doing(arguments -> readBack((Shape) arguments[0])))));
      };
    }

    @Override
    public Shape read(DataInput in, int version) throws IOException {
      return animator.read(in, version);
    }

    private void readBack(Shape shape) {
      try {
        byte[] written = bytes(shape);
        ByteArrayInputStream in = new ByteArrayInputStream(written);
        Shape read = read(new DataInputStream(in), subject.version());
        if (in.available() > 0 || !Arrays.equals(written, bytes(read))) {
          throw new Breach(
              Rule.SHAPES.brokenBy(
                  subject, "\"" + shape.name() + "\" came back as another shape."));
        }
        for (int piece = 0; piece < read.pieces(); piece++) {
          if (!Double.isFinite(read.bounds(piece).size().length())) {
            throw new Breach(
                Rule.FINITE.brokenBy(
                    subject,
                    "A piece of \""
                        + shape.name()
                        + "\" has the bounds "
                        + read.bounds(piece)
                        + "."));
          }
        }
      } catch (IOException failed) {
        throw new Breach(
            Rule.SHAPES.brokenBy(
                subject, "\"" + shape.name() + "\" could not be read: " + failed + "."));
      }
    }

    private static byte[] bytes(Shape shape) throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      shape.write(new DataOutputStream(bytes));
      return bytes.toByteArray();
    }
  }
}
