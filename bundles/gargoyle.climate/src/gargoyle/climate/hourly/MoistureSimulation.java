package gargoyle.climate.hourly;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.microclimate.Absorption;
import gargoyle.api.microclimate.SurfaceClimate;
import gargoyle.api.microclimate.SurfaceQuantity;
import gargoyle.api.microclimate.SurfaceYear;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Step;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** One run of {@link Moisture}. The year is worked out again only when its layers change. */
final class MoistureSimulation implements Simulation {

  /** Grouping should keep 95 % of the surface within this share of each layer's range. */
  private static final double PROMISED = 0.05;

  private static final int FEWEST_GROUPS = 60;

  /** A layer, as a figure of a year. */
  private record Figure(LayerKey key, ToDoubleFunction<SurfaceYear> of) {}

  private static final List<Figure> FIGURES =
      List.of(
          new Figure(CommonLayers.TIME_OF_WETNESS, year -> year.sum(SurfaceQuantity.WETNESS)),
          new Figure(CommonLayers.SURFACE_HUMIDITY, year -> year.mean(SurfaceQuantity.HUMIDITY)),
          new Figure(
              CommonLayers.SURFACE_TEMPERATURE, year -> year.mean(SurfaceQuantity.TEMPERATURE)));

  private final Moisture.Parameters parameters;
  private final Run run;
  private final Sky sky;
  private Absorption absorption;
  private long revision = -1;

  MoistureSimulation(Moisture.Parameters parameters, Run run) {
    this.parameters = parameters;
    this.run = run;
    absorption = new Absorption(run);
    sky = new Sky(run.site());
  }

  @Override
  public void advance(Step step) {
    Absorption now = absorption.following(step);
    if (revision == Yearly.revision(step) && now == absorption) {
      return;
    }
    absorption = now;
    revision = Yearly.revision(step);
    int fewest = Math.min(FEWEST_GROUPS, parameters.groups());
    int most = Math.max(fewest, (int) (parameters.groups() * run.effort()));
    SurfaceClimate climate = new Groups(run, sky, Yearly.of(step, absorption), most);
    step.progress(0.8);
    for (Figure figure : FIGURES) {
      climate.spread(
          climate.measure(group -> figure.of().applyAsDouble(climate.year(group))),
          step.write(figure.key()));
    }
    step.offer(climate);
    step.metric("moisture.groups", climate.groups());
    if (parameters.checks() > 0 && climate.groups() > 0) {
      check(climate, step);
    }
  }

  @Override
  public void save(DataOutput out) throws IOException {
    absorption.save(out);
  }

  @Override
  public void restore(DataInput in) throws IOException {
    absorption = absorption.restored(in);
  }

  private void check(SurfaceClimate climate, Step step) {
    int[] texels = Stations.byArea(run.surface(), parameters.checks(), 4);
    double[][] errors = new double[FIGURES.size()][texels.length];
    List<MutableLayer> layers = FIGURES.stream().map(each -> step.write(each.key())).toList();
    run.workers()
        .ranges(
            texels.length,
            1,
            (index, end) -> {
              SurfaceYear year = climate.yearAt(texels[index]);
              for (int figure = 0; figure < errors.length; figure++) {
                double direct = FIGURES.get(figure).of().applyAsDouble(year);
                errors[figure][index] = Math.abs(direct - layers.get(figure).get(texels[index]));
              }
            });
    double worst = 0;
    for (int figure = 0; figure < errors.length; figure++) {
      Layer layer = layers.get(figure);
      DoubleSummaryStatistics all =
          IntStream.range(0, layer.texels()).mapToDouble(layer::get).summaryStatistics();
      double range = all.getMax() - all.getMin();
      Arrays.sort(errors[figure]);
      double error = errors[figure][(int) Math.ceil(0.95 * texels.length) - 1];
      // Where a layer is all but even, its range is no measure.
      worst = Math.max(worst, error / Math.max(range, 0.01 * Math.abs(all.getMax()) + 1e-3));
    }
    step.metric("moisture.grouping-error", worst);
    if (worst > 2 * PROMISED && run.effort() == 1) {
      run.warn(
          String.format(
              Locale.ROOT,
              "On a twentieth of the surface, grouping moves wetness, humidity or temperature by"
                  + " %.0f %% of its range or more. Raise the groups of the solver \"moisture\".",
              100 * worst));
    }
  }
}
