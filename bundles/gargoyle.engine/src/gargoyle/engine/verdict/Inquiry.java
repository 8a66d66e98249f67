package gargoyle.engine.verdict;

import gargoyle.api.layer.Assessment;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Driver;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.PropertyTable;
import gargoyle.engine.plan.Variant;
import gargoyle.engine.simulate.Flags;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import gargoyle.report.Topic;
import gargoyle.report.Verdict;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One assessed layer over the whole surface, from its first year to its verdicts. */
final class Inquiry {

  /** Places whose values are within this share of each other have one rank. */
  private static final double ALIKE = 0.05;

  /** A material that is past the limit on this share of its area is itself the cause. */
  private static final double WIDESPREAD = 2.0 / 3;

  /** With fewer texels, a region's worst hundredth is no more than three of them. */
  private static final int RESOLVED = 300;

  private final LayerKey key;
  private final Assessment assessment;
  private final Plan plan;
  private final Surface surface;
  private final List<Region> regions;
  private final List<Course> courses = new ArrayList<>();
  private final List<Region> left = new ArrayList<>();

  Inquiry(LayerKey key, Plan plan, Surface surface, List<Region> regions) {
    this.key = key;
    this.plan = plan;
    this.surface = surface;
    this.regions = regions;
    assessment = key.assessment().orElseThrow();
    double limit = limit().map(Assessment.Limit::value).orElse(Double.POSITIVE_INFINITY);
    for (Region region : regions) {
      if (covers(region.material())) {
        courses.add(new Course(region, limit));
      } else {
        left.add(region);
      }
    }
  }

  private Optional<Assessment.Limit> limit() {
    return assessment.limit().filter(limit -> !assessment.isQualitative());
  }

  private boolean covers(int material) {
    return assessment
        .scope()
        .map(
            scope ->
                plan.properties().stream()
                    .filter(table -> table.type() == scope.group())
                    .anyMatch(table -> scope.test(table.rows().get(material).values())))
        .orElse(true);
  }

  void take(Layers layers, double before, double year, Workers workers) {
    Layer layer = layers.get(key);
    workers.ranges(
        courses.size(),
        4,
        (start, end) ->
            courses.subList(start, end).forEach(course -> course.take(layer, before, year)));
  }

  void save(DataOutput out) throws IOException {
    for (Course course : courses) {
      course.save(out);
    }
  }

  void restore(DataInput in) throws IOException {
    for (Course course : courses) {
      course.restore(in);
    }
  }

  /** The years until its first verdict reaches the limit, or infinity. */
  double soonest() {
    return courses.stream().mapToDouble(Course::years).min().orElse(Double.POSITIVE_INFINITY);
  }

  Assessment assessment() {
    return assessment;
  }

  Topic topic(Flags flags) {
    return new Topic(
        key.id(),
        assessment.name(),
        key.unit(),
        key.help(),
        assessment.concern(),
        assessment.basis(),
        limit().stream().toList(),
        assessment.isQualitative(),
        assessment.cause(),
        assessment.remedy(),
        flags.of(key),
        courses.stream().map(course -> name(course.region())).distinct().toList());
  }

  private String name(Region region) {
    return plan.presentation().materials().get(region.material()).name();
  }

  private String zone(Region region) {
    return region.zone() < 0 ? "" : plan.zones().get(region.zone()).name();
  }

  /** From the worst down, and then one for each zone's material that is not assessed. */
  List<Verdict> verdicts(Layers layers, Flags flags) {
    record Standing(Course course, double years, double worst) {}

    List<Standing> order =
        courses.stream()
            .map(course -> new Standing(course, course.years(), course.reachedBy(Course.WORST)))
            .sorted(
                Comparator.comparingDouble(Standing::years)
                    .thenComparingDouble(each -> -each.worst()))
            .toList();
    Causes causes = new Causes(assessment.drivers(), layers, courses, regions);
    double threshold = limit().map(Assessment.Limit::value).orElseGet(this::worstTenth);
    Set<Integer> failing = failing(threshold);
    List<Verdict> verdicts = new ArrayList<>();
    int leader = 0;
    for (Standing standing : order) {
      Standing ahead = order.get(leader);
      boolean level =
          standing.years() <= ahead.years() * (1 + ALIKE)
              && standing.worst() >= ahead.worst() * (1 - ALIKE);
      leader = level ? leader : verdicts.size();
      Course course = standing.course();
      Verdict.Spot spot = spot(course, causes, failing.contains(course.region().material()));
      verdicts.add(verdict(course, leader + 1, threshold, band(course, layers), spot, flags));
    }
    verdicts.addAll(unassessed());
    return verdicts;
  }

  /** The materials that are past the limit nearly all over. */
  private Set<Integer> failing(double threshold) {
    Map<Integer, Double> excess = new HashMap<>();
    for (Course course : limit().isPresent() ? courses : List.<Course>of()) {
      Region region = course.region();
      excess.merge(
          region.material(), course.areaFrom(threshold) - WIDESPREAD * region.area(), Double::sum);
    }
    excess.values().removeIf(area -> area < 0);
    return excess.keySet();
  }

  /** The class of its worst value, or of the layer that the topic is classed by at those places. */
  private String band(Course course, Layers layers) {
    double value =
        assessment
            .bandedBy()
            .flatMap(other -> layers.find(other.id()))
            .map(
                other ->
                    IntStream.of(course.worst(Course.WORST))
                        .mapToDouble(other::get)
                        .min()
                        .orElseThrow())
            .orElseGet(() -> course.reachedBy(Course.WORST));
    return assessment.bands().stream()
        .filter(each -> each.from() <= value && !assessment.isQualitative())
        .reduce((lower, higher) -> higher)
        .map(Assessment.Band::name)
        .orElse("");
  }

