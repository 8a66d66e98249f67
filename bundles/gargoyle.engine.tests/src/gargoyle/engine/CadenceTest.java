package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CadenceTest {

  @ParameterizedTest
  @CsvSource({
    "0.5, 0.001, false",
    "2, 0.05, true",
    "9, 3, false",
    "10, 3, true",
    "20, 30, false",
    "30, 30, true"
  })
  void tenSecondsOfWorkAreKeptUnlessKeepingTakesLonger(double work, double cost, boolean kept) {
    assertThat(Cadence.isWorth(work, cost)).isEqualTo(kept);
  }
}
