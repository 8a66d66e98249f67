package gargoyle.flow.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import java.util.Comparator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class SprayTest {

  private final Surface wall = wall();

  private static Surface wall() {
    try (Workers workers = new Workers(1)) {
      return Surface.build(
          Primitives.box(2, 0.1, 2), triangle -> Detail.BASE, Resolution.of(0.02), workers);
    }
  }

  private int texelAt(double x, double z) {
    Vec3 place = new Vec3(x, -0.05, z);
    return IntStream.range(0, wall.texels())
        .filter(texel -> wall.ny(texel) < -0.9)
        .boxed()
        .min(Comparator.comparingDouble(texel -> wall.position(texel).minus(place).length()))
        .orElseThrow();
  }

  /** The share of a strong drip that each texel gets. */
  private double[] shares(int middle, double fall) {
    Edges edges = new Edges();
    new Spray(wall, edges).share(middle, fall, 1, 1);
    Routes routes = new Routes(null, new int[edges.size()], new float[edges.size()], null);
    edges.copyInto(routes, 0);
    double[] shares = new double[wall.texels()];
    for (int edge = 0; edge < edges.size(); edge++) {
      shares[routes.targets()[edge]] += routes.amounts()[edge];
    }
    return shares;
  }

  /** A density of 1 − r² over an ellipse has a variance of a sixth of each half-axis squared. */
  @Test
  void dripSpreadsByTheStatedSharesOfItsFall() {
    int middle = texelAt(0, 1);
    double[] shares = shares(middle, 1);
    double sideways = 0;
    double upright = 0;
    for (int texel = 0; texel < shares.length; texel++) {
      Vec3 off = wall.position(texel).minus(wall.position(middle));
      sideways += shares[texel] * off.x() * off.x();
      upright += shares[texel] * off.z() * off.z();
    }

    assertThat(sideways).isCloseTo(0.25 * 0.25 / 6, withinPercentage(5));
    assertThat(upright).isCloseTo(0.7 * 0.7 / 6, withinPercentage(5));
  }

  @Property(seed = "1996", tries = 20)
  void noWaterIsLostOrHeapedAtTheEdgeOfAWall(
      @ForAll @DoubleRange(min = -1, max = 1) double x,
      @ForAll @DoubleRange(min = 0, max = 2) double z,
      @ForAll @DoubleRange(min = 1, max = 2) double fall) {
    double[] shares = shares(texelAt(x, z), fall);

    assertThat(IntStream.range(0, shares.length).mapToDouble(texel -> shares[texel]).sum())
        .isCloseTo(1, within(1e-5));
    assertThat(IntStream.range(0, shares.length).filter(texel -> shares[texel] > 0))
        .allMatch(texel -> wall.ny(texel) < -0.9 && shares[texel] < 0.04);
  }
}
