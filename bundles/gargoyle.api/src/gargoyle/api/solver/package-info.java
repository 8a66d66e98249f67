/**
 * Processes that change layers over time: the {@code gargoyle.api.solvers} extension point. A
 * contributor implements {@link gargoyle.api.solver.Solver} and {@link
 * gargoyle.api.solver.Simulation}. The platform implements the other interfaces, and may add to
 * them.
 */
package gargoyle.api.solver;
