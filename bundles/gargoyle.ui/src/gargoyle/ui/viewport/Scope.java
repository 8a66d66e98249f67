package gargoyle.ui.viewport;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.render.preview.Lens;
import java.util.Optional;

/** A scenery through a lens, on a widget of a size. A widget's coordinates name whole points. */
record Scope(Scenery scenery, Lens lens, int width, int height) {

  private static final int MOST_FLOORS = 64;

  /** The scenery's bounds, or a metre's cube if they hold nothing. */
  static Bounds extent(Scenery scenery) {
    Bounds bounds = scenery.bounds();
    Vec3 centre = bounds.isEmpty() ? Vec3.ZERO : bounds.centre();
    Vec3 half = new Vec3(0.5, 0.5, 0.5);
    return !bounds.isEmpty() && bounds.size().length() > 0
        ? bounds
        : new Bounds(centre.minus(half), centre.plus(half));
  }

  double diagonal() {
    return extent(scenery).size().length();
  }

  double aspect() {
    return (double) width / height;
  }

  double across(int x) {
    return (x + 0.5) / width;
  }

  double down(int y) {
    return (y + 0.5) / height;
  }

  Optional<SurfacePoint> point(int x, int y) {
    Surface surface = scenery.subject().surface();
    Ray ray = new Ray();
    lens.aim(across(x), down(y), ray);
    return surface.caster().hit(ray, Double.POSITIVE_INFINITY)
        ? Optional.of(new SurfacePoint(surface).locate(ray))
        : Optional.empty();
  }

  Optional<Hit> pick(int x, int y) {
    return point(x, y)
        .map(
            at ->
                new Hit(
                    new Vec3(at.x(), at.y(), at.z()),
                    new Vec3(at.nx(), at.ny(), at.nz()),
                    at.triangle()));
  }

  /** Where a position is on the widget, unless it is behind the eye or out of the picture. */
  Optional<Spot> locate(Vec3 position) {
    Vec3 seen = lens.project(position);
    return seen.z() > 0 && seen.x() >= 0 && seen.x() < 1 && seen.y() >= 0 && seen.y() < 1
        ? Optional.of(new Spot((int) (seen.x() * width), (int) (seen.y() * height)))
        : Optional.empty();
  }

  /** Whether something stands between the eye and a position, which may lie on a surface. */
  boolean hides(Vec3 position) {
    Vec3 eye = lens.eye();
    Vec3 way = position.minus(eye);
    Ray ray = new Ray().from(eye.x(), eye.y(), eye.z()).along(way.x(), way.y(), way.z());
    return scenery.subject().surface().caster().hit(ray, 0.995);
  }

  /** The height of the ground under the eye: the first triangle that is larger than the model. */
  double ground() {
    Surface surface = scenery.subject().surface();
    SurfacePoint point = new SurfacePoint(surface);
    Ray ray = new Ray().from(lens.eye().x(), lens.eye().y(), lens.eye().z()).along(0, 0, -1);
    for (int floor = 0; floor < MOST_FLOORS; floor++) {
      if (!surface.caster().hit(ray, Double.POSITIVE_INFINITY)) {
        break;
      }
      if (point.locate(ray).facetSize() > diagonal()) {
        return point.z();
      }
      ray.advance(ray.distance() + 1e-4 * diagonal());
    }
    return Double.NEGATIVE_INFINITY;
  }

  /** A point of the widget. */
  record Spot(int x, int y) {}
}
