package gargoyle.engine.simulate;

import gargoyle.api.shape.Shape;
import gargoyle.api.solver.Animation;
import gargoyle.api.solver.Frame;
import gargoyle.api.solver.Solver;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.plan.Bound;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.FrameCodec;
import gargoyle.engine.store.Reel;
import gargoyle.geometry.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A plan's animators after the weathering. The caller takes the frames, and keeps them. */
public final class Animating {
  private record Actor(Bound<Solver<Record>> solver, Animation animation) {}

  private final Plan.Frames clock;
  private final Workers workers;
  private final Listener listener;
  private final List<Actor> actors = new ArrayList<>();
  private final Map<String, double[]> series = new ConcurrentHashMap<>();
  private final Map<String, Double> latest = new ConcurrentHashMap<>();
  private int next;

  /** Starts every animator on the layers as they stand. */
  public Animating(Plan plan, Weathering weathering, Workers workers, Listener listener) {
    clock = plan.frames();
    this.workers = workers;
    this.listener = listener;
    for (Member member : weathering.members()) {
      member
          .animate(weathering.layers())
          .ifPresent(animation -> actors.add(new Actor(member.solver(), animation)));
    }
  }

  public boolean isFinished() {
    return actors.isEmpty() || next == clock.count();
  }

  /** Moves on by a frame, and returns its stored form. */
  public byte[] advance() {
    FrameCodec codec = new FrameCodec();
    for (Actor actor : actors) {
      workers.checkCancelled();
      Frame frame = new ActorFrame(next, actor.solver().contribution(), suffix(actor), codec);
      try {
        actor
            .solver()
            .guard(
                () -> {
                  actor.animation().advance(frame);
                  return frame;
                });
      } catch (ContributionFailure failure) {
        throw failure.when("in frame " + (next + 1));
      }
    }
    next++;
    if (clock.count() > 1) {
      listener.progress("Animating " + clock.count() + " frames", (double) next / clock.count());
    }
    return codec.finish();
  }

  /** Several solvers of one type record the same metrics, which their names then tell apart. */
  private String suffix(Actor actor) {
    long alike =
        actors.stream()
            .filter(other -> other.solver().contribution() == actor.solver().contribution())
            .count();
    return alike > 1 ? "." + actor.solver().name() : "";
  }

  /** Describes the frames, once they have all been made. */
  public Reel.Index index() {
    List<String> solvers =
        actors.stream().map(actor -> actor.solver().contribution().id()).distinct().toList();
    return new Reel.Index(next, clock.rate(), solvers, Map.copyOf(series));
  }

  /** The last value of each metric. */
  public Map<String, Double> metrics() {
    return Map.copyOf(latest);
  }

  private final class ActorFrame implements Frame {
    private final int index;
    private final Contribution solver;
    private final String suffix;
    private final FrameCodec codec;

    ActorFrame(int index, Contribution solver, String suffix, FrameCodec codec) {
      this.suffix = suffix;
      this.index = index;
      this.solver = solver;
      this.codec = codec;
    }

    @Override
    public int index() {
      return index;
    }

    @Override
    public double time() {
      return index / clock.rate();
    }

    @Override
    public double seconds() {
      return index == 0 ? 0 : 1 / clock.rate();
    }

    @Override
    public void emit(Shape shape) {
      codec.add(solver, shape);
    }

    @Override
    public void metric(String id, double value) {
      if (!Double.isFinite(value)) {
        throw solver.failure("gave " + value + " for the metric \"" + id + "\"");
      }
      series.computeIfAbsent(id + suffix, added -> unrecorded())[index] = value;
      latest.put(id + suffix, value);
    }

    private double[] unrecorded() {
      double[] values = new double[clock.count()];
      Arrays.fill(values, Double.NaN);
      return values;
    }
  }
}
