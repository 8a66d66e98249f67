package gargoyle.flow.internal;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Step;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.IntStream;

/** One run of {@link Flow}. Water is worked out again only when weather or height changes. */
final class FlowSimulation implements Simulation {

  /** The paths are found again once the height has changed by this anywhere, in metres. */
  private static final double MOVED = 0.0005;

  private final Waterworks waterworks;
  private final Deposits deposits;
  private long revision = -1;

  /** The layer of height from which the paths were found. */
  private float[] heights = new float[0];

  FlowSimulation(Flow.Parameters parameters, Run run) {
    waterworks = new Waterworks(parameters, run);
    deposits = new Deposits(parameters, run);
  }

  @Override
  public void advance(Step step) {
    Layer rain = step.read(CommonLayers.RAIN);
    Optional<Layer> sun = step.find(CommonLayers.SUN);
    long now = rain.revision() + sun.map(Layer::revision).orElse(0L);
    Optional<Layer> height = step.find(CommonLayers.HEIGHT);
    if (now != revision || height.filter(this::hasMoved).isPresent()) {
      heights = height.map(Layer::toArray).orElse(heights);
      revision = now;
      Waterworks.Outcome water = waterworks.pour(step, rain, sun, height);
      deposits.follow(water.network(), water.washing(), step);
    }
    deposits.advance(step);
  }

  private boolean hasMoved(Layer height) {
    return IntStream.range(0, heights.length)
        .anyMatch(texel -> Math.abs(height.get(texel) - heights[texel]) > MOVED);
  }

  @Override
  public void save(DataOutput out) throws IOException {
    deposits.save(out);
  }

  @Override
  public void restore(DataInput in) throws IOException {
    deposits.restore(in);
  }
}
