package gargoyle.geometry.shape;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/**
 * The built-in shapes, in metres with Z up. All but the plane are closed, share their vertices and
 * face outwards. Dimensions that make no shape give an {@link IllegalArgumentException} whose
 * message is a sentence for the user.
 */
public final class Primitives {

  /** A sphere with this many segments has a million triangles. */
  public static final int MAX_SEGMENTS = 1024;

  private Primitives() {}

  /** A box centred in x and y, standing on z = 0. */
  public static Mesh box(double width, double depth, double height) {
    requirePositive("width", width);
    requirePositive("depth", depth);
    requirePositive("height", height);
    double y = depth / 2;
    return extrusion(new double[] {-y, 0, y, 0, y, height, -y, height}, width);
  }

  /** A rectangle centred on the origin, facing up. */
  public static Mesh plane(double width, double depth) {
    requirePositive("width", width);
    requirePositive("depth", depth);
    MeshBuilder mesh = new MeshBuilder();
    quad(
        mesh,
        mesh.vertex(new Vec3(-width / 2, -depth / 2, 0)),
        mesh.vertex(new Vec3(width / 2, -depth / 2, 0)),
        mesh.vertex(new Vec3(width / 2, depth / 2, 0)),
        mesh.vertex(new Vec3(-width / 2, depth / 2, 0)));
    return mesh.build();
  }

  /** An upright cylinder about the Z axis, standing on z = 0. */
  public static Mesh cylinder(double radius, double height, int segments) {
    requirePositive("radius", radius);
    requirePositive("height", height);
    return lathe(new double[] {radius, 0, radius, height}, segments);
  }

  /** A sphere centred on the origin, with half as many bands from pole to pole as segments. */
  public static Mesh sphere(double radius, int segments) {
    requirePositive("radius", radius);
    requireSegments(segments);
    int bands = (segments + 1) / 2;
    double[] rz = new double[2 * (bands + 1)];
    for (int band = 0; band <= bands; band++) {
      double fromPole = Math.PI * band / bands;
      rz[2 * band] = band == bands ? 0 : radius * Math.sin(fromPole);
      rz[2 * band + 1] = -radius * Math.cos(fromPole);
    }
    return lathe(rz, segments);
  }

  /**
   * A profile swept along x from {@code -length / 2} to {@code length / 2}, with end caps.
   *
   * @param yz pairs of y and z around a closed outline, in either direction; it may be concave
   */
  public static Mesh extrusion(double[] yz, double length) {
    requirePositive("length", length);
    List<Coordinate> outline = Profile.closed(yz);
    List<Vec3> end = outline.stream().map(point -> new Vec3(length / 2, point.x, point.y)).toList();
    int count = end.size();
    MeshBuilder mesh = new MeshBuilder();
    end.forEach(point -> mesh.vertex(new Vec3(-point.x(), point.y(), point.z())));
    end.forEach(mesh::vertex);
    for (int point = 0; point < count; point++) {
      int next = (point + 1) % count;
      quad(mesh, point, next, count + next, count + point);
    }
    int[] cap = Polygons.triangulate(end);
    for (int first = 0; first < cap.length; first += 3) {
      mesh.triangle(cap[first], cap[first + 2], cap[first + 1]);
      mesh.triangle(count + cap[first], count + cap[first + 1], count + cap[first + 2]);
    }
    return mesh.build();
  }

  /**
   * A profile turned about the Z axis. An end that is off the axis gets a level cap. A profile that
   * returns to its first point gets none, and makes a ring.
   *
   * @param rz pairs of radius and z, in either direction
   */
  public static Mesh lathe(double[] rz, int segments) {
    return lathe(rz, segments, 360);
  }

  /**
   * A profile turned through an angle, anticlockwise from the X axis. Short of a whole turn, both
   * ends get a cap.
   *
   * @param segments within that angle
   */
  public static Mesh lathe(double[] rz, int segments, double degrees) {
    requireSegments(segments);
    if (!(degrees > 0 && degrees <= 360)) {
      throw new IllegalArgumentException(
          "The angle must be above 0 and at most 360, and is " + degrees + ".");
    }
    MeshBuilder mesh = new MeshBuilder();
    List<int[]> circles =
        Profile.aboutAxis(rz).stream().map(point -> arc(mesh, point, segments, degrees)).toList();
    for (int point = 0; point < circles.size(); point++) {
      int[] from = circles.get(point);
      int[] to = circles.get((point + 1) % circles.size());
      for (int segment = 0; segment < segments; segment++) {
        quad(mesh, from[segment], from[segment + 1], to[segment + 1], to[segment]);
      }
    }
    if (degrees < 360) {
      int[] cap = Polygons.triangulate(circles.stream().map(arc -> mesh.position(arc[0])).toList());
      for (int first = 0; first < cap.length; first += 3) {
        int[] a = circles.get(cap[first]);
        int[] b = circles.get(cap[first + 1]);
        int[] c = circles.get(cap[first + 2]);
        mesh.triangle(a[0], b[0], c[0]);
        mesh.triangle(a[segments], c[segments], b[segments]);
      }
    }
    return mesh.build();
  }

  /** The vertices that a point passes through. On the axis they are all the same one. */
  private static int[] arc(MeshBuilder mesh, Coordinate point, int segments, double degrees) {
    int[] vertices = new int[segments + 1];
    Vec3 start = new Vec3(point.x, 0, point.y);
    vertices[0] = mesh.vertex(start);
    for (int segment = 1; segment <= segments; segment++) {
      Vec3 turned = Transform.rotation(Vec3.UP, degrees * segment / segments).point(start);
      boolean isStart = point.x == 0 || segment == segments && degrees == 360;
      vertices[segment] =
          isStart ? vertices[0] : mesh.vertex(new Vec3(turned.x(), turned.y(), point.y));
    }
    return vertices;
  }

  /** Leaves out a half whose side, from a to b or from c to d, has shrunk to a point. */
  private static void quad(MeshBuilder mesh, int a, int b, int c, int d) {
    if (a != b) {
      mesh.triangle(a, b, c);
    }
    if (c != d) {
      mesh.triangle(a, c, d);
    }
  }

  private static void requirePositive(String name, double value) {
    if (!(value > 0) || Double.isInfinite(value)) {
      throw new IllegalArgumentException(
          "The " + name + " must be above zero and finite, and is " + value + ".");
    }
  }

  private static void requireSegments(int segments) {
    if (segments < 3 || segments > MAX_SEGMENTS) {
      throw new IllegalArgumentException(
          "A round shape needs from 3 to " + MAX_SEGMENTS + " segments, and has " + segments + ".");
    }
  }
}
