package gargoyle.api.layer;

import gargoyle.geometry.Internal;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.Arrays;

/** A layer as its writer sees it. Threads may write different texels at once. */
public final class MutableLayer implements Layer {

  private final LayerKey key;
  private final float[] values;
  private long revision;

  /** A layer of zeros. */
  public MutableLayer(LayerKey key, int texels) {
    this(key, new float[texels]);
  }

  /** A layer that takes over an array, without copying it. */
  public MutableLayer(LayerKey key, float[] values) {
    this.key = key;
    this.values = values;
  }

  @Override
  public LayerKey key() {
    return key;
  }

  @Override
  public int texels() {
    return values.length;
  }

  @Override
  public float get(int texel) {
    return values[texel];
  }

  @Override
  public double at(SurfacePoint point) {
    return point.interpolate(values);
  }

  @Override
  public long revision() {
    return revision;
  }

  @Override
  public float[] toArray() {
    return values.clone();
  }

  public void set(int texel, double value) {
    values[texel] = (float) value;
  }

  public void add(int texel, double amount) {
    values[texel] += (float) amount;
  }

  public void fill(double value) {
    Arrays.fill(values, (float) value);
  }

  /** Raises the revision. The engine does so when it hands the layer to a writer. */
  @Internal
  public void revise() {
    revision++;
  }
}
