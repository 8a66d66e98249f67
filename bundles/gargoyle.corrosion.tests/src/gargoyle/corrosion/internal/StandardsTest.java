package gargoyle.corrosion.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.InputException;
import gargoyle.fixtures.SharedData;
import java.io.IOException;
import java.util.List;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StandardsTest {

  private static final List<Metal> METALS = List.of(Metal.STEEL, Metal.ZINC, Metal.COPPER);

  private static double number(String[] row, int column) {
    return Double.parseDouble(row[column]);
  }

  @Test
  void firstYearIsWithinAThousandthOfTheReference() throws IOException {
    for (String[] row : SharedData.reference("iso9223_first_year.csv")) {
      Atmosphere air =
          new Atmosphere(number(row, 0), number(row, 1), number(row, 2), number(row, 3));
      for (int index = 0; index < METALS.size(); index++) {
        assertThat(DoseResponse.of(METALS.get(index)).firstYear(air))
            .isCloseTo(number(row, 4 + index), withinPercentage(0.1));
      }
    }
  }

  @Test
  void twentyYearsFollowTheTableOfTheStandard() throws IOException {
    for (String[] row : SharedData.reference("iso9224_t_pow_b.csv")) {
      for (int column = 0; column < 2 * METALS.size() && number(row, 0) <= 20; column++) {
        assertThat(PowerLaw.of(METALS.get(column / 2), column % 2 == 1).depth(number(row, 0)))
            .isCloseTo(number(row, 1 + column), within(0.001));
      }
    }
  }

  @Test
  void lossGoesOnAlongItsTangentAfterTwentyYears() {
    assertThat(PowerLaw.of(Metal.STEEL, false).depth(50))
        .isCloseTo(4.791 * (1 + 0.523 * 30 / 20), within(0.002));
  }

  @Test
  void topOfACategoryStillBelongsToIt() {
    DoseResponse steel = DoseResponse.of(Metal.STEEL);

    assertThat(
            DoubleStream.of(0, 1.3, 1.31, 25, 25.1, 80, 200.1, 9999)
                .mapToInt(loss -> (int) steel.category(loss)))
        .containsExactly(1, 1, 2, 2, 3, 4, 6, 6);
  }

  @Test
  void eachMeanOutsideTheRangeIsNamed() {
    assertThat(new Atmosphere(28.7, 93, 150.4, 0.4).outOfRange()).isEmpty();
    assertThat(new Atmosphere(30, 20, 0, 900).outOfRange())
        .hasSize(4)
        .anyMatch(note -> note.contains("chloride-deposition of 900.0"));
  }

  @Test
  void zincOnCopperIsRefused() {
    assertThatThrownBy(() -> new Corrodible(Metal.COPPER, 20, 0, false))
        .isInstanceOf(InputException.class);
  }

  @Property(seed = "1", tries = 200)
  void twoStepsTakeAsMuchAsOne(
      @ForAll @IntRange(min = 0, max = 2) int metal,
      @ForAll @DoubleRange(min = 0, max = 60) double first,
      @ForAll @DoubleRange(min = 0.01, max = 60) double second) {
    Attack attack = new Attack(METALS.get(metal), new Atmosphere(10, 75, 10, 30), false);
    double rate = attack.inTheOpen();

    assertThat(attack.deepen(attack.deepen(0, rate, first), rate, second))
        .isCloseTo(attack.deepen(0, rate, first + second), withinPercentage(1e-6));
  }
}
