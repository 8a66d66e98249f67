package gargoyle.droplets.internal.whitted;

import gargoyle.api.render.Daylight;
import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.api.shape.Crossing;
import gargoyle.api.shape.Optics;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;
import gargoyle.geometry.surface.SurfacePoint;

/**
 * Phong's light from the sky, the sun and lamps, with the paper's two devices for a clear shape.
 *
 * <p>The shadow is where the straight way to the light has a short chord in the drop. A sphere's
 * chord is its diameter times the cosine at the skin, so that cosine is tested, and holds for any
 * size. The bright spot is a Phong highlight on the surface, where the way to the light leaves by
 * the drop's crown.
 */
final class Lighting {
  /** The share of the light that is left in a drop's shadow. */
  private static final double SHADOW = 0.3;

  /** The range of cosines over which the shadow sets in. */
  private static final double SOFTNESS = 0.3;

  /** How far the crown leans towards the light. */
  private static final double LEAN = 0.25;

  /** Water shallower than this share of its radius is a weak lens, and makes a fainter spot. */
  private static final double LENS = 0.4;

  private static final int SPOT_EXPONENT = 32;
  private static final int MOST_PANES = 16;

  private final Whitted.Parameters parameters;
  private final Subject subject;
  private final RayCaster caster;
  private final Solids solids;
  private final boolean panes;
  private final Daylight daylight;
  private final Lamp[] lamps;
  private final double sunshine;
  private final Ray ray = new Ray();
  private final SurfacePoint point;
  private final Light source = new Light();
  private final Light diffuse = new Light();
  private final Light specular = new Light();

  Lighting(Whitted.Parameters parameters, Shot shot) {
    this.parameters = parameters;
    subject = shot.subject();
    caster = subject.surface().caster();
    solids = new Solids(subject.shapes());
    panes = subject.hasClearFinish();
    daylight = shot.daylight();
    lamps = parameters.lamp().toArray(Lamp[]::new);
    sunshine = daylight.sun().z() > 0 ? parameters.daylight() * (1 - daylight.cloud()) : 0;
    point = new SurfacePoint(subject.surface());
  }

  /** Sets the light of the sky in a direction that has some upward part. */
  Light sky(double z, Light out) {
    double low = z < 0 ? 1 : (1 - z) * (1 - z) * (1 - z);
    double cloud = daylight.cloud();
    double ground = z < 0 ? Math.max(0.3, 1 + 12 * z) : 1;
    out.set(0.22 + 0.6 * low, 0.4 + 0.48 * low, 0.8 + 0.17 * low);
    out.set(
        out.red + cloud * (0.9 - out.red),
        out.green + cloud * (0.9 - out.green),
        out.blue + cloud * (0.92 - out.blue));
    return out.set(out, ground * parameters.daylight());
  }

  /** Sets the light that a hit sends back along its ray, without reflected and refracted rays. */
  Light local(Hit hit, boolean ofSurface, Light out) {
    double ambient = parameters.daylight() * (0.25 + 0.5 * daylight.cloud()) * (0.8 + 0.2 * hit.nz);
    diffuse.set(0.92 * ambient, ambient, 1.12 * ambient);
    specular.set(0, 0, 0);
    if (sunshine > 0) {
      Vec3 sun = daylight.sun();
      source.set(sunshine, 0.96 * sunshine, 0.88 * sunshine);
      shine(hit, ofSurface, sun.x(), sun.y(), sun.z(), Double.POSITIVE_INFINITY);
    }
    for (Lamp lamp : lamps) {
      double x = lamp.position().x() - hit.x;
      double y = lamp.position().y() - hit.y;
      double z = lamp.position().z() - hit.z;
      double distance = Math.sqrt(x * x + y * y + z * z) + 1e-9;
      double strength = lamp.brightness() / (distance * distance);
      source.set(strength, strength, strength).tint(lamp.colour());
      shine(hit, ofSurface, x / distance, y / distance, z / distance, distance);
    }
    out.set(0, 0, 0).add(diffuse, hit.diffuse);
    out.add(specular, hit.specular);
    return out;
  }

  private void shine(Hit hit, boolean ofSurface, double x, double y, double z, double distance) {
    double facing = hit.nx * x + hit.ny * y + hit.nz * z;
    if (facing <= 0) {
      return;
    }
    double mirrored =
        2 * facing * hit.cosine() + x * hit.ray.dx() + y * hit.ray.dy() + z * hit.ray.dz();
    // Beyond this the highlight is under e⁻¹⁰ of its peak.
    double glint =
        mirrored > 0 && (1 - mirrored) * hit.exponent < 10 ? Math.pow(mirrored, hit.exponent) : 0;
    if (glint == 0 && hit.diffuse.mean() == 0) {
      return;
    }
    // On a building, the step that clears the surface would clear the drops on it too.
    hit.leave(ofSurface ? 0 : 1, ray).along(x, y, z);
    double share = throughShapes(hit, ofSurface, distance);
    hit.leave(1, ray);
    if (share > 0 && !isBlocked(distance)) {
      diffuse.add(source, share * facing);
      specular.add(source, share * glint);
    }
  }

  private double throughShapes(Hit hit, boolean ofSurface, double distance) {
    if (!solids.cross(ray, distance)) {
      return 1;
    }
    Optics optics = solids.optics();
    if (!optics.clear()) {
      return 0;
    }
    Crossing skin = solids.crossing();
    double cosine = skin.nx() * ray.dx() + skin.ny() * ray.dy() + skin.nz() * ray.dz();
    double edge = (Math.abs(cosine) - parameters.shadowBound()) / SOFTNESS + 0.5;
    double lit = Shares.smooth(edge);
    double share = SHADOW + (1 - SHADOW) * lit;
    if (cosine > 0 && ofSurface) {
      double x = hit.nx + LEAN * ray.dx();
      double y = hit.ny + LEAN * ray.dy();
      double z = hit.nz + LEAN * ray.dz();
      double crown =
          (skin.nx() * x + skin.ny() * y + skin.nz() * z) / Math.sqrt(x * x + y * y + z * z);
      double depth = skin.distance() * (hit.nx * ray.dx() + hit.ny * ray.dy() + hit.nz * ray.dz());
      share += parameters.highlight() * power(crown) * Math.min(1, depth / (LENS * skin.size()));
    }
    source.tint(optics.colour());
    return solids.blocks(ray, distance) ? 0 : share;
  }

  private static double power(double cosine) {
    double raised = cosine > 0 ? cosine : 0;
    for (int exponent = 1; exponent < SPOT_EXPONENT; exponent *= 2) {
      raised *= raised;
    }
    return raised;
  }

  private boolean isBlocked(double distance) {
    if (!panes) {
      return distance < Double.POSITIVE_INFINITY ? caster.hit(ray, distance) : caster.blocked(ray);
    }
    double left = distance;
    for (int pane = 0; pane < MOST_PANES && caster.hit(ray, left); pane++) {
      if (!subject.finish(point.locate(ray).triangle()).look().isClear()) {
        return true;
      }
      double step = ray.distance() + subject.surface().clearance();
      ray.advance(step);
      left -= step;
    }
    return false;
  }
}
