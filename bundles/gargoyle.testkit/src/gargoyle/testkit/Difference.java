package gargoyle.testkit;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.shape.Shape;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.plan.Schedule;
import gargoyle.engine.store.FrameCodec;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The first thing in which two runs of one bench differ, and the solver that wrote it. */
record Difference(Contribution culprit, String what) {

  /** Years go in order, and solvers in theirs, so that no reader is blamed for what it read. */
  static Optional<Difference> between(Bench bench, Result first, Result second) {
    int skipped = first.years().size() - second.years().size();
    for (int index = 0; index < second.years().size(); index++) {
      Bench.Checkpoint one = first.years().get(index + skipped);
      Bench.Checkpoint other = second.years().get(index);
      String when = " in year " + (int) Math.ceil(one.year());
      Optional<Difference> found =
          inLayers(bench, one.layers(), other.layers(), when)
              .or(() -> inMetrics(bench, one.metrics(), other.metrics(), when));
      if (found.isPresent()) {
        return found;
      }
    }
    return inFrames(bench, first, second)
        .or(
            () ->
                inMetrics(
                    bench, first.outcome().metrics(), second.outcome().metrics(), " at the end"));
  }

  private static Optional<Difference> inLayers(Bench bench, Layers one, Layers other, String when) {
    for (Schedule.Entry entry : bench.entries()) {
      for (LayerKey key : entry.outputs()) {
        int texel = Arrays.mismatch(one.get(key).toArray(), other.get(key).toArray());
        if (texel >= 0 && isLastWriter(bench, entry, key)) {
          return Optional.of(
              new Difference(
                  entry.solver().contribution(),
                  "the layer \"%s\"%s has %s and not %s at texel %s%s"
                      .formatted(
                          key,
                          sharers(bench, key),
                          other.get(key).get(texel),
                          one.get(key).get(texel),
                          texel,
                          when)));
        }
      }
    }
    return Optional.empty();
  }

  private static List<Schedule.Entry> writers(Bench bench, LayerKey key) {
    return bench.entries().stream().filter(entry -> entry.outputs().contains(key)).toList();
  }

  /** A sum is not whole until then. */
  private static boolean isLastWriter(Bench bench, Schedule.Entry entry, LayerKey key) {
    List<Schedule.Entry> writers = writers(bench, key);
    return writers.get(writers.size() - 1) == entry;
  }

  private static String sharers(Bench bench, LayerKey key) {
    List<String> names = writers(bench, key).stream().map(each -> each.solver().name()).toList();
    return names.size() > 1
        ? ", for which any of " + String.join(", ", names) + " may be at fault,"
        : "";
  }

  /** A metric is taken to be of the solver whose id it begins with, or else of the last. */
  private static Optional<Difference> inMetrics(
      Bench bench, Map<String, Double> one, Map<String, Double> other, String when) {
    List<Contribution> solvers =
        bench.entries().stream().map(entry -> entry.solver().contribution()).toList();
    return Stream.concat(one.keySet().stream(), other.keySet().stream())
        .filter(id -> !Objects.equals(one.get(id), other.get(id)))
        .findFirst()
        .map(
            id ->
                new Difference(
                    solvers.stream()
                        .filter(solver -> id.startsWith(solver.id() + "."))
                        .findFirst()
                        .orElse(solvers.get(solvers.size() - 1)),
                    "the metric \"%s\" is %s and not %s%s"
                        .formatted(id, other.get(id), one.get(id), when)));
  }

  private static Optional<Difference> inFrames(Bench bench, Result first, Result second) {
    for (int frame = 0; frame < first.frames(); frame++) {
      for (Schedule.Entry entry : bench.entries()) {
        Contribution solver = entry.solver().contribution();
        if (!Arrays.equals(
            bytes(first.shapes(frame), solver), bytes(second.shapes(frame), solver))) {
          return Optional.of(
              new Difference(solver, "its shapes are different in frame " + (frame + 1)));
        }
      }
    }
    return Optional.empty();
  }

  private static byte[] bytes(List<Shape> shapes, Contribution solver) {
    FrameCodec codec = new FrameCodec();
    shapes.stream()
        .filter(shape -> FrameCodec.maker(shape) == solver)
        .forEach(shape -> codec.add(solver, shape));
    return codec.finish();
  }
}
