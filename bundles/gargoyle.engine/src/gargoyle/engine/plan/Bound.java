package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.relief.DisplacementMaps;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * A contribution with the parameters that one element of a scene gives it.
 *
 * @param name the element's
 * @param maps those that the scene puts on a material
 * @param <T> the interface of its kind
 */
public record Bound<T>(
    String name,
    Contribution contribution,
    T instance,
    Record parameters,
    DisplacementMaps maps,
    Origin origin) {

  /** With no maps. */
  public Bound(
      String name, Contribution contribution, T instance, Record parameters, Origin origin) {
    this(name, contribution, instance, parameters, DisplacementMaps.NONE, origin);
  }

  /** Calls the instance, and puts a name or a place to whatever it throws. */
  public <R> R call(BiFunction<T, Record, R> method) {
    return guard(
        () -> Objects.requireNonNull(method.apply(instance, parameters), "It returned null"));
  }

  /** As {@link #call}, for the objects that the instance has made. */
  public <R> R guard(Supplier<R> code) {
    try {
      return contribution.guard(code);
    } catch (InputException mistake) {
      throw mistake.at(origin.file(), origin.place());
    }
  }
}
