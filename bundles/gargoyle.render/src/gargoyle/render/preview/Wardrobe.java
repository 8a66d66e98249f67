package gargoyle.render.preview;

import gargoyle.api.layer.Layer;
import gargoyle.api.render.Perspective;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.render.internal.Meter;
import gargoyle.render.internal.Scale;
import gargoyle.render.internal.Sky;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Makes each {@link Dress}, keeping what it can of the last. */
final class Wardrobe {

  /** The exposure holds still unless the meter asks for a change of more than this share. */
  private static final double STEADY = 0.08;

  private static final double METER_ANGLE = 30;

  private Dress last;
  private Layer scaled;
  private long revision;
  private Scale scale;

  /** The subject whose looks have failed, and how often. */
  private Subject faulty;

  private int faults;
  private boolean stale;

  Dress dress(Order.Content content) {
    if (last != null && !stale && last.content().equals(content)) {
      return last;
    }
    Sky sky = new Sky(content.daylight());
    Optional<Dress.Tint> tint = tint(content);
    Subject worn = wearable(content.subject());
    Subject subject = tint.isEmpty() || worn.shapes().isEmpty() ? worn : worn.with(List.of());
    boolean metered =
        last != null
            && Dress.sameMaterials(last.subject(), subject)
            && last.content().daylight().equals(content.daylight())
            && last.content().bounds().equals(content.bounds());
    double[] readings = metered ? null : meter(subject, content.bounds(), sky);
    double exposure = metered ? last.exposure() : Meter.exposure(readings, sky);
    if (last != null && Math.abs(exposure / last.exposure() - 1) < STEADY) {
      exposure = last.exposure();
    }
    double brightness = metered ? last.brightness() : Arrays.stream(readings).sum();
    Subject pristine =
        last != null && last.subject() == subject
            ? last.pristine()
            : subject.pristine().with(subject.shapes());
    last = new Dress(content, subject, pristine, sky, exposure, brightness, tint);
    stale = false;
    return last;
  }

  /** Dresses a subject more plainly from now on. Returns false if it was as plain as can be. */
  boolean simplify(Subject subject) {
    faults = subject == faulty ? faults + 1 : 1;
    faulty = subject;
    stale = true;
    return plainness() <= 2;
  }

  /** 0 without shapes, 1 without weathering as well, and 2 in grey. */
  private int plainness() {
    return faulty.shapes().isEmpty() ? faults : faults - 1;
  }

  boolean hasFailed(Subject subject) {
    return subject == faulty;
  }

  private Subject wearable(Subject subject) {
    if (subject != faulty) {
      faulty = null;
      return subject;
    }
    if (plainness() < 2) {
      return plainness() == 0 ? subject.with(List.of()) : subject.pristine();
    }
    return new Subject(
        subject.surface(),
        List.of(new Subject.Finish("", (point, shade) -> shade.reset())),
        new int[subject.surface().mesh().triangles()],
        subject.layers(),
        List.of());
  }

  /** Reads the sunny side whatever the camera does, so that brightness holds still in an orbit. */
  private static double[] meter(Subject subject, Bounds bounds, Sky sky) {
    double diagonal = Math.max(1e-6, bounds.size().length());
    Vec3 side = Vec3.towards(Math.toDegrees(Math.atan2(sky.sun().x(), sky.sun().y())) - 30, 12);
    double distance = 0.4 * diagonal / Math.tan(Math.toRadians(METER_ANGLE / 2));
    Vec3 centre = bounds.centre();
    Perspective camera =
        new Perspective(centre.plus(side.times(distance)), centre, METER_ANGLE, 1, false);
    return Meter.readings(subject, camera, sky, point -> within(point, bounds, 1e-3 * diagonal));
  }

  /** The floor of the box does not count, since the ground lies there. */
  private static boolean within(SurfacePoint point, Bounds bounds, double margin) {
    return point.x() > bounds.min().x() - margin
        && point.x() < bounds.max().x() + margin
        && point.y() > bounds.min().y() - margin
        && point.y() < bounds.max().y() + margin
        && point.z() > bounds.min().z() + margin
        && point.z() < bounds.max().z() + margin;
  }

  private Optional<Dress.Tint> tint(Order.Content content) {
    return content
        .layer()
        .flatMap(content.subject().layers()::find)
        .map(layer -> tint(layer, content.scaleFrom().find(layer.key().id()).orElse(layer)));
  }

  private Dress.Tint tint(Layer layer, Layer measure) {
    if (measure != scaled || measure.revision() != revision) {
      scale = ColourRange.scale(measure);
      scaled = measure;
      revision = measure.revision();
    }
    return new Dress.Tint(layer, scale, ColourKey.of(layer.key(), scale));
  }
}
