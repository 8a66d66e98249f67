package gargoyle.api.render;

import gargoyle.geometry.raycast.Ray;

/** Gives the ray through each point of a picture. */
@FunctionalInterface
public interface Camera {

  /**
   * Aims a ray, with a direction of length one.
   *
   * @param x from 0 at the left edge to 1 at the right
   * @param y from 0 at the top to 1 at the bottom
   */
  void aim(double x, double y, Ray ray);
}
