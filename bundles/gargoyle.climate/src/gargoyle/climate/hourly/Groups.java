package gargoyle.climate.hourly;

import gargoyle.api.layer.MutableLayer;
import gargoyle.api.microclimate.Absorption;
import gargoyle.api.microclimate.SurfaceClimate;
import gargoyle.api.microclimate.SurfaceYear;
import gargoyle.api.solver.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The hours of a few texels, and the means to spread what follows from them over all. */
final class Groups implements SurfaceClimate {

  /** The groups of one material. */
  private record Kind(int[] groups, Spreading spreading) {}

  private final Run run;
  private final Balance balance;
  private final Absorption absorption;
  private final int[] texels;
  private final SurfaceYear[] years;
  private final List<Kind> kinds = new ArrayList<>();

  /** Makes at most so many groups, and runs each through the year. */
  Groups(Run run, Sky sky, Yearly yearly, int most) {
    this.run = run;
    absorption = yearly.absorption();
    balance = new Balance(run, sky, yearly);
    Traits traits = new Traits(run.surface(), yearly);
    texels = Stations.choose(run, traits, most);
    years = new SurfaceYear[texels.length];
    run.workers().ranges(years.length, 1, (group, end) -> years[group] = yearAt(texels[group]));
    for (int material : IntStream.of(texels).map(run::material).distinct().toArray()) {
      IntPredicate own = texel -> run.material(texel) == material;
      int[] groups =
          IntStream.range(0, texels.length).filter(group -> own.test(texels[group])).toArray();
      int[] all = IntStream.range(0, run.surface().texels()).filter(own).toArray();
      kinds.add(
          new Kind(
              groups,
              new Spreading(
                  all, IntStream.of(texels).filter(own).toArray(), traits, run.workers())));
    }
  }

  @Override
  public int groups() {
    return texels.length;
  }

  @Override
  public int texel(int group) {
    return texels[group];
  }

  @Override
  public double absorption(int group) {
    return absorption.at(texels[group]);
  }

  @Override
  public SurfaceYear year(int group) {
    return years[group];
  }

  @Override
  public SurfaceYear yearAt(int texel) {
    return balance.year(texel);
  }

  @Override
  public double[] measure(IntToDoubleFunction ofGroup) {
    double[] values = new double[groups()];
    run.workers()
        .ranges(values.length, 1, (group, end) -> values[group] = ofGroup.applyAsDouble(group));
    return values;
  }

  @Override
  public void spread(double[] values, MutableLayer into) {
    if (values.length != groups()) {
      throw new IllegalArgumentException(values.length + " values for " + groups() + " groups");
    }
    float[] atNodes = new float[Lattice.nodes(absorption.isAsNew())];
    for (Kind kind : kinds) {
      double[] own = IntStream.of(kind.groups()).mapToDouble(group -> values[group]).toArray();
      kind.spreading().spread(own, atNodes, into);
    }
  }
}
