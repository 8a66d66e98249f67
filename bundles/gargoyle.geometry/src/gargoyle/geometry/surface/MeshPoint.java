package gargoyle.geometry.surface;

import gargoyle.geometry.Internal;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;

/**
 * A place on a mesh that is no part of a {@link Surface}, such as a moving shape's, so that any
 * material can shade it. It has no texels, and is placed only by {@link #on}.
 */
@Internal
public final class MeshPoint extends SurfacePoint {

  private final Mesh mesh;
  private int triangle;

  public MeshPoint(Mesh mesh) {
    this.mesh = mesh;
  }

  /** Moves to a place in a triangle, given the weights of its second and third corners. */
  public MeshPoint on(int ofTriangle, double u, double v) {
    triangle = ofTriangle;
    Vec3 at =
        mesh.corner(triangle, 0)
            .times(1 - u - v)
            .plus(mesh.corner(triangle, 1).times(u))
            .plus(mesh.corner(triangle, 2).times(v));
    face(facet());
    moveTo(at.x(), at.y(), at.z());
    return this;
  }

  @Override
  public Vec3 facet() {
    return mesh.areaVector(triangle).unit();
  }

  @Override
  public double facetSize() {
    return Math.sqrt(mesh.areaVector(triangle).length());
  }

  @Override
  public boolean flat() {
    return false;
  }

  @Override
  public Vec3 tangent() {
    return facet().perpendicular();
  }

  @Override
  public double texelSize() {
    return 0;
  }

  @Override
  public int triangle() {
    return triangle;
  }

  @Override
  public Vec3 origin() {
    return mesh.position(0);
  }

  @Override
  public Mesh mesh() {
    return mesh;
  }

  @Override
  public boolean weathered() {
    return false;
  }

  @Override
  public double interpolate(float[] values) {
    return 0;
  }
}
