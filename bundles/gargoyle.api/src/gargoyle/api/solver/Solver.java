package gargoyle.api.solver;

import gargoyle.api.material.MaterialProperties;

/**
 * A process, such as runoff or decay. An instance holds no state and may serve many runs at once.
 *
 * @param <P> a public record whose components carry {@link gargoyle.api.Parameter}
 */
public interface Solver<P extends Record> {

  /** The layers that it reads and writes with these parameters. They decide when it runs. */
  Wiring wiring(P parameters);

  /** The same in a scene, for a solver that has some layers only for some materials. */
  default Wiring wiring(P parameters, MaterialProperties materials) {
    return wiring(parameters);
  }

  /** Whether it has anything to act on. If not, the default scene of a model leaves it out. */
  default boolean appliesTo(MaterialProperties materials) {
    return true;
  }

  /**
   * Whether it reads no layer, and writes its own once, in the first step, from nothing but its
   * parameters and the run's surface, site and effort. Later runs then take them from a cache. One
   * that asks for the seed or the materials after all, or reports anything in that step, is simply
   * run each time.
   */
  default boolean isSteady(P parameters) {
    return false;
  }

  /** The state of one run. Layers cannot be read before the first step. */
  Simulation start(P parameters, Run run);
}
