package gargoyle.io.export;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Subject;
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

  private static final int FLAT = 0x8080ff;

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

  /** Puts each texel's packed sRGB in its place. */
  void colours(int[] texels) {
    gather(colours, texels);
  }

  void roughness(int[] texels) {
    for (int at = 0; at < texels.length; at++) {
      texels[at] = roughness[texels[at]] & 255;
    }
  }

  /** With roughness as green and metalness as blue. */
  void metalRoughness(int[] texels) {
    for (int at = 0; at < texels.length; at++) {
      texels[at] = (roughness[texels[at]] & 255) << 8 | metalness[texels[at]] & 255;
    }
  }

  /** Packed, with red towards the right of the atlas and green towards its top. */
  void normals(int[] texels) {
    gather(normals, texels);
  }

  private static void gather(int[] values, int[] texels) {
    for (int at = 0; at < texels.length; at++) {
      texels[at] = values[texels[at]];
    }
  }

  /** The displacement with its grain, in metres. */
  Layer heights() {
    return new MutableLayer(CommonLayers.HEIGHT, heights);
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
    int triangle = surface.triangle(texel);
    double xx = 0;
    double xy = 0;
    double yy = 0;
    double xh = 0;
    double yh = 0;
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      int next = surface.neighbour(texel, direction);
      if (next >= 0 && isAlike(next, normal, triangle)) {
        double dx = surface.x(next) - surface.x(texel);
        double dy = surface.y(next) - surface.y(texel);
        double dz = surface.z(next) - surface.z(texel);
        double x = dx * right.x() + dy * right.y() + dz * right.z();
        double y = dx * up.x() + dy * up.y() + dz * up.z();
        xx += x * x;
        xy += x * y;
        yy += y * y;
        xh += x * (heights[next] - heights[texel]);
        yh += y * (heights[next] - heights[texel]);
      }
    }
    double damping = DAMPING * (xx + yy);
    double determinant = (xx + damping) * (yy + damping) - xy * xy;
    if (!(determinant > 0)) {
      return FLAT;
    }
    double x = xy * yh - (yy + damping) * xh;
    double y = xy * xh - (xx + damping) * yh;
    double scale = 1 / Math.sqrt(x * x + y * y + determinant * determinant);
    return signedLevel(scale * x) << 16
        | signedLevel(scale * y) << 8
        | signedLevel(scale * determinant);
  }

  private boolean isAlike(int texel, Vec3 normal, int triangle) {
    int own = surface.triangle(texel);
    return surface.nx(texel) * normal.x()
                + surface.ny(texel) * normal.y()
                + surface.nz(texel) * normal.z()
            > SMOOTH
        && (own == triangle || subject.finish(own) == subject.finish(triangle));
  }

  private static int signedLevel(double value) {
    return level((value + 1) / 2);
  }

  private static int level(double share) {
    return Math.max(0, Math.min(255, (int) (255 * share + 0.5)));
  }
}
