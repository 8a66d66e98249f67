package gargoyle.engine.plan;

import gargoyle.api.layer.Layer;
import gargoyle.api.material.DisplacementMap;
import gargoyle.api.material.Hollows;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/**
 * Lays what a look throws, or a shade that is not finite, at its own door. Without this the
 * renderer would be blamed for the one, and would draw the other black.
 *
 * @param read the layers whose values at the point a failure gives
 */
record GuardedLook(Contribution owner, Look look, List<Layer> read) implements Look {

  @Override
  public void shade(SurfacePoint point, Shade shade) {
    try {
      look.shade(point, shade);
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
      throw blame(owner, thrown).when(where(point));
    }
    if (!shade.isFinite() && isSound(point)) {
      throw owner.failure("gave a shade that is NaN or infinite " + where(point));
    }
  }

  /** A look that calls another passes on that one's failure. */
  private static ContributionFailure blame(Contribution owner, Throwable thrown) {
    if (thrown instanceof ContributionFailure || thrown instanceof CancellationException) {
      throw (RuntimeException) thrown;
    }
    return owner.failure(thrown);
  }

  /** A sliver of a triangle may have no normal, which is no fault of its look. */
  private static boolean isSound(SurfacePoint point) {
    return Double.isFinite(
        point.x()
            + point.y()
            + point.z()
            + point.nx()
            + point.ny()
            + point.nz()
            + point.footprint());
  }

  private static String place(SurfacePoint point) {
    return String.format(
        Locale.ROOT, "for the point %.2f %.2f %.2f", point.x(), point.y(), point.z());
  }

  private String where(SurfacePoint point) {
    return place(point)
        + read.stream()
            .map(
                layer ->
                    ", where the layer \"%s\" is %s"
                        .formatted(layer.key(), (float) layer.at(point)))
            .collect(Collectors.joining());
  }

  /** The same for a material's relief. */
  record Relief(Contribution owner, DisplacementMap map, double bottom, double top)
      implements DisplacementMap {

    static Relief of(Contribution owner, DisplacementMap map) {
      Relief relief = owner.guard(() -> new Relief(owner, map, map.bottom(), map.top()));
      if (!Double.isFinite(relief.top() - relief.bottom())) {
        throw owner.failure("gave relief from %s to %s m".formatted(relief.bottom(), relief.top()));
      }
      return relief;
    }

    @Override
    public double at(SurfacePoint point) {
      double height;
      try {
        height = map.at(point);
      } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
        throw blame(owner, thrown).when(place(point));
      }
      if (!Double.isFinite(height) && isSound(point)) {
        throw owner.failure("gave relief of " + height + " m " + place(point));
      }
      return height;
    }

    @Override
    public double resolved(double footprint) {
      try {
        return map.resolved(footprint);
      } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
        throw blame(owner, thrown);
      }
    }

    @Override
    public void hollows(SurfacePoint point, Hollows hollows) {
      try {
        map.hollows(point, hollows);
      } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
        throw blame(owner, thrown).when(place(point));
      }
    }
  }
}
