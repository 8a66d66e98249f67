package gargoyle.engine.relief;

import gargoyle.api.material.DisplacementMap;
import gargoyle.api.material.Hollows;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.io.image.GreyImage;

/** Relief from a grey image. On curved work, projections along the three axes are blended. */
final class ImageRelief implements DisplacementMap {

  /** An axis is left out of the blend where the normal has less than this along it. */
  private static final double GLANCING = 0.5;

  private static final double SHALLOW = 32;

  private final ImageParameters parameters;
  private final double height;
  private final double side;
  private final double top;
  private final double bottom;
  private final Pyramid heights;

  /** Null until a picture needs it. */
  private volatile Pits pits;

  /**
   * A place on the image.
   *
   * @param footprint in widths of the unit square
   */
  private record Spot(double u, double v, double footprint) {}

  /** Uses up the image's levels. */
  ImageRelief(GreyImage image, ImageParameters parameters) {
    this.parameters = parameters;
    height = parameters.height().orElse(parameters.width() * image.height() / image.width());
    side = Math.sqrt(parameters.width() * height);
    float[] values = image.levels();
    float highest = parameters.tiled() ? Float.NEGATIVE_INFINITY : 0;
    float lowest = 0;
    for (int pixel = 0; pixel < values.length; pixel++) {
      values[pixel] = (float) (parameters.depth() * (Math.min(1, values[pixel]) - 1));
      highest = Math.max(highest, values[pixel]);
      lowest = Math.min(lowest, values[pixel]);
    }
    top = highest;
    bottom = lowest;
    heights = new Pyramid(new Grid(image.width(), image.height(), values, parameters.tiled()));
  }

  @Override
  public double top() {
    return top;
  }

  @Override
  public double bottom() {
    return bottom;
  }

  @Override
  public double at(SurfacePoint point) {
    if (isTextured(point)) {
      return at(textured(point));
    }
    if (point.flat()) {
      return at(projected(point, Projection.onto(point)));
    }
    double sum = 0;
    double weights = 0;
    for (int axis = 0; axis < 3; axis++) {
      double beyond = Math.abs(Projection.facing(axis, point)) - GLANCING;
      if (beyond > 0) {
        sum += beyond * beyond * at(projected(point, Projection.along(axis, point)));
        weights += beyond * beyond;
      }
    }
    return weights > 0 ? sum / weights : top;
  }

  /** Once a footprint is many times the depth, no slope that is left can be seen. */
  @Override
  public double resolved(double footprint) {
    return Hollows.resolved(SHALLOW * (top - bottom), footprint);
  }

  @Override
  public void hollows(SurfacePoint point, Hollows hollows) {
    boolean textured = isTextured(point);
    Projection axes = textured ? textureAxes(point) : Projection.nearest(point);
    Spot spot = textured ? textured(point) : projected(point, axes);
    if (cover(spot) > 0.5) {
      pits()
          .describe(
              within(spot.u()),
              within(spot.v()),
              spot.footprint(),
              axes.right(),
              axes.up(),
              hollows);
    }
  }

  private Pits pits() {
    if (pits == null) {
      synchronized (this) {
        if (pits == null) {
          pits = new Pits(heights, parameters.width(), height);
        }
      }
    }
    return pits;
  }

  private double at(Spot spot) {
    double cover = cover(spot);
    return cover > 0 ? cover * heights.at(within(spot.u()), within(spot.v()), spot.footprint()) : 0;
  }

  /** The share of a footprint that the image covers. */
  private double cover(Spot spot) {
    if (parameters.tiled()) {
      return 1;
    }
    double inside = 0.5 - Math.max(Math.abs(spot.u() - 0.5), Math.abs(spot.v() - 0.5));
    return Shares.clamp(0.5 + inside / Math.max(1e-9, spot.footprint()));
  }

  private double within(double place) {
    return parameters.tiled() ? place - Math.floor(place) : Shares.clamp(place);
  }

  private Spot projected(SurfacePoint point, Projection axes) {
    Vec3 corner = parameters.corner().orElse(Projection.anchor(point));
    Vec3 offset = Projection.offset(point, corner);
    return new Spot(
        offset.dot(axes.right()) / parameters.width(),
        offset.dot(axes.up()) / height,
        point.footprint() / side);
  }

  private boolean isTextured(SurfacePoint point) {
    return parameters.mapping() == ImageParameters.Mapping.TEXTURE && textureArea(point) > 0;
  }

  private static double textureArea(SurfacePoint point) {
    Vec3 u = us(point);
    Vec3 v = vs(point);
    return Math.abs((u.y() - u.x()) * (v.z() - v.x()) - (u.z() - u.x()) * (v.y() - v.x())) / 2;
  }

  private static Spot textured(SurfacePoint point) {
    Vec3 weights = point.barycentric();
    double scale = Math.sqrt(textureArea(point)) / point.facetSize();
    return new Spot(us(point).dot(weights), vs(point).dot(weights), point.footprint() * scale);
  }

  /** Across the lines of equal u, and of equal v. */
  private static Projection textureAxes(SurfacePoint point) {
    return new Projection(across(point, us(point)), across(point, vs(point)));
  }

  private static Vec3 across(SurfacePoint point, Vec3 values) {
    Mesh mesh = point.mesh();
    Vec3 first = mesh.corner(point.triangle(), 0);
    Vec3 second = mesh.corner(point.triangle(), 1).minus(first).times(values.z() - values.x());
    Vec3 third = mesh.corner(point.triangle(), 2).minus(first).times(values.y() - values.x());
    return second.minus(third).cross(point.facet()).unit();
  }

  private static Vec3 us(SurfacePoint point) {
    Mesh mesh = point.mesh();
    int triangle = point.triangle();
    return new Vec3(mesh.u(triangle, 0), mesh.u(triangle, 1), mesh.u(triangle, 2));
  }

  private static Vec3 vs(SurfacePoint point) {
    Mesh mesh = point.mesh();
    int triangle = point.triangle();
    return new Vec3(mesh.v(triangle, 0), mesh.v(triangle, 1), mesh.v(triangle, 2));
  }
}
