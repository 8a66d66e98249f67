package gargoyle.render.internal;

import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.SurfacePoint;

/** Finds the pixels of a row that show more than one surface, from rays through their corners. */
final class Edges {

  private static final double ALIKE = 0.97;

  /** Corners lie on one surface when they are off each other's plane by under so many pixels. */
  private static final double STEP = 0.35;

  /** What a ray through a corner met. The finish is null for the sky. */
  private static final class Corner {
    private Subject.Finish finish;
    private double x;
    private double y;
    private double z;
    private double nx;
    private double ny;
    private double nz;
    private double distance;
  }

  private final Shot shot;
  private final double pixelAngle;
  private final Ray ray = new Ray();
  private final SurfacePoint point;
  private Corner[] above;
  private Corner[] below;
  private int row = -2;

  Edges(Shot shot, double pixelAngle) {
    this.shot = shot;
    this.pixelAngle = pixelAngle;
    point = new SurfacePoint(shot.subject().surface());
    above = new Corner[shot.width() + 1];
    below = new Corner[shot.width() + 1];
    for (int x = 0; x <= shot.width(); x++) {
      above[x] = new Corner();
      below[x] = new Corner();
    }
  }

  void moveTo(int y) {
    if (y != row + 1) {
      scan(y, below);
    }
    Corner[] spare = above;
    above = below;
    below = spare;
    scan(y + 1, below);
    row = y;
  }

  boolean crosses(int x) {
    return differ(above[x], below[x + 1])
        || differ(above[x + 1], below[x])
        || differ(above[x], below[x]);
  }

  private void scan(int y, Corner[] corners) {
    for (int x = 0; x < corners.length; x++) {
      Corner corner = corners[x];
      shot.camera().aim((double) x / shot.width(), (double) y / shot.height(), ray);
      corner.finish = null;
      if (shot.subject().surface().caster().hit(ray, Double.POSITIVE_INFINITY)) {
        corner.finish = shot.subject().finish(point.locate(ray).triangle());
        corner.x = point.x();
        corner.y = point.y();
        corner.z = point.z();
        corner.nx = point.nx();
        corner.ny = point.ny();
        corner.nz = point.nz();
        corner.distance = ray.distance();
      }
    }
  }

  private boolean differ(Corner a, Corner b) {
    if (a.finish != b.finish || a.finish == null) {
      return a.finish != b.finish;
    }
    double gap = a.nx * (b.x - a.x) + a.ny * (b.y - a.y) + a.nz * (b.z - a.z);
    return a.nx * b.nx + a.ny * b.ny + a.nz * b.nz < ALIKE
        || Math.abs(gap) > STEP * pixelAngle * a.distance;
  }
}
