package gargoyle.api.material;

import gargoyle.geometry.surface.SurfacePoint;

/** Gives each point its shade. Many threads call it, for every ray, so it allocates nothing. */
@FunctionalInterface
public interface Look {

  /** Changes a shade: a material starts from the reset one, an appearance from what lies below. */
  void shade(SurfacePoint point, Shade shade);
}
