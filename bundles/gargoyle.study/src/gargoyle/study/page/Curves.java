package gargoyle.study.page;

import gargoyle.engine.plan.Designs;
import gargoyle.report.Phrases;
import gargoyle.report.page.Axis;
import gargoyle.report.page.Page;
import gargoyle.study.cases.Design;
import gargoyle.study.cases.Numbers;
import gargoyle.study.compare.Comparison;
import gargoyle.study.compare.Reading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Charts of a figure over each sweep of numbers, in the coordinates of the template's drawing. */
final class Curves {

  private static final int LEFT = 52;
  private static final int RIGHT = 400;
  private static final int TOP = 12;
  private static final int BOTTOM = 178;

  /** Those of Okabe and Ito, which the colour-blind can tell apart. Dashes serve a grey print. */
  private static final List<String> COLOURS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#555555");

  private static final List<String> DASHES = List.of("none", "7 3", "2 3", "none", "7 3", "2 3");

  /** Values that span more than this factor are drawn by their logarithm. */
  private static final double WIDE_SPAN = 50;

  private record Point(double x, DoubleSummaryStatistics y, boolean base) {}

  private final Comparison comparison;

  Curves(Comparison comparison) {
    this.comparison = comparison;
  }

  /** A chart for each sweep over which the figure has a curve. */
  List<Sheet.Chart> of(
      String title, Function<Reading, Optional<Double>> figure, Optional<Double> limit) {
    List<Designs.Sweep> sweeps = comparison.study().sweeps();
    return IntStream.range(0, sweeps.size())
        .filter(
            at ->
                sweeps.get(at).values().stream().allMatch(each -> Numbers.parse(each).isPresent()))
        .mapToObj(sweep -> chart(title, sweeps.get(sweep), lines(sweep, figure), limit))
        .flatMap(Optional::stream)
        .toList();
  }

  /** By name, those that differ least from the base first. */
  private Map<String, List<Point>> lines(int sweep, Function<Reading, Optional<Double>> figure) {
    Map<String, List<Point>> lines = new LinkedHashMap<>();
    for (Design design :
        comparison.designs().stream()
            .sorted(Comparator.comparingLong(each -> differences(each, sweep)))
            .toList()) {
      DoubleSummaryStatistics y = comparison.spread(design, figure);
      Optional<Double> x = Numbers.parse(design.values().get(sweep));
      if (x.isPresent() && y.getCount() > 0) {
        lines
            .computeIfAbsent(name(design, sweep), name -> new ArrayList<>())
            .add(new Point(x.get(), y, design.isBase()));
      }
    }
    lines.values().removeIf(line -> line.size() < 2);
    lines.values().forEach(line -> line.sort(Comparator.comparingDouble(Point::x)));
    return lines;
  }

  private long differences(Design design, int apartFrom) {
    List<String> base = comparison.base().values();
    return IntStream.range(0, base.size())
        .filter(sweep -> sweep != apartFrom && !design.values().get(sweep).equals(base.get(sweep)))
        .count();
  }

  private String name(Design design, int apartFrom) {
    List<Designs.Sweep> sweeps = comparison.study().sweeps();
    Stream<String> option =
        comparison.study().options().isEmpty() ? Stream.of() : Stream.of(design.option());
    return Stream.concat(
            option,
            IntStream.range(0, sweeps.size())
                .filter(sweep -> sweep != apartFrom)
                .mapToObj(sweep -> Numbers.setting(sweeps.get(sweep), design.values().get(sweep))))
        .collect(Collectors.joining(", "));
  }

  private static Optional<Sheet.Chart> chart(
      String title, Designs.Sweep sweep, Map<String, List<Point>> all, Optional<Double> limit) {
    List<String> names = all.keySet().stream().limit(COLOURS.size()).toList();
    List<Point> points = names.stream().flatMap(name -> all.get(name).stream()).toList();
    if (points.isEmpty()) {
      return Optional.empty();
    }
    DoubleSummaryStatistics xs = points.stream().mapToDouble(Point::x).summaryStatistics();
    DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
    points.forEach(point -> ys.combine(point.y()));
    boolean logarithmic = xs.getMin() > 0 && xs.getMax() > WIDE_SPAN * xs.getMin();
    DoubleUnaryOperator along = logarithmic ? Math::log10 : x -> x;
    Axis across =
        logarithmic
            ? new Axis(Math.floor(Math.log10(xs.getMin())), Math.ceil(Math.log10(xs.getMax())), 1)
            : Axis.over(xs.getMin(), xs.getMax());
    // A limit far above all the curves would flatten them.
    Optional<Double> rule = limit.filter(value -> value < 8 * ys.getMax());
    Axis up = Axis.over(Math.min(0, ys.getMin()), Math.max(ys.getMax(), rule.orElse(0.0)));
    List<Sheet.Curve> curves = new ArrayList<>();
    for (String name : names) {
      List<Sheet.Dot> dots =
          all.get(name).stream()
              .map(point -> dot(point, across.at(along.applyAsDouble(point.x()), LEFT, RIGHT), up))
              .toList();
      String line =
          dots.stream().map(dot -> dot.x() + "," + dot.y()).collect(Collectors.joining(" "));
      curves.add(
          new Sheet.Curve(name, COLOURS.get(curves.size()), DASHES.get(curves.size()), line, dots));
    }
    return Optional.of(
        new Sheet.Chart(
            title,
            Phrases.capital(sweep.name())
                + (sweep.unit().isEmpty() ? "" : " (" + sweep.unit() + ")"),
            logarithmic ? powers(across) : across.ticks(LEFT, RIGHT),
            up.ticks(BOTTOM, TOP),
            rule.map(value -> new Page.Tick(up.at(value, BOTTOM, TOP), "Limit")).stream().toList(),
            curves,
            all.size() > names.size()
                ? "These are %s of %s curves.".formatted(names.size(), all.size())
                : ""));
  }

  private static Sheet.Dot dot(Point point, int x, Axis up) {
    return new Sheet.Dot(
        x,
        up.at(point.y().getAverage(), BOTTOM, TOP),
        up.at(point.y().getMin(), BOTTOM, TOP),
        up.at(point.y().getMax(), BOTTOM, TOP),
        point.base());
  }

  private static List<Page.Tick> powers(Axis exponents) {
    return exponents.ticks(LEFT, RIGHT).stream()
        .map(
            tick ->
                new Page.Tick(
                    tick.at(), Phrases.exact(Math.pow(10, Double.parseDouble(tick.label())))))
        .toList();
  }
}
