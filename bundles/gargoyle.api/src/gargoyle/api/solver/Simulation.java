package gargoyle.api.solver;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A solver at work in one run. It gives the same numbers for one seed at any thread count. */
@FunctionalInterface
public interface Simulation {

  /** Moves the solver's layers to the end of a step. They keep their values between steps. */
  void advance(Step step);

  /** Writes, for a checkpoint, whatever state is in no layer and cannot be derived again. */
  default void save(DataOutput out) throws IOException {}

  /** Reads what {@link #save} wrote, into a simulation that has just been started. */
  default void restore(DataInput in) throws IOException {}
}
