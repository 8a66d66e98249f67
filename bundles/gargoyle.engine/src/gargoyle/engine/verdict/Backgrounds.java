package gargoyle.engine.verdict;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.weather.DrivingRain;
import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Weather;
import gargoyle.climate.sky.Months;
import gargoyle.engine.catalogue.Bundles;
import gargoyle.engine.plan.Bound;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.PropertyTable;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.simulate.Flags;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.report.Background;
import gargoyle.report.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gathers what a run's verdicts rest on. */
final class Backgrounds {

  private static final int BEARINGS = 36;

  /** The folders of a path that opens a message, which has an ending and then a colon. */
  private static final String FOLDERS =
      "^(?:[A-Za-z]:|[^\\s:]*?)[/\\\\](?:[^:\"]*[/\\\\])?(?=[^:/\\\\]+\\.\\w+: )";

  /** Ends the warning of guesses. It is for the architect, and the report lists them itself. */
  private static final String CONFIRM = "--set ZONE.material=ID.";

  private final Plan plan;
  private final Surface surface;
  private final Flags flags;

  Backgrounds(Plan plan, Surface surface, Flags flags) {
    this.flags = flags;
    this.plan = plan;
    this.surface = surface;
  }

  Background of(List<Region> regions, Layers layers, Journal journal, Workers workers) {
    List<Layer> laid = layers.all().stream().filter(layer -> layer.texels() > 0).toList();
    List<LayerFigures> figures = LayerFigures.of(laid, surface, workers);
    SortedMap<Integer, Double> areas = new TreeMap<>();
    regions.forEach(region -> areas.merge(region.material(), region.area(), Double::sum));
    return new Background(
        climate(),
        unplaced(journal.warnings().stream().filter(text -> !text.endsWith(CONFIRM)).toList()),
        unplaced(journal.assumptions()),
        areas.entrySet().stream().map(entry -> sheet(entry.getKey(), entry.getValue())).toList(),
        IntStream.range(0, laid.size())
            .mapToObj(index -> range(laid.get(index).key(), figures.get(index)))
            .toList(),
        method());
  }

  /** A client has no use for the folders of the architect's machine. */
  private static List<String> unplaced(List<String> sentences) {
    return sentences.stream().map(sentence -> sentence.replaceFirst(FOLDERS, "")).toList();
  }

  private Background.Climate climate() {
    Weather weather = plan.site().weather();
    float[] rain = weather.hours(Quantity.RAIN);
    float[] warmth = weather.hours(Quantity.TEMPERATURE);
    return new Background.Climate(
        weather.description(),
        weather.warnings(),
        IntStream.range(0, Months.COUNT).mapToObj(month -> Months.sum(rain, month)).toList(),
        IntStream.range(0, Months.COUNT).mapToObj(month -> Months.mean(warmth, month)).toList(),
        IntStream.range(0, BEARINGS)
            .mapToObj(index -> DrivingRain.airfield(weather, 360.0 * index / BEARINGS))
            .toList());
  }

  /** A group that nothing read is left out, as is one of defaults, which the assumptions name. */
  private Background.Sheet sheet(int material, double area) {
    List<Background.Values> values = new ArrayList<>();
    List<String> defaults = new ArrayList<>();
    for (PropertyTable table : plan.properties()) {
      Map<String, List<String>> bySource = new LinkedHashMap<>();
      for (PropertyTable.Figure figure : table.rows().get(material).figures()) {
        String unit = figure.parameter().annotation().unit();
        bySource
            .computeIfAbsent(figure.source(), source -> new ArrayList<>())
            .add((figure.parameter().name() + " " + figure.text() + " " + unit).strip());
      }
      if (flags.wasRead(table.type())
          && bySource.keySet().stream()
              .anyMatch(source -> !source.equals(PropertyTable.FROM_DEFAULT))) {
        Optional.ofNullable(bySource.remove(PropertyTable.FROM_DEFAULT))
            .ifPresent(
                texts -> defaults.add(table.group().name() + ": " + String.join(", ", texts)));
        bySource.forEach(
            (source, texts) ->
                values.add(
                    new Background.Values(
                        table.group().name() + ": " + String.join(", ", texts), source)));
      }
    }
    if (!defaults.isEmpty()) {
      values.add(new Background.Values(String.join(". ", defaults), "Defaults."));
    }
    Bound<?> bound = plan.presentation().materials().get(material);
    return new Background.Sheet(bound.name(), bound.contribution().id(), area, values);
  }

  private static Background.Range range(LayerKey key, LayerFigures figures) {
    return new Background.Range(
        key.id(), key.unit(), key.help(), figures.min(), figures.mean(), figures.max());
  }

  private List<String> method() {
    String solvers =
        plan.schedule().entries().stream()
            .map(entry -> entry.solver().contribution())
            .map(solver -> solver.id() + " " + solver.version())
            .distinct()
            .collect(Collectors.joining(", "));
    return List.of(
        String.format(
            Locale.ROOT,
            "The surface has %,d texels, of %s mm unless a zone asks otherwise. The seed is %d.",
            surface.texels(),
            Phrases.number(1000 * surface.texelSize()),
            plan.seed()),
        "Gargoyle "
            + Bundles.platformVersion()
            + (solvers.isEmpty() ? "." : ", with the solvers and versions " + solvers + "."));
  }
}
