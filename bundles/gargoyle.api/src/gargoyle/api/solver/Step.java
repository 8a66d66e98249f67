package gargoyle.api.solver;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.microclimate.SurfaceClimate;
import gargoyle.geometry.Provided;
import java.util.Optional;
import java.util.function.IntConsumer;

/** A stretch of weathering. A solver reaches only the layers that its {@link Wiring} declares. */
@Provided
public interface Step {

  /** The length of the step: one year, or less at the end of a run. */
  double years();

  /** The years that passed before this step. */
  double elapsed();

  /**
   * The years, at the start of this step, since upkeep last set a layer to zero on a material. With
   * none it is {@link #elapsed}. Upkeep comes between steps, so at 0 a writer starts afresh.
   *
   * @param material as {@link Run#material}. A zone with upkeep has materials of its own.
   */
  default double age(LayerKey key, int material) {
    return elapsed();
  }

  /** A layer that the solver requires. */
  Layer read(LayerKey key);

  /** A layer that it reads if present, or from the previous step. Empty if nothing writes it. */
  Optional<Layer> find(LayerKey key);

  /**
   * A layer that it writes, or its share of a sum, holding the values that it left there. Ask only
   * in steps that change it: an unchanged layer is stored once.
   */
  MutableLayer write(LayerKey key);

  /**
   * The hourly series on the surface. The solver's wiring must say that it {@link
   * Wiring#readsClimate reads} them. It is the same object until they change, so what follows from
   * it can be kept until then.
   */
  default SurfaceClimate climate() {
    throw new UnsupportedOperationException("This step has no hourly series");
  }

  /** For the writer of that layer: gives its readers the hours behind it, until the next offer. */
  default void offer(SurfaceClimate climate) {
    throw new UnsupportedOperationException("This step has no hourly series");
  }

  /** Records a figure, such as {@code flow.water-error}. The last value stands in the summary. */
  void metric(String id, double value);

  /** Reports how much of a long step is done, from 0 to 1. */
  void progress(double share);

  /** Visits every texel once, on all threads and in no set order. */
  void forEachTexel(IntConsumer action);
}
