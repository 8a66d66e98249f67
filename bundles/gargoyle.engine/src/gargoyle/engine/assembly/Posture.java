package gargoyle.engine.assembly;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.io.mesh.Axis;
import java.nio.file.Path;
import java.util.Locale;

/** Which way seems to be up in a model that does not say. Programs have either Y or Z up. */
public final class Posture {

  /** Within this share of its size from zero, a model stands on the floor of its own space. */
  private static final double ON_FLOOR = 0.005;

  /** A model with this share of its area square to Y or Z was drawn, and not scanned. */
  private static final double DRAWN = 0.15;

  /** This many times its size from zero, a coordinate is one of a survey grid, and no height. */
  private static final double ON_A_GRID = 1000;

  private Posture() {}

  /**
   * People draw from the ground up, so a drawn model starts nearer to zero along its height than
   * along its depth. Scans follow the custom of their format.
   *
   * @param box around the mesh, less any strays
   */
  public static Axis likelyUp(Path file, Mesh mesh, Bounds box) {
    double flat = 1e-6 * box.size().length();
    double fromY = Math.abs(box.min().y()) / Math.max(flat, box.size().y());
    double fromZ = Math.abs(box.min().z()) / Math.max(flat, box.size().z());
    if (fromY < ON_FLOOR || fromZ < ON_FLOOR) {
      return fromZ < ON_FLOOR ? Axis.Z : Axis.Y;
    }
    if (box.centre().length() > ON_A_GRID * box.size().length()) {
      return Math.abs(box.min().z()) > Math.abs(box.min().y()) ? Axis.Y : Axis.Z;
    }
    if (isDrawn(mesh)) {
      return fromY < 0.25 && fromY < fromZ ? Axis.Y : Axis.Z;
    }
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".stl") ? Axis.Z : Axis.Y;
  }

  private static boolean isDrawn(Mesh mesh) {
    double square = 0;
    double whole = 0;
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      Vec3 normal = mesh.areaVector(triangle);
      double area = normal.length();
      whole += area;
      if (Math.max(Math.abs(normal.y()), Math.abs(normal.z())) > 0.9999 * area) {
        square += area;
      }
    }
    return square > DRAWN * whole;
  }
}