  /** The least value above zero that no more than a tenth of the assessed area passes. */
  private double worstTenth() {
    double area = courses.stream().mapToDouble(course -> course.region().area()).sum();
    double low = Float.MIN_NORMAL;
    double high =
        courses.stream().mapToDouble(course -> course.reachedBy(1)).reduce(low, Math::max);
    for (int halving = 0; halving < 24; halving++) {
      double middle = (low + high) / 2;
      if (courses.stream().mapToDouble(course -> course.areaFrom(middle)).sum() >= area / 10) {
        low = middle;
      } else {
        high = middle;
      }
    }
    // Where much of it has the same value, no tenth is the worst.
    double found = low;
    return courses.stream().mapToDouble(course -> course.areaFrom(found)).sum() > area / 5
        ? Math.nextUp((float) high)
        : low;
  }

  private Verdict verdict(
      Course course, int rank, double threshold, String band, Verdict.Spot spot, Flags flags) {
    Region region = course.region();
    double worst = course.reachedBy(Course.WORST);
    boolean reached = Double.isFinite(course.years());
    Verdict.Status status =
        reached
            ? Verdict.Status.REACHED
            : limit().isPresent() ? Verdict.Status.NOT_REACHED : Verdict.Status.RANKED;
    List<String> notes = new ArrayList<>(flags.of(key, region.material()));
    Variant variant = plan.variant(region.material());
    double life = PropertyTable.life(plan.properties(), variant.coating().orElse(variant.base()));
    variant.overdue(plan.presentation().materialNames(), life, plan.years()).ifPresent(notes::add);
    if (reached && region.texels().length < RESOLVED) {
      notes.add(
          "The place is small for the grid of the simulation. A finer one may alter its years.");
    }
    if (reached && spot.causes().contains(Driver.RUNOFF.cause())) {
      notes.add(
          "Where water runs turns on small details, so years that it drives can lie outside their"
              + " range.");
    }
    Guesses.note(plan, region).ifPresent(notes::add);
    return new Verdict(
        key.id(),
        new Verdict.Place(zone(region), name(region), Facing.name(region.facing()), region.area()),
        status,
        rank,
        courses.size(),
        band,
        new Verdict.Measure(
            worst,
            course.reachedBy(Region.SAMPLES / 2),
            course.areaFrom(threshold),
            reached ? course.years() : plan.years(),
            uncertainty(),
            course.history()),
        spot,
        notes);
  }

  /**
   * The model's factor and that of rebuilt rain are independent, so their logarithms add in
   * squares.
   */
  private double uncertainty() {
    boolean rained =
        assessment.drivers().stream()
            .map(Driver::layer)
            .anyMatch(
                List.of(CommonLayers.RAIN, CommonLayers.DRIVING_RAIN, CommonLayers.RUNOFF)
                    ::contains);
    double own = limit().map(Assessment.Limit::uncertainty).orElse(1.0);
    double rain = plan.site().weather().rainUncertainty();
    return rained && rain > 1 ? Math.exp(Math.hypot(Math.log(own), Math.log(rain))) : own;
  }

  /** Of the worst places, the first that can be seen from straight before it. */
  private Verdict.Spot spot(Course course, Causes causes, boolean widespread) {
    int[] worst = course.worst(2 * Course.WORST);
    Ray ray = new Ray();
    int texel =
        IntStream.of(worst)
            .filter(
                each ->
                    !surface
                        .caster()
                        .blocked(
                            surface
                                .leave(each, ray)
                                .along(surface.nx(each), surface.ny(each), surface.nz(each))))
            .findFirst()
            .orElse(worst[0]);
    List<Driver> lacking = causes.lacking(worst);
    List<Driver> drivers =
        !widespread
            ? causes.of(course.region().material(), worst)
            : lacking.isEmpty() ? causes.ofBuilding(worst) : lacking;
    Stream<String> own =
        widespread && lacking.isEmpty()
            ? Stream.of("the material itself, in this climate")
            : Stream.of();
    return new Verdict.Spot(
        surface.position(texel),
        surface.normal(texel),
        part(texel),
        Stream.concat(own, drivers.stream().map(Driver::cause)).toList(),
        drivers.stream().map(Driver::remedy).toList());
  }

  private String part(int texel) {
    return surface.mesh().parts().get(surface.mesh().part(surface.triangle(texel)));
  }

  private List<Verdict> unassessed() {
    Map<List<Integer>, List<Region>> places = new LinkedHashMap<>();
    for (Region region : left) {
      places
          .computeIfAbsent(List.of(region.zone(), region.material()), same -> new ArrayList<>())
          .add(region);
    }
    List<Verdict> verdicts = new ArrayList<>();
    for (List<Region> regions : places.values()) {
      Region largest = Collections.max(regions, Comparator.comparingDouble(Region::area));
      int texel = largest.texels()[largest.texels().length / 2];
      verdicts.add(
          new Verdict(
              key.id(),
              new Verdict.Place(
                  zone(largest),
                  name(largest),
                  Verdict.Place.ALL_FACES,
                  regions.stream().mapToDouble(Region::area).sum()),
              Verdict.Status.NOT_ASSESSED,
              0,
              0,
              "",
              Verdict.Measure.NONE,
              new Verdict.Spot(
                  surface.position(texel), surface.normal(texel), "", List.of(), List.of()),
              List.of("The model has no values for this material.")));
    }
    return verdicts;
  }
}
