package gargoyle.climate.file;

import gargoyle.api.InputException;
import java.text.Normalizer;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A row's date and time as it is written. Which number is the day may only show in the other rows.
 *
 * @param fields the date's three numbers
 * @param ordered whether they are known to be the year, the month and the day
 * @param minutes after that day's start, up to 1440
 * @param zone the minutes ahead of UTC, if it says so
 */
record Stamp(List<Integer> fields, boolean ordered, int minutes, OptionalInt zone) {

  private static final Pattern PACKED =
      Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)(?:[t:_ ]?(\\d\\d)(\\d\\d)?(?:\\d\\d)?)?(z)?");

  private static final Pattern TIME =
      Pattern.compile(
          "(?<![\\d:])(\\d{1,2})(?:[:h](\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?|(?= ?[ap]\\.?m\\b))"
              + " ?(?:([ap])\\.?m\\.?)? ?(z|utc|gmt)?(?:([-+])(\\d{1,2}):?(\\d\\d)?)?");

  private static final Pattern WORD = Pattern.compile("\\d{1,9}|[a-z]{3,}");
  private static final Pattern SERIAL = Pattern.compile("\\d{5}([.,]\\d+)?");
  private static final Pattern UNIX = Pattern.compile("1\\d{9}(\\d{3})?|9\\d{8}");
  private static final LocalDateTime SPREADSHEET_EPOCH = LocalDateTime.of(1899, 12, 30, 0, 0);

  private static final List<List<String>> MONTHS =
      Stream.of("en", "de", "fr", "es", "it", "nl", "pt", "sv").map(Stamp::monthsIn).toList();

  /** Nordic spreadsheets put points into a time that follows a date. */
  private static final Pattern DOTTED =
      Pattern.compile("(?<=\\d[ t])(\\d\\d?)\\.(\\d\\d)(?:\\.\\d\\d)?$");

  /** For dates that have none. It is a leap year, so that every date is in it. */
  static final int ANY_YEAR = 2000;

  /**
   * Reads the usual spellings, a spreadsheet's day number and Unix time.
   *
   * @throws InputException if it is none of them
   */
  static Stamp parse(String written) {
    String text = plain(written);
    if (SERIAL.matcher(text).matches()) {
      return of(SPREADSHEET_EPOCH.plusMinutes(Math.round(1440 * Cells.number(text))), false);
    }
    Matcher packed = PACKED.matcher(text);
    if (packed.matches() && number(packed, 1) >= 1900) {
      return new Stamp(
          List.of(number(packed, 1), number(packed, 2), number(packed, 3)),
          true,
          60 * number(packed, 4) + number(packed, 5),
          packed.group(6) == null ? OptionalInt.empty() : OptionalInt.of(0));
    }
    if (UNIX.matcher(text).matches()) {
      long seconds = Long.parseLong(text) / (text.length() > 10 ? 1000 : 1);
      return of(LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC), true);
    }
    text = DOTTED.matcher(text).replaceFirst("$1:$2");
    Matcher time = TIME.matcher(text);
    if (!time.find()) {
      return dated(written, text, 0, OptionalInt.empty());
    }
    int hour = number(time, 1);
    hour = time.group(4) == null ? hour : hour % 12 + (time.group(4).equals("p") ? 12 : 0);
    int offset = (60 * number(time, 7) + number(time, 8)) * ("-".equals(time.group(6)) ? -1 : 1);
    boolean zoned = time.group(5) != null || time.group(6) != null;
    if (number(time, 2) > 59 || Math.abs(offset) > 14 * 60) {
      throw unreadable(written);
    }
    return dated(
        written,
        text.substring(0, time.start()) + " " + text.substring(time.end()),
        60 * hour + number(time, 2) + number(time, 3) / 30,
        zoned ? OptionalInt.of(offset) : OptionalInt.empty());
  }

  private static Stamp of(LocalDateTime time, boolean utc) {
    return new Stamp(
        List.of(time.getYear(), time.getMonthValue(), time.getDayOfMonth()),
        true,
        60 * time.getHour() + time.getMinute(),
        utc ? OptionalInt.of(0) : OptionalInt.empty());
  }

  private static Stamp dated(String written, String date, int minutes, OptionalInt zone) {
    List<Integer> numbers = new ArrayList<>();
    int month = 0;
    for (Matcher word = WORD.matcher(date); word.find(); ) {
      if (Character.isDigit(word.group().charAt(0))) {
        numbers.add(Integer.valueOf(word.group()));
      } else {
        // A weekday comes first, and "mar" is Tuesday in three languages.
        month = month(word.group()) > 0 ? month(word.group()) : month;
      }
    }
    if (numbers.size() == 1 && numbers.get(0) > 1e7) {
      int packed = numbers.get(0);
      numbers = new ArrayList<>(List.of(packed / 10000, packed / 100 % 100, packed % 100));
    }
    if (numbers.size() == (month > 0 ? 1 : 2)) {
      numbers.add(ANY_YEAR);
    }
    if (numbers.size() != (month > 0 ? 2 : 3)) {
      throw unreadable(written);
    }
    if (month > 0) {
      int year = numbers.get(0) > 31 ? 0 : 1;
      return new Stamp(
          List.of(numbers.get(year), month, numbers.get(1 - year)), true, minutes, zone);
    }
    return new Stamp(numbers, numbers.get(0) > 999, minutes, zone);
  }

  /** The month that a word begins the name of, in the first language in which it fits just one. */
  private static int month(String word) {
    for (List<String> names : MONTHS) {
      int[] fitting = IntStream.range(0, 12).filter(at -> names.get(at).startsWith(word)).toArray();
      if (fitting.length == 1) {
        return fitting[0] + 1;
      }
    }
    return word.equals("mrz") || word.equals("mrt") ? Month.MARCH.getValue() : 0;
  }

  private static List<String> monthsIn(String language) {
    return Arrays.stream(Month.values())
        .map(month -> plain(month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language))))
        .toList();
  }

  /** In small letters, and without accents. */
  private static String plain(String text) {
    String small = text.toLowerCase(Locale.ROOT).strip();
    return small.chars().allMatch(each -> each < 128)
        ? small
        : Normalizer.normalize(small, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
  }

  private static int number(Matcher matcher, int group) {
    return matcher.group(group) == null ? 0 : Integer.parseInt(matcher.group(group));
  }

  static InputException unreadable(String written) {
    return new InputException(
        Cells.quote(written) + " is no date and time.", "Write it like 2021-03-04 13:00.");
  }
}
