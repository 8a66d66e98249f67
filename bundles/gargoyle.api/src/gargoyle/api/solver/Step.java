package gargoyle.api.solver;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.MutableLayer;
import java.util.Optional;
import java.util.function.IntConsumer;

/** A stretch of weathering. A solver reaches only the layers that its {@link Wiring} declares. */
public interface Step {

  /** The length of the step: one year, or less at the end of a run. */
  double years();

  /** The years that passed before this step. */
  double elapsed();

  /** A layer that the solver requires. */
  Layer read(LayerKey key);

  /** A layer that it reads if present, or from the previous step. Empty if nothing writes it. */
  Optional<Layer> find(LayerKey key);

  /**
   * A layer that it writes, or its share of a sum, holding the values that it left there. Ask only
   * in steps that change it: an unchanged layer is stored once.
   */
  MutableLayer write(LayerKey key);

  /** Records a figure, such as {@code flow.water-error}. The last value stands in the summary. */
  void metric(String id, double value);

  /** Reports how much of a long step is done, from 0 to 1. */
  void progress(double share);

  /** Visits every texel once, on all threads and in no set order. */
  void forEachTexel(IntConsumer action);
}
