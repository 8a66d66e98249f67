package gargoyle.api.render;

import gargoyle.api.layer.Layer;
import gargoyle.api.material.DisplacementMap;
import gargoyle.geometry.surface.SurfacePoint;

/** A layer of heights in metres, as relief. */
record LayerRelief(Layer layer, double bottom, double top) implements DisplacementMap {

  static LayerRelief of(Layer layer) {
    double bottom = 0;
    double top = 0;
    for (int texel = 0; texel < layer.texels(); texel++) {
      float height = layer.get(texel);
      if (Float.isFinite(height)) {
        bottom = Math.min(bottom, height);
        top = Math.max(top, height);
      }
    }
    return new LayerRelief(layer, bottom, top);
  }

  @Override
  public double at(SurfacePoint point) {
    double height = layer.at(point);
    return Double.isFinite(height) ? height : 0;
  }
}
