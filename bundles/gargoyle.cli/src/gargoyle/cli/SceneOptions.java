package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.engine.plan.Change;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that change a scene. Values stay text, so that its own rules read and check them. */
final class SceneOptions {

  @Option(names = "--years", paramLabel = "N", description = "How long to weather.")
  String years;

  @Option(names = "--frames", paramLabel = "N", description = "How long to animate after that.")
  String frames;

  @Option(names = "--texel", paramLabel = "METRES", description = "The base size of a texel.")
  String texel;

  @Option(names = "--seed", paramLabel = "N", description = "The seed of all random numbers.")
  String seed;

  @Option(
      names = "--weather",
      paramLabel = "FILE",
      description = "The site's weather: EPW, hourly CSV, or a zip of either.")
  Path weather;

  @Option(names = "--climate", paramLabel = "ID", description = "One from \"gargoyle list\".")
  String climate;

  @Option(
      names = "--annual-rain",
      paramLabel = "MM",
      description = "A year's rain, to which the climate's or the file's is scaled or rebuilt.")
  String annualRain;

  @Option(names = "--north", paramLabel = "DEGREES", description = "Clockwise from +Y to north.")
  String north;

  /** Those that were given, in the order in which they apply. */
  List<Change> changes() {
    if (weather != null && climate != null) {
      throw new InputException(
          "--weather and --climate both set the weather.", "Give only one of them.");
    }
    String file = weather == null ? null : weather.toAbsolutePath().toString();
    return Stream.of(
            new Change("site:site.climate", climate, "--climate"),
            new Change("site:site.weather", file, "--weather"),
            new Change("scene:scene.years", years, "--years"),
            new Change("scene:scene.frames", frames, "--frames"),
            new Change("scene:scene.texel-size", texel, "--texel"),
            new Change("scene:scene.seed", seed, "--seed"),
            new Change("site:site.annual-rain", annualRain, "--annual-rain"),
            new Change("site:site.north", north, "--north"))
        .filter(change -> change.value() != null)
        .toList();
  }
}
