package gargoyle.api.microclimate;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.material.Wetting;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Step;
import gargoyle.geometry.PackedArrays;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;

/**
 * The absorption in force at each texel: its material's, and the layer {@link
 * CommonLayers#ADDED_ABSORPTION}. It is immutable.
 *
 * <p>Moving water is slow work, so the layer is taken up only when it has changed the absorption by
 * a tenth on a hundredth of the surface, or by half anywhere. A solver that uses this {@code
 * readsPrevious} the layer, and saves and restores what it has taken up.
 */
public final class Absorption {

  private static final double WIDELY = 0.1;
  private static final double WIDE_SHARE = 0.01;
  private static final double LOCALLY = 0.5;

  /** A change in a material that holds less is measured against this, in l/m². */
  private static final double LEAST = 0.1;

  private final Run run;
  private final List<Wetting> materials;

  /** For each texel, or empty until any has been taken up. */
  private final float[] added;

  /** That of the materials when new. */
  public Absorption(Run run) {
    this(run, new float[0]);
  }

  private Absorption(Run run, float[] added) {
    this.run = run;
    this.added = added;
    materials = run.properties(Wetting.class);
  }

  /** Another if the layer has changed enough, and otherwise this same one. */
  public Absorption following(Step step) {
    return step.find(CommonLayers.ADDED_ABSORPTION)
        .filter(this::hasOutgrown)
        .map(layer -> new Absorption(run, layer.toArray()))
        .orElse(this);
  }

  private boolean hasOutgrown(Layer layer) {
    double area = 0;
    double changed = 0;
    for (int texel = 0; texel < layer.texels(); texel++) {
      double now = at(texel);
      double change =
          Math.abs(Math.max(0, whenNew(texel) + layer.get(texel)) - now) / Math.max(LEAST, now);
      if (change > LOCALLY) {
        return true;
      }
      area += run.surface().area(texel);
      changed += change > WIDELY ? run.surface().area(texel) : 0;
    }
    return changed > WIDE_SHARE * area;
  }

  /** Whether every texel still has its material's. */
  public boolean isAsNew() {
    return added.length == 0;
  }

  /** In l/m², and never below 0. */
  public double at(int texel) {
    return isAsNew() ? whenNew(texel) : Math.max(0, whenNew(texel) + added[texel]);
  }

  /** That of a texel's material, in l/m². */
  public double whenNew(int texel) {
    return materials.get(run.material(texel)).absorption();
  }

  /** A texel's material with the absorption in force. */
  public Wetting wetting(int texel) {
    Wetting plain = materials.get(run.material(texel));
    return new Wetting(at(texel), plain.absorptivity(), plain.roughness(), plain.release());
  }

  /** It writes nothing while it is as new, so it must be the last thing that a solver saves. */
  public void save(DataOutput out) throws IOException {
    if (!isAsNew()) {
      out.writeBoolean(true);
      PackedArrays.write(out, added);
    }
  }

  /** The one that {@link #save} wrote. */
  public Absorption restored(DataInput in) throws IOException {
    try {
      in.readBoolean();
    } catch (EOFException asNew) {
      return this;
    }
    return new Absorption(run, PackedArrays.readFloats(in));
  }
}
