package gargoyle.api.render;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.DisplacementMap;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.api.shape.Shape;
import gargoyle.geometry.Provided;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A surface at one time with all that it wears: what pictures and exports are made from. */
@Provided
public final class Subject {

  /** A material of the scene, under the name that the user gave it. */
  public record Finish(String name, Look look) {}

  private final Surface surface;
  private final Finish[] finishes;
  private final int[] finishOf;
  private final Layers layers;
  private final Look[] appearances;
  private final List<List<DisplacementMap>> maps;
  private final List<Shape> shapes;
  private final Look[] marks;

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
    shapes = List.of();
    marks = new Look[0];
  }

  private Subject(Subject still, List<Shape> shapes) {
    surface = still.surface;
    finishes = still.finishes;
    finishOf = still.finishOf;
    layers = still.layers;
    appearances = still.appearances;
    maps = still.maps;
    this.shapes = List.copyOf(shapes);
    marks = shapes.stream().flatMap(shape -> shape.marks().stream()).toArray(Look[]::new);
  }

  /** The same subject with the shapes of one frame, in place of any that it has. It is quick. */
  public Subject with(List<Shape> frame) {
    return new Subject(this, frame);
  }

  /** What solvers have put into this frame. A renderer that cannot draw them leaves them out. */
  public List<Shape> shapes() {
    return shapes;
  }

  /** Whether any of its materials {@link Look#isClear is clear}. */
  public boolean hasClearFinish() {
    return Arrays.stream(finishes).anyMatch(finish -> finish.look().isClear());
  }

  /** The same subject when new, with no layers and no shapes. */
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

  /** The material of a name, which a shape may wear even if no triangle does. */
  public Optional<Finish> finish(String name) {
    return Arrays.stream(finishes).filter(finish -> finish.name().equals(name)).findFirst();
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

  /**
   * Applies only the appearances and the marks of shapes, to a shade that a point's material has
   * given.
   */
  public void weather(SurfacePoint point, Shade shade) {
    if (appearances.length > 0 && point.weathered()) {
      for (Look appearance : appearances) {
        appearance.shade(point, shade);
      }
    }
    for (Look mark : marks) {
      mark.shade(point, shade);
    }
  }
}
