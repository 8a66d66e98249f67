package gargoyle.io.export;

import gargoyle.api.material.Shade;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Srgb;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;

/** The look of every texel, as the 8-bit values of glTF's maps. */
final class Bake {

  private static final int GRAIN = 8192;

  /** Relief is not compared across a bend sharper than this cosine. */
  private static final double SMOOTH = 0.6;

  /** Lets a slope be found for a texel whose neighbours all lie in one line. */
  private static final double DAMPING = 1e-4;

  private final Subject subject;
  private final Surface surface;
  private final int[] colours;
  private final byte[] roughness;
  private final byte[] metalness;
  private final float[] heights;
  private final int[] normals;

  Bake(Subject subject, Workers workers) {
    this.subject = subject;
    surface = subject.surface();
    int texels = surface.texels();
    colours = new int[texels];
    roughness = new byte[texels];
    metalness = new byte[texels];
    heights = new float[texels];
    normals = new int[texels];
    workers.ranges(texels, GRAIN, this::shade);
    workers.ranges(texels, GRAIN, this::tilt);
  }

  /** Packed sRGB. */
  int colour(int texel) {
    return colours[texel];
  }

  int roughness(int texel) {
    return roughness[texel] & 255;
  }

  int metalness(int texel) {
    return metalness[texel] & 255;
  }

  /** Packed, with red towards the right of the atlas and green towards its top. */
  int normal(int texel) {
    return normals[texel];
  }

  /** The displacement with its grain, in metres. */
  double height(int texel) {
    return heights[texel];
  }

  boolean hasMetal() {
    for (byte level : metalness) {
      if (level != 0) {
        return true;
      }
    }
    return false;
  }

  private void shade(int start, int end) {
    SurfacePoint point = new SurfacePoint(surface);
    Shade shade = new Shade();
    for (int texel = start; texel < end; texel++) {
      point.locate(texel).footprint(Math.max(surface.edge(texel, 0), surface.edge(texel, 1)));
      subject.shade(point, shade);
      colours[texel] = Srgb.pack(shade.red(), shade.green(), shade.blue());
      roughness[texel] = (byte) level(shade.roughness());
      metalness[texel] = (byte) level(shade.metalness());
      heights[texel] = (float) (subject.displacement(point) + shade.bump());
    }
  }

  private void tilt(int start, int end) {
    SurfacePoint point = new SurfacePoint(surface);
    for (int texel = start; texel < end; texel++) {
      normals[texel] = tilted(texel, point.locate(texel).tangent());
    }
  }

  /**
   * Fits a plane to the heights of a texel's neighbours by least squares. That needs no further
   * shading, and holds across chart borders.
   */
  private int tilted(int texel, Vec3 right) {
    Vec3 normal = surface.normal(texel);
    Vec3 up = normal.cross(right);
    Subject.Finish finish = subject.finish(surface.triangle(texel));
    double xx = 0;
    double xy = 0;
    double yy = 0;
    double xh = 0;
    double yh = 0;
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      int next = surface.neighbour(texel, direction);
      if (next >= 0
          && surface.normal(next).dot(normal) > SMOOTH
          && subject.finish(surface.triangle(next)) == finish) {
        Vec3 step = surface.position(next).minus(surface.position(texel));
        double x = step.dot(right);
        double y = step.dot(up);
        xx += x * x;
        xy += x * y;
        yy += y * y;
        xh += x * (heights[next] - heights[texel]);
        yh += y * (heights[next] - heights[texel]);
      }
    }
    double damping = DAMPING * (xx + yy);
    double determinant = (xx + damping) * (yy + damping) - xy * xy;
    Vec3 tilted =
        determinant > 0
            ? new Vec3(xy * yh - (yy + damping) * xh, xy * xh - (xx + damping) * yh, determinant)
                .unit()
            : Vec3.UP;
    return signedLevel(tilted.x()) << 16 | signedLevel(tilted.y()) << 8 | signedLevel(tilted.z());
  }

  private static int signedLevel(double value) {
    return level((value + 1) / 2);
  }

  private static int level(double share) {
    return (int) (255 * Shares.clamp(share) + 0.5);
  }
}
