package gargoyle.api.material;

import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.function.Predicate;

/**
 * The joints of some courses, as grooves below the face. Sizes are in metres.
 *
 * @param bevel the width over which each side slopes down, centred on the joint's edge
 * @param where the points that have joints at all
 * @param wander shifts the edges, by no more than {@code stray}
 */
public record Joints(
    Courses courses,
    double depth,
    double bevel,
    Predicate<SurfacePoint> where,
    Wander wander,
    double stray)
    implements DisplacementMap {

  /** How uneven the edges of units are. */
  @FunctionalInterface
  public interface Wander {

    /** What to add to a point's distance from the middle of a joint, in metres. */
    double at(SurfacePoint point, Courses.Place place);
  }

  /** An arris is never quite sharp. Estimated. */
  private static final double ARRIS = 0.001;

  /** Straight, square-cut joints on every face. */
  public Joints(Courses courses, double depth) {
    this(courses, depth, 0, point -> true, (point, place) -> 0, 0);
  }

  public Joints bevelled(double width) {
    return new Joints(courses, depth, width, where, wander, stray);
  }

  public Joints only(Predicate<SurfacePoint> points) {
    return new Joints(courses, depth, bevel, points, wander, stray);
  }

  public Joints wandering(Wander by, double atMost) {
    return new Joints(courses, depth, bevel, where, by, atMost);
  }

  @Override
  public double top() {
    return 0;
  }

  @Override
  public double bottom() {
    return courses.joint() > 0 ? -depth : 0;
  }

  @Override
  public double at(SurfacePoint point) {
    if (!where.test(point)) {
      return 0;
    }
    Courses.Place place = courses.place(point);
    double blur = blur(point);
    // Edges wander as they do in the look, which sees the whole pixel.
    double footprint = point.footprint();
    double shift = shift(point.footprint(footprint / TRACED), place, blur);
    point.footprint(footprint);
    return depth * ((1 - bed(place, shift, blur)) * (1 - perpend(place, shift, blur)) - 1);
  }

  /** A square joint that is only a pixel or two deep is drawn as well by its closed form. */
  @Override
  public double resolved(double footprint) {
    return Hollows.resolved(Math.min(courses.joint(), Math.max(depth, 2 * bevel)), footprint);
  }

  @Override
  public void hollows(SurfacePoint point, Hollows hollows) {
    if (!where.test(point)) {
      return;
    }
    Courses.Place place = courses.place(point);
    double blur = blur(point);
    double shift = shift(point, place, blur);
    double bed = bed(place, shift, blur);
    double perpend = perpend(place, shift, blur) * (1 - bed);
    if (bed + perpend == 0) {
      return;
    }
    double sharp = resolved(point.footprint());
    double aspect = depth / (courses.joint() + bevel);
    double hidden = (1 - sharp) * Hollows.hiddenInGroove(aspect);
    if (sharp > 0) {
      hidden += sharp * hiddenAt(place.inset() + shift);
    }
    hollows.shelter(bed + perpend, hidden);
    if (sharp < 1) {
      Vec3 along = Courses.direction(point);
      Vec3 up = new Vec3(point.nx(), point.ny(), point.nz()).cross(along);
      double width = courses.joint();
      double rows = many(blur, courses.height());
      double units = many(blur, finest());
      double weight = 1 - sharp;
      double above = -Math.signum(place.up()) * (place.bed() + shift);
      hollows.groove(weight * (1 - rows), aspect, up, above / width, blur / width);
      hollows.grooves(weight * rows * mean(courses.height()), aspect, up);
      weight *= 1 - bed;
      double beyond = -Math.signum(place.along()) * (place.perpend() + shift);
      hollows.groove(weight * (1 - units), aspect, along, beyond / width, blur / width);
      hollows.grooves(weight * units * mean(pitch()), aspect, along);
    }
  }

  /** The sky that the two lips hide from the floor, at a distance from its middle. */
  private double hiddenAt(double inset) {
    double half = (courses.joint() + bevel) / 2;
    double near = Math.max(0, half - inset);
    double far = 2 * half - near;
    double square = depth * depth;
    return 1 - (near / Math.sqrt(near * near + square) + far / Math.sqrt(far * far + square)) / 2;
  }

  private double blur(SurfacePoint point) {
    double arris = Math.min(ARRIS, courses.joint() / 5);
    return Math.max(Math.max(point.footprint(), bevel), Math.max(arris, 1e-6));
  }

  /** Most points are too far from an edge for its wandering to matter. */
  private double shift(SurfacePoint point, Courses.Place place, double blur) {
    boolean near = place.inset() < (courses.joint() + blur) / 2 + stray;
    return near && stray > 0 ? wander.at(point, place) : 0;
  }

  private double bed(Courses.Place place, double shift, double blur) {
    return share(place.bed() + shift, blur, courses.height(), courses.height());
  }

  private double perpend(Courses.Place place, double shift, double blur) {
    return share(place.perpend() + shift, blur, pitch(), finest());
  }

  private double pitch() {
    return (courses.length() + courses.shortLength()) / 2;
  }

  private double finest() {
    return Math.min(courses.height(), Math.min(courses.length(), courses.shortLength()));
  }

  /** The share of a box that one joint covers, which gives way to the mean as it spans a unit. */
  private double share(double inset, double blur, double pitch, double unit) {
    double one = Hollows.overlap(inset, blur, -courses.joint() / 2, courses.joint() / 2);
    return blur < unit / 2 ? one : one + many(blur, unit) * (mean(pitch) - one);
  }

  private static double many(double blur, double unit) {
    return Shares.clamp(2 * blur / unit - 1);
  }

  private double mean(double pitch) {
    return Math.min(1, courses.joint() / pitch);
  }
}
