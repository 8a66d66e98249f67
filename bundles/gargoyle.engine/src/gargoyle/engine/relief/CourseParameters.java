package gargoyle.engine.relief;

import gargoyle.api.InputException;
import gargoyle.api.Parameter;
import gargoyle.api.material.Courses;
import gargoyle.api.material.Joints;

/** The values of a {@code <displacement-courses>}. The defaults are a usual size of ashlar. */
public record CourseParameters(
    @Parameter(
            unit = "m",
            byDefault = "0.3",
            min = 0.005,
            max = 1000,
            help = "The height of a course with its joint. A joint lies at the scene's zero.")
        double height,
    @Parameter(
            unit = "m",
            byDefault = "0.6",
            min = 0.005,
            max = 1000,
            help = "The length of a block with its joint. Make it very long for level bands.")
        double length,
    @Parameter(
            unit = "m",
            byDefault = "0.02",
            min = 0.0002,
            max = 1,
            help = "The width of a joint at the face.")
        double joint,
    @Parameter(unit = "m", byDefault = "0.015", min = 0, max = 0.2, help = "The depth of a joint.")
        double jointDepth,
    @Parameter(
            unit = "m",
            byDefault = "0",
            min = 0,
            max = 0.5,
            help = "The width of each sloping side: 0 for a square joint, half its width for a V.")
        double chamfer,
    @Parameter(
            byDefault = "0.5",
            min = 0,
            max = 1,
            help = "How far every second course is shifted, as a share of a block.")
        double stagger,
    @Parameter(byDefault = "true", help = "Whether to leave tops, floors and soffits plain.")
        boolean wallsOnly) {

  /** Refuses joints that do not fit. */
  public CourseParameters {
    if (joint > Math.min(height, length) / 2) {
      throw new InputException(
          "The joints take up more than half of a course or of a block.",
          "Make the joint narrower, or the height and the length greater.");
    }
    if (chamfer > joint / 2) {
      throw new InputException(
          "The two chamfers are wider than the joint.", "Make the chamfer at most half the joint.");
    }
  }

  Joints joints() {
    Courses courses = new Courses(height, length, length, stagger / 2, 0, joint - chamfer);
    return new Joints(courses, jointDepth)
        .bevelled(chamfer)
        .only(point -> !wallsOnly || Math.abs(point.nz()) < 0.9);
  }
}
