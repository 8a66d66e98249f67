package gargoyle.engine.verdict;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.Layers;
import gargoyle.engine.plan.Zone;
import gargoyle.geometry.surface.Surface;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The layers within one zone, which holds the faces that its verdicts are about.
 *
 * @param area in m²
 * @param layers by their ids
 */
public record ZoneFigures(double area, Map<String, LayerFigures> layers) {

  /** By name, for each zone that has verdicts and texels. */
  public static Map<String, ZoneFigures> of(
      List<Zone> zones, int[] zoneOf, Surface surface, Layers layers) {
    int[] zone = new int[surface.texels()];
    double[] areas = new double[zones.size()];
    for (int texel = 0; texel < zone.length; texel++) {
      zone[texel] = zoneOf[surface.triangle(texel)];
      if (zone[texel] >= 0) {
        areas[zone[texel]] += surface.area(texel);
      }
    }
    Map<String, ZoneFigures> figures = new LinkedHashMap<>();
    int[] present = IntStream.range(0, areas.length).filter(each -> areas[each] > 0).toArray();
    for (int each : present) {
      figures.put(zones.get(each).name(), new ZoneFigures(areas[each], new LinkedHashMap<>()));
    }
    for (Layer layer : present.length == 0 ? List.<Layer>of() : layers.all()) {
      float[] least = new float[areas.length];
      float[] greatest = new float[areas.length];
      double[] sums = new double[areas.length];
      Arrays.fill(least, Float.POSITIVE_INFINITY);
      Arrays.fill(greatest, Float.NEGATIVE_INFINITY);
      for (int texel = 0; texel < zone.length; texel++) {
        if (zone[texel] >= 0) {
          float value = layer.get(texel);
          least[zone[texel]] = Math.min(least[zone[texel]], value);
          greatest[zone[texel]] = Math.max(greatest[zone[texel]], value);
          sums[zone[texel]] += (double) value * surface.area(texel);
        }
      }
      for (int each : present) {
        float mean = (float) (sums[each] / areas[each]);
        figures
            .get(zones.get(each).name())
            .layers()
            .put(layer.key().id(), new LayerFigures(least[each], mean, greatest[each]));
      }
    }
    return figures;
  }
}
