package gargoyle.api.layer;

import gargoyle.geometry.surface.SurfacePoint;

/** One value for each texel of a surface. */
public sealed interface Layer permits MutableLayer {

  LayerKey key();

  int texels();

  float get(int texel);

  /** The value between texels, smooth across chart borders. It is 0 on a context surface. */
  double at(SurfacePoint point);

  /** Grows whenever the values may have changed, so that a reader can keep what it derived. */
  long revision();

  /** A copy of the values. */
  float[] toArray();
}
