package gargoyle.api.solver;

import gargoyle.api.shape.Shape;
import gargoyle.geometry.Provided;

/** One moment of an animation. The platform implements it, and may add to it. */
@Provided
public interface Frame {
  /** From 0. */
  int index();

  /** The seconds since the first frame. */
  double time();

  /** The seconds since the frame before, or 0 in the first. */
  double seconds();

  /** Shows a shape in this frame only. It is written out at once. */
  void emit(Shape shape);

  /** Records a figure for this frame. The last value stands in the summary. */
  void metric(String id, double value);
}
