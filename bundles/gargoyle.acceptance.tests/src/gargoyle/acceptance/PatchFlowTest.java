package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;
import java.nio.file.Path;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Water crosses the borders of patches as if they were not there. */
class PatchFlowTest {

  private static final String SCENE = "years='1' texel-size='0.015'";

  /** Halving a cubic by de Casteljau's rule gives seven points, with these weights in eighths. */
  private static final int[][] HALVES = {
    {8, 0, 0, 0}, {4, 4, 0, 0}, {2, 4, 2, 0}, {1, 3, 3, 1}, {0, 2, 4, 2}, {0, 0, 4, 4}, {0, 0, 0, 8}
  };

  @TempDir Path folder;

  /** A control point of a bellied glass roof that rises northwards to 1.2 m. */
  private static Vec3 control(int row, int column) {
    double belly = column % 3 == 0 ? 0 : 0.15;
    return new Vec3(0.4 * column, new double[] {0, 0.1, 0.7, 0.9}[row] - belly, 0.4 * row);
  }

  private static Vec3 halved(int row, int column) {
    Vec3 sum = Vec3.ZERO;
    for (int at = 0; at < 16; at++) {
      double weight = HALVES[row][at / 4] * HALVES[column][at % 4] / 64.0;
      sum = sum.plus(control(at / 4, at % 4).times(weight));
    }
    return sum;
  }

  private static String patch(String name, int segments, boolean whole, int row, int column) {
    StringBuilder points = new StringBuilder();
    for (int at = 0; at < 16; at++) {
      Vec3 point = whole ? control(at / 4, at % 4) : halved(row + at / 4, column + at % 4);
      points.append(point.x() + " " + point.y() + " " + point.z() + (at % 4 == 3 ? "; " : ", "));
    }
    return "<patch name='%s' material='glass' segments='%d' points='%s'/>"
        .formatted(name, segments, points);
  }

  private Weathered quarters() {
    return Weathered.of(
        folder,
        SCENE,
        patch("a", 12, false, 0, 0)
            + patch("b", 12, false, 0, 3)
            + patch("c", 12, false, 3, 0)
            + patch("d", 12, false, 3, 3));
  }

  private static double runoff(Weathered roof, double top) {
    Surface surface = roof.surface();
    IntPredicate band =
        texel -> surface.nz(texel) > 0 && surface.z(texel) < top && surface.z(texel) > top - 0.2;
    return roof.mean("runoff", band);
  }

  @Test
  void runoffIsTheSameOverOnePatchAndOverItsFourQuarters() {
    Weathered one = Weathered.of(folder, SCENE, patch("whole", 24, true, 0, 0));
    Weathered four = quarters();

    assertThat(runoff(one, 0.55)).isGreaterThan(1.5 * runoff(one, 1));
    for (double top : new double[] {1, 0.7, 0.55, 0.25}) {
      assertThat(runoff(four, top))
          .as("below %s m", top)
          .isCloseTo(runoff(one, top), withinPercentage(1));
    }
  }
}
