package gargoyle.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A verdict in words, the same in the page, the CSV and the workbench. */
public final class Phrases {

  private final Topic topic;
  private final Verdict verdict;

  public Phrases(Findings findings, Verdict verdict) {

    this.verdict = verdict;
    topic = findings.topic(verdict);
  }

  /** To two figures, or more before the point, since no model here is good to three. */
  public static String number(double value) {
    int digits = Math.abs(value) >= 100 ? 3 : 2;
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(digits));
    if (Math.abs(value) < 0.001) {
      return value == 0 ? "0" : "about 0";
    }
    return new DecimalFormat("#,##0.####", DecimalFormatSymbols.getInstance(Locale.ROOT))
        .format(rounded);
  }

  /** A figure that was given and not found, such as a limit. */
  public static String exact(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(6)).stripTrailingZeros().toPlainString();
  }

  /** Such as "20 years". */
  public static String years(double years) {
    return exact(years) + (years == 1 ? " year" : " years");
  }

  /** With a capital first letter. */
  public static String capital(String text) {
    return text.isEmpty()
        ? text
        : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }

  /** Such as "a, b and c", or with semicolons if an item has a comma. */
  public static String listed(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : items.stream().anyMatch(item -> item.contains(","))
            ? String.join("; ", items)
            : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** An id such as "clay-tile" in words. Any other name stays as it was written. */
  public static String spoken(String name) {
    return name.replaceAll("(?<=\\p{Ll})-(?=\\p{Ll})", " ");
  }

  /** Whether a text holds a sentence, which may go on there. */
  public static boolean says(String text, String sentence) {
    return text.contains(sentence.replaceFirst("\\.$", ""));
  }

  /** The zone with its material, or the material alone. */
  public String place() {
    Verdict.Place place = verdict.place();
    return spoken(
        place.zone().isEmpty() || place.zone().equals(place.material())
            ? place.material()
            : place.zone() + " (" + place.material() + ")");
  }

  /** For a sentence, such as "the wall (brick), facing north". */
  public String whereabouts() {
    String side = verdict.place().orientation();
    return "the "
        + place()
        + switch (side) {
          case Verdict.Place.ALL_FACES -> "";
          case "underside" -> ", on its underside";
          case "level" -> ", where it is level";
          case "other faces" -> ", on its smaller faces";
          default -> ", " + side;
        };
  }

  /** Such as "appearance". */
  public String concern() {
    return concern(topic);
  }

  /** The same of any topic. */
  public static String concern(Topic topic) {
    return topic.concern().name().toLowerCase(Locale.ROOT);
  }

  /** Such as "Visible mould", "Limit not reached" or "Rank 2 of 9". */
  public String outcome() {
    return switch (verdict.status()) {
      case REACHED -> capital(topic.limit().orElseThrow().meaning());
      case NOT_REACHED -> verdict.isPatchy() ? "Reached only in patches" : "Limit not reached";
      case RANKED ->
          verdict.measure().worst() > 0
              ? "Rank " + verdict.rank() + " of " + verdict.among()
              : verdict.isPatchy() ? "Only in patches" : "None found";
      case NOT_ASSESSED -> "Not assessed";
    };
  }

  /** The range of years to the limit, such as "3 to 12" or "over 15". Empty with no limit. */
  public String range() {
    double factor = verdict.measure().uncertainty();
    double least = verdict.measure().years() / factor;
    double most = verdict.measure().years() * factor;
    if (verdict.isPatchy()) {
      return "";
    }
    if (verdict.status() != Verdict.Status.REACHED) {
      return verdict.status() == Verdict.Status.NOT_REACHED
          ? "over " + number(least < 1 ? least : Math.floor(least))
          : "";
    }
    // Layers are read once a year, so nothing is known of when in the first it happens.
    if (verdict.measure().years() <= 1) {
      return "within " + number(Math.ceil(factor));
    }
    String upper = number(Math.ceil(most));
    return least < 1 ? "within " + upper : number(Math.floor(least)) + " to " + upper;
  }

  /** For a sentence about a limit that is reached: "in 3 to 12 years", or "within 6 years". */
  public String when() {
    return when(range());
  }

  /** The same for a {@link #range}. */
  public static String when(String range) {
    return (range.startsWith("within") ? "" : "in ")
        + range
        + (range.endsWith(" 1") ? " year" : " years");
  }

  /** The model's own figure within that range, such as "about 5". Empty unless it is reached. */
  public String estimate() {
    double years = verdict.measure().years();
    if (verdict.status() != Verdict.Status.REACHED) {
      return "";
    }
    return years <= 1 ? "year 1" : "about " + number(Math.round(years));
  }

  /** The m² affected, with their share of the place. */
  public String affected() {
    double affected = verdict.measure().affected();
    if (verdict.status() == Verdict.Status.NOT_ASSESSED || affected == 0) {
      return verdict.status() == Verdict.Status.NOT_ASSESSED ? "" : "none";
    }
    double percent = 100 * affected / verdict.place().area();
    return number(affected) + " m² (" + (percent < 1 ? "under 1" : Math.round(percent)) + " %)";
  }

  /** The worst value with its unit and band. Empty where the topic is qualitative. */
  public String worst() {
    if (topic.qualitative() || verdict.status() == Verdict.Status.NOT_ASSESSED) {
      return "";
    }
    String band = verdict.band().isEmpty() ? "" : ": " + verdict.band();
    // Rounded up, a value just below a limit or a band would seem to have reached it.
    double worst = verdict.measure().worst();
    double cut =
        BigDecimal.valueOf(worst)
            .round(new MathContext(worst >= 100 ? 3 : 2, RoundingMode.DOWN))
            .doubleValue();
    return (number(cut) + " " + topic.unit()).strip() + band;
  }

  /** What makes its worst places so. Empty if there is nothing to explain. */
  public String cause() {
    if (verdict.status() == Verdict.Status.NOT_ASSESSED || verdict.measure().affected() == 0) {
      return "";
    }
    List<String> causes = verdict.spot().causes();
    return causes.isEmpty() ? "no one cause stands out" : String.join(", and ", causes);
  }

  /** What would help there, or else anywhere. */
  public String remedy() {
    if (cause().isEmpty()) {
      return "";
    }
    // Where most of a face fails, no detail will save it.
    boolean throughout =
        verdict.status() == Verdict.Status.REACHED
            && verdict.measure().affected() > verdict.place().area() / 2;
    List<String> remedies = verdict.spot().remedies();
    return remedies.isEmpty() || throughout
        ? Stream.concat(
                Stream.of(topic.remedy()),
                remedies.stream().filter(each -> !says(topic.remedy(), each)))
            .collect(Collectors.joining(" "))
            .strip()
        : String.join(" ", remedies);
  }
}
