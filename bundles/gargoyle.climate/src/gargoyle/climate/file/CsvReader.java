package gargoyle.climate.file;

import gargoyle.api.InputException;
import gargoyle.climate.Location;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a station's table, whose columns are found by name. A row covers the time before it. */
final class CsvReader {

  private static final int MOST_TITLES = 100;
  private static final int LONGEST_HEADER = 20_000;
  private static final String DELIMITERS = ",;\t| ";

  private static final Pattern FIGURE = Pattern.compile("[-+−(]?[.,]?\\d");

  private final Path file;
  private final List<String> lines;
  private final List<String> warnings = new ArrayList<>();
  private final Map<Column, Heading> columns = new EnumMap<>(Column.class);
  private final List<List<String>> rows = new ArrayList<>();
  private final List<Integer> rowLines = new ArrayList<>();
  private final List<Stamp> stamps = new ArrayList<>();
  private List<Heading> headings = List.of();
  private int header;
  private char delimiter = ',';

  CsvReader(Path file, String text) {
    this.file = file;
    lines = text.lines().toList();
  }

  Recording read() {
    findHeader();
    Clock clock = requireColumns();
    readRows(clock);
    OptionalInt zone = stamps.stream().flatMapToInt(stamp -> stamp.zone().stream()).min();
    List<LocalDateTime> times = times(clock, zone);
    Rows gathered = gather(times);
    OptionalDouble ownZone =
        zone.isPresent()
            ? OptionalDouble.of(zone.getAsInt() / 60.0)
            : clock.isUniversal() ? OptionalDouble.of(0) : OptionalDouble.empty();
    Location location =
        new Location(OptionalDouble.empty(), OptionalDouble.empty(), ownZone)
            .or(Titles.inColumns(headings, rows.get(0)))
            .or(Titles.above(lines.subList(0, header), delimiter));
    Map<String, String> sources =
        columns.keySet().stream()
            .collect(Collectors.toMap(Column::words, column -> columns.get(column).text()));
    return new Recording(
        file,
        new Recording.Header("", location, false, ownZone.isPresent(), sources),
        gathered,
        warnings);
  }

  /** The header is the line that names the most columns, with whichever delimiter. */
  private void findHeader() {
    long most = 0;
    for (int line = 0; line < Math.min(MOST_TITLES, lines.size()); line++) {
      String text = lines.get(line);
      if (text.length() > LONGEST_HEADER || text.chars().filter(Character::isLetter).count() < 6) {
        continue;
      }
      for (char each : DELIMITERS.toCharArray()) {
        List<Heading> tried = Heading.of(Cells.split(text, each), List.of());
        long count = tried.stream().flatMap(one -> one.column().stream()).distinct().count();
        // A title's words are no columns, so spaces count only where a time is among them.
        if (count > most
            && (each != ' ' || !text.matches(".*[,;\t].*") && new Clock(tried).exists())) {
          most = count;
          header = line;
          delimiter = each;
        }
      }
    }
    if (most == 0) {
      throw new InputException(
          file,
          "",
          "This is neither an EPW file nor a table with a header that names its weather.",
          "Give an EPW file, or a CSV with columns such as time, temperature, humidity, wind speed,"
              + " wind direction and rain.");
    }
    List<String> names = Cells.split(lines.get(header), delimiter);
    List<String> below =
        header + 1 < lines.size() ? Cells.split(lines.get(header + 1), delimiter) : List.of();
    boolean units =
        below.stream()
            .allMatch(cell -> Double.isNaN(Cells.number(cell)) && !cell.matches(".*\\d\\d.*"));
    headings = Heading.of(names, units ? below : List.of());
    for (Heading heading : headings) {
      heading.column().ifPresent(column -> take(column, heading));
    }
  }

  private void take(Column column, Heading heading) {
    Heading first = columns.putIfAbsent(column, heading);
    if (first != null) {
      warnings.add(
          ("The " + column.words() + " is read from " + Cells.quote(first.text()))
              + (", and not from " + Cells.quote(heading.text()) + "."));
    }
  }

  private Clock requireColumns() {
    Clock clock = new Clock(headings);
    List<String> lacking = new ArrayList<>();
    if (!clock.exists()) {
      lacking.add("time");
    }
    for (Column column :
        List.of(Column.TEMPERATURE, Column.HUMIDITY, Column.WIND_SPEED, Column.WIND_FROM)) {
      boolean dew = column == Column.HUMIDITY && columns.containsKey(Column.DEW_POINT);
      if (!columns.containsKey(column) && !dew) {
        lacking.add(column.words());
      }
    }
    if (!lacking.isEmpty()) {
      throw new InputException(
          file,
          "line " + (header + 1),
          "No column is found for the " + String.join(", nor for the ", lacking) + ".",
          "Name "
              + (lacking.size() == 1 ? "it " : "them ")
              + lacking.stream().map(Cells::quote).collect(Collectors.joining(" and "))
              + " in the header.");
    }
    return clock;
  }

