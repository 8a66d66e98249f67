package gargoyle.api.shape;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;
import java.util.stream.IntStream;

/**
 * A shape of triangles in one piece, shaded smoothly wherever they share vertices. Its crossings
 * say where {@link Crossing#on on the mesh} they are, so it can wear a {@link Covering} whose
 * triangles are in the same order.
 */
public abstract class MeshShape implements Shape {

  /** Single precision resolves about this share of the shape's diagonal. */
  private static final double ROUNDING = 2e-6;

  /** A shading normal faces the ray by at least this cosine. */
  private static final double GRAZING = 0.02;

  private record Traced(RayCaster caster, Vec3[] normals) {}

  private final Mesh mesh;
  private final Bounds bounds;

  /** Made for the first tracer. */
  private Traced traced;

  protected MeshShape(Mesh mesh) {
    this.mesh = mesh;
    bounds = mesh.bounds();
  }

  @Override
  public final int pieces() {
    return mesh.triangles() > 0 ? 1 : 0;
  }

  @Override
  public final Bounds bounds(int piece) {
    return bounds;
  }

  @Override
  public final Mesh mesh(Workers workers) {
    return mesh;
  }

  @Override
  public final Tracer tracer() {
    if (pieces() == 0) {
      return (ray, reach, crossing) -> false;
    }
    Traced known = traced();
    Ray own = new Ray();
    double size = bounds.size().length();
    return (ray, reach, crossing) -> {
      own.from(ray.x(), ray.y(), ray.z()).along(ray.dx(), ray.dy(), ray.dz());
      if (!known.caster.hit(own, reach)) {
        return false;
      }
      record(own, known.normals, size, crossing);
      return true;
    };
  }

  private synchronized Traced traced() {
    if (traced == null) {
      double seal = ROUNDING * bounds.size().length();
      RayCaster caster = RayCaster.of(mesh, IntStream.range(0, mesh.triangles()), seal, () -> {});
      traced = new Traced(caster, mesh.vertexNormals());
    }
    return traced;
  }

  private void record(Ray ray, Vec3[] normals, double size, Crossing crossing) {
    int triangle = ray.triangle();
    Vec3 way = new Vec3(ray.dx(), ray.dy(), ray.dz());
    Vec3 first = mesh.corner(triangle, 0);
    Vec3 e = mesh.corner(triangle, 1).minus(first);
    Vec3 f = mesh.corner(triangle, 2).minus(first);
    Vec3 at = new Vec3(ray.x(), ray.y(), ray.z()).plus(way.times(ray.distance())).minus(first);
    Vec3 facet = e.cross(f);
    double scale = 1 / (facet.dot(facet) + Double.MIN_NORMAL);
    double u = Shares.clamp(at.cross(f).dot(facet) * scale);
    double v = Math.max(0, Math.min(1 - u, e.cross(at).dot(facet) * scale));
    Vec3 a = normals[mesh.vertex(triangle, 0)].times(1 - u - v);
    Vec3 b = normals[mesh.vertex(triangle, 1)].times(u);
    Vec3 c = normals[mesh.vertex(triangle, 2)].times(v);
    // Near an outline the smooth normal may turn away, and would then seem to be the other side's.
    double side = facet.dot(way) > 0 ? -1 : 1;
    Vec3 normal = a.plus(b).plus(c).unit();
    double lack = GRAZING + side * normal.dot(way);
    normal = lack > 0 ? normal.minus(way.times(side * lack)) : normal;
    // Rays leave from the curve that the normals imply, or facets would shadow each other.
    double bulge = -side * (a.dot(at) + b.dot(at.minus(e)) + c.dot(at.minus(f)));
    crossing
        .at(ray.distance(), 0, size)
        .normal(normal.x(), normal.y(), normal.z())
        .on(triangle, u, v)
        .raise(Math.max(0, bulge));
  }
}
