package gargoyle.testkit;

import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Wetting;
import gargoyle.api.microclimate.SurfaceClimate;
import gargoyle.api.microclimate.SurfaceYear;
import gargoyle.api.solver.Run;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;

/**
 * The same hours everywhere, in one group for each material.
 *
 * @param materials that of each group
 * @param texels the one that stands for each group
 */
record EvenClimate(SurfaceYear hours, Run run, List<Integer> materials, List<Integer> texels)
    implements SurfaceClimate {

  static EvenClimate of(SurfaceYear hours, Run run) {
    Map<Integer, Integer> first = new TreeMap<>();
    for (int texel = 0; texel < run.surface().texels(); texel++) {
      first.putIfAbsent(run.material(texel), texel);
    }
    return new EvenClimate(hours, run, List.copyOf(first.keySet()), List.copyOf(first.values()));
  }

  @Override
  public int groups() {
    return texels.size();
  }

  @Override
  public int texel(int group) {
    return texels.get(group);
  }

  @Override
  public double absorption(int group) {
    return run.properties(Wetting.class).get(materials.get(group)).absorption();
  }

  @Override
  public SurfaceYear year(int group) {
    return hours;
  }

  @Override
  public SurfaceYear yearAt(int texel) {
    return hours;
  }

  @Override
  public double[] measure(IntToDoubleFunction ofGroup) {
    double[] values = new double[groups()];
    run.workers().forEach(groups(), group -> values[group] = ofGroup.applyAsDouble(group));
    return values;
  }

  @Override
  public void spread(double[] values, MutableLayer into) {
    run.workers()
        .forEach(
            into.texels(),
            texel -> into.set(texel, values[materials.indexOf(run.material(texel))]));
  }
}
