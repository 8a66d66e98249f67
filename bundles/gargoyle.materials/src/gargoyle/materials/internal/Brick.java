package gargoyle.materials.internal;

import gargoyle.api.material.Courses;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Bricks of 215 by 65 mm with recessed 10 mm joints. Each has its own tone from the kiln. */
public final class Brick implements Material<BrickParameters> {

  /** How the bricks are laid. */
  public enum Bond {
    STRETCHER(new Courses(0.075, 0.225, 0.225, 0.25, 0.01, 0.01)),
    FLEMISH(new Courses(0.075, 0.225, 0.1125, 0.5, 0.02, 0.01)),
    SOLDIER(new Courses(0.225, 0.075, 0.075, 0, 0, 0.01));

    private final Courses courses;

    Bond(Courses courses) {
      this.courses = courses;
    }

    Courses courses() {
      return courses;
    }
  }

  @Override
  public Look look(BrickParameters parameters) {
    return parameters.look(Brickwork.Face.PLAIN);
  }
}
