package gargoyle.testkit;

import gargoyle.api.solver.Solver;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.catalogue.Kind;
import java.util.List;
import java.util.stream.Stream;

/**
 * The rules that every contribution must keep. A method that finds one broken throws an {@link
 * AssertionError} that says what it saw and how to put it right.
 *
 * <pre>{@code
 * Conformance.checkBundle("org.example.lichen");
 * }</pre>
 *
 * <p>Every contribution has help, valid defaults, and a unit or a range for each number. A solver
 * gives finite values, the same at any thread count and after a stop and resume, and stops when it
 * is cancelled. An animator's shapes are also read back as they were written. A material's or an
 * appearance's shades are physical and depend on the point alone. A renderer draws the same at any
 * thread count, and stops when it is cancelled.
 */
public final class Conformance {

  private Conformance() {}

  /**
   * Checks all that a bundle contributes, at its defaults. Its solvers run together on the {@link
   * Specimen#SAMPLER}, after those that write what they require.
   */
  public static void checkBundle(String symbolicName) {
    checkBundle(
        symbolicName, Trial.of(solversOf(symbolicName)).on(Specimen.SAMPLER).set("scene.frames=3"));
  }

  /** The same with a trial of its own, for solvers that do nothing at their defaults. */
  public static void checkBundle(String symbolicName, Trial trial) {
    List<Contribution> all = contributions(symbolicName, trial.catalogue());
    DeclarationRules.checkMarkup(symbolicName, trial.catalogue());
    all.forEach(each -> check(each, trial.catalogue()));
    if (all.stream().anyMatch(each -> each.kind() == Kind.SOLVER)) {
      SolverRules.check(trial, solver -> solver.bundle().equals(symbolicName));
    }
  }

  /** Checks one solver at its defaults, on the {@link Specimen#SAMPLER}. */
  public static void check(Solver<?> solver) {
    check(Trial.of(solver).on(Specimen.SAMPLER).set("scene.frames=3"));
  }

  /** Checks every solver that takes part in a trial, which must last two years or more. */
  public static void check(Trial trial) {
    SolverRules.check(trial, solver -> trial.names(solver.id()));
  }

  /** All the rules that need no trial of the caller's. */
  static void check(Contribution contribution, Catalogue catalogue) {
    try {
      DeclarationRules.check(contribution, catalogue);
    } catch (ContributionFailure failure) {
      throw Rule.DECLARED.brokenBy(failure);
    }
    try {
      switch (contribution.kind()) {
        case MATERIAL -> LookRules.checkMaterial(contribution, catalogue);
        case APPEARANCE -> LookRules.checkAppearance(contribution, catalogue);
        case RENDERER -> RendererRules.check(contribution, catalogue);
        case SOLVER, PROPERTIES -> {
          // A solver needs a trial, and a group has no code.
        }
      }
    } catch (ContributionFailure failure) {
      throw Rule.FINITE.brokenBy(failure);
    }
  }

  private static String[] solversOf(String bundle) {
    return contributions(bundle, Installed.CATALOGUE).stream()
        .filter(each -> each.kind() == Kind.SOLVER)
        .map(Contribution::id)
        .toArray(String[]::new);
  }

  private static List<Contribution> contributions(String bundle, Catalogue catalogue) {
    List<Contribution> all =
        Stream.of(Kind.values())
            .flatMap(kind -> catalogue.all(kind).stream())
            .filter(each -> each.bundle().equals(bundle))
            .toList();
    if (all.isEmpty()) {
      DeclarationRules.checkMarkup(bundle, catalogue);
      throw new AssertionError(
          "The bundle "
              + bundle
              + " contributes nothing. Check that this is its Bundle-SymbolicName, that"
              + " \";singleton:=true\" follows that, and that bin.includes lists plugin.xml.");
    }
    return all;
  }
}