  /** A line with no digit where its time should be is a note, a total or a repeated header. */
  private void readRows(Clock clock) {
    for (int line = header + 1; line < lines.size(); line++) {
      try {
        List<String> cells = Cells.split(lines.get(line), delimiter);
        if (delimiter == ' ' && cells.size() == headings.size() + 1) {
          cells = joinTime(cells);
        }
        String time = clock.text(cells);
        if (hasWeather(cells) && time.chars().anyMatch(Character::isDigit)) {
          requireWidth(cells);
          stamps.add(Stamp.parse(time));
          rows.add(cells);
          rowLines.add(line + 1);
        }
      } catch (InputException wrong) {
        throw wrong.at(file, "line " + (line + 1));
      }
    }
    if (rows.isEmpty()) {
      throw new InputException(
          file,
          "line " + (header + 1),
          "Below this header there is no row with a time and weather.",
          "Give a whole year of hours.");
    }
  }

  /** With spaces between cells, a date and its time of day fall into two. */
  private static List<String> joinTime(List<String> cells) {
    List<String> joined = new ArrayList<>(cells);
    IntStream.range(1, cells.size())
        .filter(index -> cells.get(index).indexOf(':') > 0)
        .findFirst()
        .ifPresent(
            index -> joined.set(index - 1, cells.get(index - 1) + " " + joined.remove(index)));
    return joined;
  }

  private boolean hasWeather(List<String> cells) {
    return !cells.get(0).startsWith("#")
        && columns.values().stream()
            .map(heading -> Cells.at(cells, heading.index()))
            .anyMatch(cell -> FIGURE.matcher(cell).lookingAt());
  }

  private void requireWidth(List<String> cells) {
    if (cells.stream().skip(headings.size()).anyMatch(cell -> !cell.isEmpty())) {
      throw new InputException(
          "It has " + cells.size() + " cells, and the header has " + headings.size() + ".",
          "With decimal commas, put semicolons between the cells.");
    }
  }

  private List<LocalDateTime> times(Clock clock, OptionalInt zone) {
    int dayField = Clock.dayField(stamps);
    List<LocalDateTime> times = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      try {
        times.add(Clock.resolve(stamps.get(row), dayField, zone, clock.text(rows.get(row))));
      } catch (InputException wrong) {
        throw wrong.at(file, "line " + rowLines.get(row));
      }
    }
    if (times.size() > 1 && times.stream().map(LocalDateTime::getHour).distinct().count() == 1) {
      throw new InputException(
          file,
          "line " + rowLines.get(0),
          "Every row has the same time of day, so the table is daily or lacks its hours.",
          "Give a row for each hour.");
    }
    return times;
  }

  private Rows gather(List<LocalDateTime> times) {
    long step =
        IntStream.range(1, times.size())
            .mapToLong(
                row -> Math.abs(Duration.between(times.get(row - 1), times.get(row)).toMinutes()))
            .filter(minutes -> minutes > 0)
            .sorted()
            .skip(times.size() / 4)
            .findFirst()
            .orElse(60);
    List<String> assumed = new ArrayList<>();
    Map<Column, float[]> values = new EnumMap<>(Column.class);
    try {
      columns.forEach(
          (column, heading) ->
              values.put(
                  column,
                  new Readings(column, heading, rows, rowLines)
                      .convert(60.0 / Math.min(60, step), assumed::add, warnings::add)));
    } catch (InputException wrong) {
      throw wrong.at(file, "line " + (header + 1));
    }
    if (!assumed.isEmpty()) {
      warnings.add("Columns with no unit are taken as " + String.join(", ", assumed) + ".");
    }
    Rows gathered = new Rows();
    for (int row = 0; row < times.size(); row++) {
      float[] reading = Rows.blank();
      for (Map.Entry<Column, float[]> column : values.entrySet()) {
        reading[column.getKey().ordinal()] = column.getValue()[row];
      }
      LocalDateTime within = times.get(row).minusMinutes(1);
      long key =
          Rows.key(
              within.getYear(), within.getMonthValue(), within.getDayOfMonth(), within.getHour());
      gathered.add(rowLines.get(row), key, within.getMinute(), reading);
    }
    if (columns.containsKey(Column.RAIN) && columns.get(Column.RAIN).isRate()) {
      gathered.averageRain();
    }
    return gathered;
  }
}
