package gargoyle.render.internal;

import gargoyle.api.material.DisplacementMap;
import gargoyle.api.material.Hollows;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;

/** What hollows do to the light of one footprint, in closed form. One thread reuses it. */
final class Gloom implements Hollows {

  /** Keeps tangents finite at a grazing angle. */
  private static final double GRAZING = 0.02;

  /** The share of what a hollow's sides scatter that is not lost in their own pores. Estimated. */
  private static final double RETURNED = 0.6;

  private final Vec3 sun;
  private Vec3 view;
  private double facingSun;
  private double facingEye;
  private double albedo;
  private double sky;
  private double scattered;
  private double direct;

  Gloom(Vec3 sun) {
    this.sun = sun;
  }

  /** Starts again, with no hollows. */
  void clear() {
    sky = 1;
    scattered = 0;
    direct = 0;
  }

  /** Listens to the maps at a point whose surface scatters a share of its light. */
  void measure(List<DisplacementMap> maps, SurfacePoint point, Vec3 toEye, double share) {
    clear();
    view = toEye;
    albedo = RETURNED * Math.min(1, share);
    Vec3 normal = new Vec3(point.nx(), point.ny(), point.nz());
    facingSun = Math.max(GRAZING, normal.dot(sun));
    facingEye = Math.max(GRAZING, normal.dot(view));
    for (int index = 0; index < maps.size(); index++) {
      maps.get(index).hollows(point, this);
    }
  }

  /** The share of the sky's light that is left. */
  double sky() {
    return sky;
  }

  /** The sunlight that the hollows' own sides throw in, as a share of that on the face. */
  double scattered() {
    return scattered;
  }

  /** What grooves add to the direct sunlight, as a share of that on the face. Mostly negative. */
  double direct() {
    return direct;
  }

  /** The sides return some of what they hide, again and again, as in an integrating sphere. */
  @Override
  public void shelter(double share, double hidden) {
    double reaching = (1 - hidden) / (1 - albedo * hidden);
    sky *= 1 - share * (1 - reaching);
    scattered += share * albedo * hidden * reaching;
  }

  @Override
  public void grooves(double share, double aspect, Vec3 across) {
    groove(share, aspect, across, 0, 1);
  }

  /** Across the groove's mouth, from -½ to ½: where the eye sees lit floor, and a lit side. */
  @Override
  public void groove(double weight, double aspect, Vec3 across, double offset, double blur) {
    double mouth = weight > 0 ? Hollows.overlap(offset, blur, -0.5, 0.5) : 0;
    if (mouth == 0) {
      return;
    }
    double eye = view.dot(across) / facingEye;
    double light = sun.dot(across) / facingSun;
    double from = aspect * (eye - Math.min(0, Math.min(eye, light))) - 0.5;
    double to = aspect * (eye - Math.max(0, Math.max(eye, light))) + 0.5;
    double lit = Hollows.overlap(offset, blur, from, to);
    if (eye * light > 0) {
      double depth = Math.min(aspect, 1 / Math.max(Math.abs(eye), Math.abs(light)));
      double fromFarLip = 0.5 + Math.signum(eye) * offset;
      lit += Math.abs(light) * Hollows.overlap(fromFarLip, blur, 0, depth * Math.abs(eye));
    }
    direct += weight * (lit - mouth);
  }
}
