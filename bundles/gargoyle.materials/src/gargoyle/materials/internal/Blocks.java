package gargoyle.materials.internal;

import gargoyle.api.Colour;
import gargoyle.api.material.Courses;
import gargoyle.api.material.Joints;
import gargoyle.api.material.Look;
import gargoyle.api.material.Shade;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;

/**
 * Blocks or panels on flat walls. Anything level or curved is one piece.
 *
 * @param variety how much brighter or darker a block may be than the mean
 * @param shadow how much darker a joint is
 */
record Blocks(Courses courses, double variety, double shadow) {

  /** The grain of a material, which differs from block to block. */
  interface Fabric {
    void shade(SurfacePoint point, long block, Shade shade);
  }

  /** Ashlar in a running bond. Sizes are in metres. */
  static Blocks ashlar(double course, double length, double joint, double variety) {
    return new Blocks(new Courses(course, length, length, 0.25, 0.04, joint), variety, 0.42);
  }

  /** With joints of a depth in metres. */
  Look look(Colour colour, double depth, Fabric fabric) {
    Look look =
        (point, shade) -> {
          long key = 0;
          shade.colour(colour);
          if (courses.joint() > 0 && Courses.isWall(point)) {
            Courses.Place block = courses.place(point);
            double joint = courses.mortar(block.inset(), point);
            double warmth = variety * 0.41 * block.trait(0);
            key = block.key();
            shade
                .tint(1 + 0.4 * warmth, 1, 1 - 1.6 * warmth)
                .tooth(1 + 0.3 * block.trait(3) + joint)
                .brighten((1 + variety * block.trait(1)) * (1 - shadow * joint))
                .bump(0.002 * block.along() * block.trait(2));
          }
          fabric.shade(point, key, shade);
        };
    return look.displaced(List.of(new Joints(courses, depth).only(Courses::isWall)));
  }
}
