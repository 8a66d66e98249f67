package gargoyle.climate.file;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellsTest {
  @ParameterizedTest
  @ValueSource(strings = {"-2.5", "−2,5", "(2.5)", "2,5-", "-２．５", "-٢٫٥", "\" -2.50\u00a0\""})
  void frostReadsTheSameAsAnySpreadsheetWritesIt(String cell) {
    assertThat(Cells.number(Cells.split("x;" + cell, ';').get(1))).isEqualTo(-2.5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-", "--", "()", "(-2)", "2-3", "5d"})
  void otherTextIsNoNumber(String cell) {
    assertThat(Cells.number(cell)).isNaN();
  }
}
