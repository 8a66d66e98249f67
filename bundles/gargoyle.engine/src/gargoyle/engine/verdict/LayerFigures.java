package gargoyle.engine.verdict;

import gargoyle.api.layer.Layer;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.util.List;

/** A layer's least, mean and greatest value. The mean is weighted by area. */
public record LayerFigures(float min, float mean, float max) {

  /** Of each layer on their surface. */
  public static List<LayerFigures> of(List<Layer> layers, Surface surface, Workers workers) {
    LayerFigures[] figures = new LayerFigures[layers.size()];
    workers.ranges(
        figures.length, 1, (index, end) -> figures[index] = of(layers.get(index), surface));
    return List.of(figures);
  }

  private static LayerFigures of(Layer layer, Surface surface) {
    float min = Float.POSITIVE_INFINITY;
    float max = Float.NEGATIVE_INFINITY;
    double sum = 0;
    double area = 0;
    for (int texel = 0; texel < layer.texels(); texel++) {
      float value = layer.get(texel);
      double weight = surface.area(texel);
      min = value < min ? value : min;
      max = value > max ? value : max;
      sum += value * weight;
      area += weight;
    }
    return new LayerFigures(min, (float) (sum / area), max);
  }
}
