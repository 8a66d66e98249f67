package gargoyle.testkit;

import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.ContributionFailure;

/** What {@link Conformance} checks, with how to put each right. */
enum Rule {
  DECLARED(
      "units and help are present",
      "The editor, the report and the reference page show these declarations to people who will"
          + " never read the code."),
  RUNS(
      "it runs without failing",
      "The cause of this error has the stack trace. For a mistake in what the user gave, throw an"
          + " InputException with a remedy."),
  FINITE(
      "its values are finite",
      "Look for 0 / 0 and for the root or logarithm of a negative number. Rain, runoff and sun are"
          + " exactly 0 in shelter, and so may a material's property be."),
  EXERCISED(
      "the trial exercises it",
      "A trial in which nothing happens proves nothing. Pass Conformance.check a Trial with the"
          + " material, climate, layers or parameters that set it going."),
  REPEATABLE(
      "one seed gives one result",
      "Keep nothing in static fields or in the contribution's own, since one instance serves many"
          + " runs. Draw random numbers from Hashes with run.seed(), not from Math.random(), new"
          + " Random() or the clock."),
  THREADS(
      "the result is the same at any thread count",
      "Texels are visited in no set order. So in one loop write only the texel that you are given,"
          + " read neighbours from a copy (layer.toArray()), draw random numbers from Hashes of"
          + " run.seed() and the texel, and add up totals afterwards in a plain loop."),
  RESUME(
      "stop and resume equals an unbroken run",
      "A resumed run starts a new Simulation, which gets back only its layers and what save wrote."
          + " Keep state in a layer, hand its arrays to Simulation.keeping, or write it in"
          + " Simulation.save and read it in restore. Count time by step.elapsed(), and work a"
          + " cache out when it is missing, not only in the first year."),
  WRITING(
      "a step asks for each layer that it changes",
      "Call step.write in every step that changes a layer, and do not keep what it returns."
          + " Otherwise other solvers and the stored years go on with the old values."),
  CANCELLATION(
      "it stops when cancelled",
      "Do long work in step.forEachTexel or run.workers(), or call step.progress or"
          + " workers.checkCancelled() within a loop of your own. Let the CancellationException"
          + " pass as it is."),
  SHAPES(
      "a shape is read back as it was written",
      "Pictures are drawn from what Animator.read makes of Shape.write, so the two must take the"
          + " same values in the same order."),
  SHADES(
      "a shade is physical",
      "Colour, roughness, metalness, translucency and clarity run from 0 to 1. Clamp the share that"
          + " you take from a layer, which may be anything from 0 upwards.");

  private final String statement;
  private final String remedy;

  Rule(String statement, String remedy) {
    this.statement = statement;
    this.remedy = remedy;
  }

  /** The failure of a contribution, with what was seen as a sentence. */
  AssertionError brokenBy(Contribution culprit, String evidence) {
    return new AssertionError(
        "The %s \"%s\" breaks the rule that %s.%n  %s%n  %s"
            .formatted(culprit.kind().noun(), culprit.id(), statement, evidence, remedy));
  }

  /** The same for what the engine caught, whose message names the contribution. */
  AssertionError brokenBy(ContributionFailure failure) {
    Rule rule = this == FINITE && failure.getCause() != null ? RUNS : this;
    AssertionError error = rule.brokenBy(failure.culprit(), "It " + failure.what() + ".");
    error.initCause(failure.getCause());
    return error;
  }
}
