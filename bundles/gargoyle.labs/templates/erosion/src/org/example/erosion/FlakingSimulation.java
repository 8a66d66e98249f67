package org.example.erosion;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Step;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Noise;
import gargoyle.geometry.surface.Surface;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** One run. What it keeps outside layers it saves, so that a stopped run can resume. */
final class FlakingSimulation implements Simulation {

  private final Flaking.Parameters given;
  private final Run run;
  private final Surface surface;
  private final List<Weakness> materials;

  /** For each texel, the millimetres that are weakened and have not fallen yet. */
  private final float[] weakened;

  /** For each texel, how many flakes have fallen. */
  private final int[] fallen;

  FlakingSimulation(Flaking.Parameters given, Run run) {
    this.given = given;
    this.run = run;
    surface = run.surface();
    materials = run.properties(Weakness.class);
    weakened = new float[surface.texels()];
    fallen = new int[surface.texels()];
  }

  @Override
  public void advance(Step step) {
    Layer rain = step.read(CommonLayers.RAIN);
    MutableLayer height = step.write(CommonLayers.HEIGHT);
    step.forEachTexel(
        texel -> {
          double metresOfRain = rain.get(texel) / 1000 * step.years();
          weakened[texel] +=
              (float) (materials.get(run.material(texel)).weakening() * metresOfRain);
          for (double flake = next(texel); weakened[texel] >= flake; flake = next(texel)) {
            weakened[texel] -= (float) flake;
            fallen[texel]++;
            height.add(texel, -flake / 1000);
          }
        });
    // A plain loop, since a sum that threads shared would depend on their order.
    double litres = 0;
    for (int texel = 0; texel < weakened.length; texel++) {
      litres += weakened[texel] * surface.area(texel);
    }
    step.metric("erosion.loose-litres", litres);
  }

  /** The millimetres to the next flaw. Flaws are fixed in space, so texel size has no say. */
  private double next(int texel) {
    double flaw =
        Noise.fractal(
            Hashes.mix(run.seed(), fallen[texel]),
            surface.x(texel) / given.width(),
            surface.y(texel) / given.width(),
            surface.z(texel) / given.width(),
            3,
            0.5,
            0);
    return given.thickness() * (1 + 0.9 * Math.tanh(flaw));
  }

  @Override
  public void save(DataOutput out) throws IOException {
    for (int texel = 0; texel < weakened.length; texel++) {
      out.writeFloat(weakened[texel]);
      out.writeInt(fallen[texel]);
    }
  }

  @Override
  public void restore(DataInput in) throws IOException {
    for (int texel = 0; texel < weakened.length; texel++) {
      weakened[texel] = in.readFloat();
      fallen[texel] = in.readInt();
    }
  }
}
