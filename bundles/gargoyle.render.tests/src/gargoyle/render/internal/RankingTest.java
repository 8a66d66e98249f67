package gargoyle.render.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RankingTest {

  @Property(seed = "1996", tries = 60)
  void agreesWithSorting(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3000) int count) {
    Random random = new Random(seed);
    double spread = Math.pow(10, random.nextInt(12) - 8);
    double middle = random.nextInt(3) - 1;
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextInt(4) == 0 ? 0 : (float) (middle + spread * random.nextGaussian());
    }
    Ranking ranking = new Ranking(values.clone());
    Arrays.sort(values);

    for (double share : new double[] {0, random.nextDouble(), 0.99, 1}) {
      assertThat(ranking.at(share)).isEqualTo(values[(int) (share * (count - 1))]);
    }
  }
}
