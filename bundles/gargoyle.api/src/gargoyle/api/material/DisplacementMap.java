package gargoyle.api.material;

import gargoyle.geometry.surface.SurfacePoint;

/** One pattern of relief, with what a picture needs to light it from near and from far. */
public interface DisplacementMap extends Displacement {

  /**
   * Pictures trace a map at this share of a pixel's footprint, and ask for hollows at the whole.
   */
  double TRACED = 0.25;

  /** No height is above this, in metres. */
  double top();

  /** No height is below this, in metres. */
  double bottom();

  /**
   * How far its shape can be made out at a footprint: 1 if pictures should trace it, down to 0 if
   * its {@link #hollows} say all.
   */
  default double resolved(double footprint) {
    return 1;
  }

  /** Describes the hollows within a point's footprint. */
  default void hollows(SurfacePoint point, Hollows hollows) {}
}
