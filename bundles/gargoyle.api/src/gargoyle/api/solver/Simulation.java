package gargoyle.api.solver;

import gargoyle.geometry.PackedArrays;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** A solver at work in one run. It gives the same numbers for one seed at any thread count. */
@FunctionalInterface
public interface Simulation {

  /** Moves the solver's layers to the end of a step. They keep their values between steps. */
  void advance(Step step);

  /** Writes, for a checkpoint, whatever state is in no layer and cannot be derived again. */
  default void save(DataOutput out) throws IOException {}

  /** Reads what {@link #save} wrote, into a simulation that has just been started. */
  default void restore(DataInput in) throws IOException {}

  /**
   * A simulation whose private state is all in some arrays, which checkpoints then hold.
   *
   * <pre>{@code
   * float[] dose = new float[run.surface().texels()];
   * return Simulation.keeping(List.of(dose), step -> ...);
   * }</pre>
   */
  static Simulation keeping(List<float[]> state, Consumer<Step> steps) {
    return new Simulation() {
      @Override
      public void advance(Step step) {
        steps.accept(step);
      }

      @Override
      public void save(DataOutput out) throws IOException {
        for (float[] values : state) {
          PackedArrays.write(out, values);
        }
      }

      @Override
      public void restore(DataInput in) throws IOException {
        for (float[] values : state) {
          float[] stored = PackedArrays.readFloats(in);
          if (stored.length != values.length) {
            throw new IOException(
                "An array of " + stored.length + " values is now of " + values.length);
          }
          System.arraycopy(stored, 0, values, 0, values.length);
        }
      }
    };
  }
}
