package gargoyle.api.render;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.DisplacementMap;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;

/** A surface at one time with all that it wears: what pictures and exports are made from. */
public final class Subject {

  /** A material of the scene, under the name that the user gave it. */
  public record Finish(String name, Look look) {}

  private final Surface surface;
  private final Finish[] finishes;
  private final int[] finishOf;
  private final Layers layers;
  private final Look[] appearances;
  private final List<List<DisplacementMap>> maps;

  /**
   * Dresses a surface.
   *
   * @param finishOf for each triangle of the surface's mesh, an index into the finishes
   * @param appearances from the lowest to the uppermost
   */
  public Subject(
      Surface surface,
      List<Finish> finishes,
      int[] finishOf,
      Layers layers,
      List<Look> appearances) {
    this.surface = surface;
    this.finishes = finishes.toArray(Finish[]::new);
    this.finishOf = finishOf.clone();
    this.layers = layers;
    this.appearances = appearances.toArray(Look[]::new);
    List<LayerRelief> grown =
        layers.find(CommonLayers.HEIGHT.id()).map(LayerRelief::of).stream().toList();
    maps = finishes.stream().map(finish -> finish.look().displaced(grown).maps()).toList();
  }

  /** The same subject when new, with no layers. */
  public Subject pristine() {
    return new Subject(surface, List.of(finishes), finishOf, Layers.NONE, List.of());
  }

  public Surface surface() {
    return surface;
  }

  public Layers layers() {
    return layers;
  }

  /** The material of a triangle of the surface's mesh. */
  public Finish finish(int triangle) {
    return finishes[finishOf[triangle]];
  }

  /** The relief of a triangle: that of its material, and the layer of height if there is one. */
  public List<DisplacementMap> maps(int triangle) {
    return maps.get(finishOf[triangle]);
  }

  /** The sum of the {@link #maps} at a point, in metres. */
  public double displacement(SurfacePoint point) {
    List<DisplacementMap> all = maps(point.triangle());
    double height = 0;
    for (int index = 0; index < all.size(); index++) {
      height += all.get(index).at(point);
    }
    return height;
  }

  /** Shades a point with its material and then, unless it is context, with each appearance. */
  public void shade(SurfacePoint point, Shade shade) {
    finish(point.triangle()).look().shade(point, shade.reset());
    weather(point, shade);
  }

  /** Applies only the appearances, to a shade that a point's material has given. */
  public void weather(SurfacePoint point, Shade shade) {
    if (appearances.length > 0 && point.weathered()) {
      for (Look appearance : appearances) {
        appearance.shade(point, shade);
      }
    }
  }
}
