package gargoyle.engine.simulate;

import gargoyle.api.material.Displacement;
import gargoyle.api.material.DisplacementMap;
import gargoyle.engine.plan.Presentation;
import gargoyle.geometry.surface.SurfacePoint;

/** The relief of whichever material a point is made of. */
final class SceneDisplacement implements Displacement {

  private final DisplacementMap[][] maps;
  private final int[] materialOf;

  SceneDisplacement(Presentation presentation, int[] materialOf) {
    this.materialOf = materialOf;
    maps =
        presentation.materials().stream()
            .map(material -> Presentation.look(material).maps().toArray(DisplacementMap[]::new))
            .toArray(DisplacementMap[][]::new);
  }

  @Override
  public double at(SurfacePoint point) {
    double height = 0;
    for (DisplacementMap map : maps[materialOf[point.triangle()]]) {
      height += map.at(point);
    }
    return height;
  }
}
