package gargoyle.climate.file;

import gargoyle.api.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Cuts a line into cells and reads their numbers. No cell of a weather file spans lines. */
final class Cells {

  private static final int MOST_QUOTED = 40;

  private Cells() {}

  /** The cells of a line, with no space round them. A space as delimiter stands for any run. */
  static List<String> split(String line, char delimiter) {
    if (delimiter == ' ') {
      return List.of(line.strip().split("\\s+"));
    }
    if (line.indexOf('"') >= 0) {
      CSVFormat format =
          CSVFormat.DEFAULT
              .builder()
              .setDelimiter(delimiter)
              .setIgnoreSurroundingSpaces(true)
              .setTrailingData(true)
              .setLenientEof(true)
              .get();
      try (CSVParser parser = CSVParser.parse(line, format)) {
        return parser.stream().flatMap(row -> row.stream().map(Cells::trim)).toList();
      } catch (IOException | UncheckedIOException misquoted) {
        throw new InputException("Its quotation marks do not pair up.", "Mend or delete the line.");
      }
    }
    List<String> cells = new ArrayList<>();
    for (int start = 0; start <= line.length(); ) {
      int end = line.indexOf(delimiter, start);
      end = end < 0 ? line.length() : end;
      cells.add(trim(line.substring(start, end)));
      start = end + 1;
    }
    return cells;
  }

  /** Digits of any script become ASCII, as do the Arabic decimal mark and no-break spaces. */
  private static String trim(String cell) {
    char[] plain = cell.toCharArray();
    for (int index = 0; index < plain.length; index++) {
      char each = plain[index];
      if (Character.isDigit(each)) {
        plain[index] = Character.forDigit(Character.digit(each, 10), 10);
      } else if (each == '\u066B' || each == '\uFF0E') {
        plain[index] = '.';
      } else if (each == '\u00A0' || each == '\u202F') {
        plain[index] = ' ';
      }
    }
    return new String(plain).strip();
  }

  /** A cell, or empty beyond the end of a short row. */
  static String at(List<String> cells, int index) {
    return index >= 0 && index < cells.size() ? cells.get(index) : "";
  }

  /** A number with a decimal point or comma, or else NaN. "(2.5)" and "2.5-" are negative. */
  static double number(String cell) {
    String plain = cell.replace(',', '.').replace('\u2212', '-');
    if (plain.startsWith("(") && plain.endsWith(")")) {
      plain = "-" + plain.substring(1, plain.length() - 1);
    } else if (plain.endsWith("-")) {
      plain = "-" + plain.substring(0, plain.length() - 1);
    }
    // Java alone would also take "NaN", "0x1p3" and "5d".
    for (int index = 0; index < plain.length(); index++) {
      if ("0123456789.+-eE".indexOf(plain.charAt(index)) < 0) {
        return Double.NaN;
      }
    }
    try {
      return plain.isEmpty() ? Double.NaN : Double.parseDouble(plain);
    } catch (NumberFormatException malformed) {
      return Double.NaN;
    }
  }

  /** A cell as a message shows it. */
  static String quote(String cell) {
    String shown = cell.length() > MOST_QUOTED ? cell.substring(0, MOST_QUOTED) + "…" : cell;
    return '"' + shown.replaceAll("\\p{Cntrl}", "?") + '"';
  }
}
