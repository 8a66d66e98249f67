package gargoyle.engine.assembly;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.io.mesh.Axis;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Tells a part of a town from a house in inches or centimetres, whose box may be the same. In plan,
 * the walls of a town make many separate blocks, and none has a large share of them.
 */
public final class District {

  private static final double LONGEST = 5000;
  private static final double TALLEST = 400;
  private static final int FEWEST_BLOCKS = 10;
  private static final double LARGEST_SHARE = 1.0 / 3;

  /** The sine of the most that a wall leans. */
  private static final double LEANING = 0.2;

  private static final int CELLS = 256;

  /** The plan has an empty border, so that every cell with a wall has eight neighbours. */
  private static final int ROW = CELLS + 3;

  /** The area of the walls that stand in each cell. */
  private final double[] plan = new double[ROW * ROW];

  private District() {}

  /** Whether a model is one, if its unit is so many metres long. */
  public static boolean is(Mesh mesh, Axis up, double metres) {
    Transform stand = up.toZUp().then(Transform.scaling(new Vec3(metres, metres, metres)));
    Bounds box = mesh.bounds().transformed(stand);
    double longest = Math.max(box.size().x(), box.size().y());
    if (longest > LONGEST || longest < box.size().z() || box.size().z() > TALLEST) {
      return false;
    }
    Transform toCells =
        stand
            .then(Transform.translation(box.min().times(-1)))
            .then(Transform.scaling(new Vec3(1, 1, 1).times(CELLS / longest)))
            .then(Transform.translation(new Vec3(1.5, 1.5, 0)));
    District district = new District();
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      Vec3 area = stand.direction(mesh.areaVector(triangle));
      for (int edge = 0; edge < 3 && Math.abs(area.z()) < LEANING * area.length(); edge++) {
        district.draw(
            toCells.point(mesh.corner(triangle, edge)),
            toCells.point(mesh.corner(triangle, (edge + 1) % 3)),
            area.length());
      }
    }
    DoubleSummaryStatistics blocks = district.blocks();
    return blocks.getCount() >= FEWEST_BLOCKS && blocks.getMax() < LARGEST_SHARE * blocks.getSum();
  }

  private void draw(Vec3 from, Vec3 to, double area) {
    Vec3 along = to.minus(from);
    int steps = 1 + (int) Math.hypot(along.x(), along.y());
    for (int step = 0; step < steps; step++) {
      Vec3 at = from.plus(along.times((double) step / steps));
      plan[(int) at.y() * ROW + (int) at.x()] += area / steps;
    }
  }

  private DoubleSummaryStatistics blocks() {
    DoubleSummaryStatistics blocks = new DoubleSummaryStatistics();
    for (int cell = 0; cell < plan.length; cell++) {
      if (plan[cell] > 0) {
        blocks.accept(clear(cell));
      }
    }
    return blocks;
  }

  /** Takes a block out of the plan, and returns the area of its walls. */
  private double clear(int first) {
    double area = 0;
    Deque<Integer> open = new ArrayDeque<>(List.of(first));
    while (!open.isEmpty()) {
      int cell = open.pop();
      if (plan[cell] > 0) {
        area += plan[cell];
        plan[cell] = 0;
        for (int next = 0; next < 9; next++) {
          open.push(cell + (next / 3 - 1) * ROW + next % 3 - 1);
        }
      }
    }
    return area;
  }
}
