package gargoyle.api.microclimate;

import gargoyle.api.layer.MutableLayer;
import java.util.function.IntToDoubleFunction;

/**
 * Hourly series for the whole surface. Texels of like material, orientation, sun, rain and runoff
 * form groups, and one texel stands for each. A solver works through the hours of each group, and
 * {@link #spread spreads} its results over all texels:
 *
 * <pre>{@code
 * SurfaceClimate climate = step.climate();
 * double[] dew = climate.measure(group -> climate.year(group).sum(SurfaceQuantity.DEW));
 * climate.spread(dew, step.write(DEW));
 * }</pre>
 *
 * <p>It is immutable, and any threads may share it. Every year of a run has the same weather, and
 * its groups stay the same objects until the layers that they come from change.
 */
public interface SurfaceClimate {

  /** How many groups there are: hundreds, however many texels. */
  int groups();

  /** The texel that stands for a group. It tells the group's material and place. */
  int texel(int group);

  /** The {@link Absorption} with which a group's hours were run, in l/m². */
  double absorption(int group);

  /** The hours of a group. */
  SurfaceYear year(int group);

  /** The hours of any one texel, worked out for it alone. It takes some milliseconds. */
  SurfaceYear yearAt(int texel);

  /** A figure for each group, worked out on the run's threads. */
  double[] measure(IntToDoubleFunction ofGroup);

  /**
   * Gives every texel a value between those of the groups of its material that are most like it. It
   * is continuous in all that they are grouped by, and stays within the material's range.
   *
   * @param values one for each group. A figure that changes gradually with exposure spreads best.
   */
  void spread(double[] values, MutableLayer into);
}
