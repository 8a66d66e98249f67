package gargoyle.climate;

import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Weather;
import gargoyle.fixtures.SharedData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** The shared weather files, each read once, and ways to alter and measure them. */
final class Samples {

  static final String ATLANTA = "atlanta_TMY3.epw";

  static final int HEADER = 8;
  static final int RAIN = 33;

  private static final Map<String, WeatherFile> FILES = new ConcurrentHashMap<>();
  private static final Map<String, Weather> YEARS = new ConcurrentHashMap<>();

  private Samples() {}

  static WeatherFile file(String name) {
    return FILES.computeIfAbsent(name, key -> WeatherFile.read(SharedData.path("weather/" + name)));
  }

  static Weather weather(String name) {
    return YEARS.computeIfAbsent(name, key -> file(name).weather());
  }

  static List<String> lines(String name) {
    try {
      return Files.readAllLines(SharedData.path("weather/" + name), StandardCharsets.ISO_8859_1);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** A file's lines after a change to the fields of each hour. */
  static List<String> altered(String name, ObjIntConsumer<String[]> change) {
    List<String> lines = new ArrayList<>(lines(name));
    for (int hour = 0; hour < Weather.HOURS; hour++) {
      String[] fields = lines.get(HEADER + hour).split(",");
      change.accept(fields, hour);
      lines.set(HEADER + hour, String.join(",", fields));
    }
    return lines;
  }

  static WeatherFile read(Path file, List<String> lines) {
    try {
      return WeatherFile.read(Files.write(file, lines));
    } catch (IOException unwritable) {
      throw new UncheckedIOException(unwritable);
    }
  }

  static IntStream hours(IntPredicate which) {
    return IntStream.range(0, Weather.HOURS).filter(which);
  }

  static double mean(Weather weather, Quantity quantity, IntPredicate which) {
    return hours(which).mapToDouble(hour -> weather.at(quantity, hour)).average().orElseThrow();
  }

  static double mean(Weather weather, Quantity quantity) {
    return mean(weather, quantity, hour -> true);
  }

  /** W/m² on level ground. */
  static double global(Weather weather, int hour) {
    return weather.at(Quantity.DIFFUSE_SUN, hour)
        + weather.at(Quantity.DIRECT_SUN, hour)
            * Math.sin(Math.toRadians(weather.at(Quantity.SUN_ELEVATION, hour)));
  }

  static double sunlight(Weather weather) {
    return hours(hour -> true).mapToDouble(hour -> global(weather, hour)).sum() / 1000;
  }

  /** The quantities in which two years differ by more than a tolerance in some hour. */
  static List<Quantity> differences(Weather one, Weather other, double tolerance) {
    return Arrays.stream(Quantity.values())
        .filter(
            each ->
                hours(h -> !(Math.abs(one.at(each, h) - other.at(each, h)) <= tolerance))
                    .findAny()
                    .isPresent())
        .toList();
  }
}
