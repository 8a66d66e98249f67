package gargoyle.testkit;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.solver.Animator;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.plan.Schedule;
import gargoyle.engine.store.FrameCodec;
import gargoyle.geometry.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs a trial in several ways, which must all agree. */
final class SolverRules {

  private static final int THREADS = 3;

  private SolverRules() {}

  /** Checks all of a trial's solvers. Those under test must also be seen to do something. */
  static void check(Trial trial, Predicate<Contribution> underTest) {
    Bench bench = attempt(Rule.FINITE, trial::lay);
    for (Schedule.Entry entry : bench.entries()) {
      Conformance.check(entry.solver().contribution(), bench.catalogue());
    }
    Result plain = run(Rule.FINITE, bench, () -> new Workers(1), Optional.empty());
    for (Schedule.Entry entry : bench.entries()) {
      Contribution solver = entry.solver().contribution();
      if (underTest.test(solver)) {
        entry.outputs().forEach(key -> DeclarationRules.check(solver, key, plain.layer(key)));
        checkExercised(entry, plain);
        checkWriting(entry, plain.years());
      }
    }
    Bench quick = bench.replaying(plain.layers(), underTest);
    checkThreads(quick, plain);
    checkResuming(quick, plain);
    try (Workers workers = new Workers(1)) {
      Bench inspected =
          quick.replacing(
              each -> underTest.test(each.contribution()) ? Inspector.of(each) : each.instance());
      attempt(Rule.CANCELLATION, () -> inspected.run(workers, Optional.empty(), 1));
    }
  }

  /** Readers and the store go by a layer's revision, which only {@code Step.write} raises. */
  private static void checkWriting(Schedule.Entry entry, List<Bench.Checkpoint> years) {
    for (int year = 1; year < years.size(); year++) {
      Bench.Checkpoint before = years.get(year - 1);
      Bench.Checkpoint after = years.get(year);
      for (LayerKey key : entry.outputs()) {
        if (before.revisions().get(key).equals(after.revisions().get(key))
            && !Arrays.equals(
                before.layers().get(key).toArray(), after.layers().get(key).toArray())) {
          throw Rule.WRITING.brokenBy(
              entry.solver().contribution(),
              "The layer \"%s\" changed in year %s without it.".formatted(key, year + 1));
        }
      }
    }
  }

  private static <T> T attempt(Rule rule, Supplier<T> work) {
    try {
      return work.get();
    } catch (ContributionFailure failure) {
      throw failure.getCause() instanceof Inspector.Breach breach
          ? breach.error()
          : rule.brokenBy(failure);
    }
  }

  private static Result run(
      Rule rule, Bench bench, Supplier<Workers> threads, Optional<Bench.Checkpoint> from) {
    try (Workers workers = threads.get()) {
      return attempt(rule, () -> bench.run(workers, from, bench.plan().years()));
    }
  }

  private static void checkExercised(Schedule.Entry entry, Result result) {
    Contribution solver = entry.solver().contribution();
    if (entry.solver().instance() instanceof Animator) {
      if (attempt(
          Rule.SHAPES,
          () ->
              IntStream.range(0, result.frames())
                  .mapToObj(result::shapes)
                  .flatMap(List::stream)
                  .noneMatch(shape -> FrameCodec.maker(shape) == solver && shape.pieces() > 0))) {
        throw Rule.EXERCISED.brokenBy(solver, "It emitted no shape.");
      }
    } else if (result.years().size() < 2) {
      throw Rule.EXERCISED.brokenBy(
          solver, "The trial needs two years or more, to stop between them.");
    } else if (!entry.outputs().isEmpty()
        && entry.outputs().stream()
            .map(result::layer)
            .allMatch(layer -> Arrays.equals(layer.toArray(), new float[layer.texels()]))) {
      throw Rule.EXERCISED.brokenBy(solver, "Its layers " + entry.outputs() + " stayed at 0.");
    }
  }

  private static void checkThreads(Bench bench, Result plain) {
    Result parallel = run(Rule.THREADS, bench, () -> Workers.backwards(THREADS), Optional.empty());
    Optional<Difference> found =
        attempt(Rule.SHAPES, () -> Difference.between(bench, plain, parallel));
    if (found.isPresent()) {
      Result again = run(Rule.REPEATABLE, bench, () -> new Workers(1), Optional.empty());
      refuse(Rule.REPEATABLE, "In a second run", Difference.between(bench, plain, again));
      refuse(Rule.THREADS, "On " + THREADS + " threads and in reverse order", found);
    }
  }

  /** It stops after the first year, in which much is set up, and before the last. */
  private static void checkResuming(Bench bench, Result plain) {
    List<Bench.Checkpoint> years = plain.years();
    for (int index = 0; index < years.size() - 1; index++) {
      if (index == 0 || index == years.size() - 2) {
        Result resumed =
            run(Rule.RESUME, bench, () -> new Workers(1), Optional.of(years.get(index)));
        refuse(
            Rule.RESUME,
            "Resumed after year " + (index + 1),
            Difference.between(bench, plain, resumed));
      }
    }
  }

  private static void refuse(Rule rule, String how, Optional<Difference> found) {
    if (found.isPresent()) {
      throw rule.brokenBy(found.get().culprit(), how + ", " + found.get().what() + ".");
    }
  }
}
