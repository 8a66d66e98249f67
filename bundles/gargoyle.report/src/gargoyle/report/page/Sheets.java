package gargoyle.report.page;

import gargoyle.api.layer.Assessment;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.render.Subject;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.report.Background;
import gargoyle.report.Compass;
import gargoyle.report.Findings;
import gargoyle.report.Illustrations;
import gargoyle.report.Phrases;
import gargoyle.report.Topic;
import gargoyle.report.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Layers on the building's four elevations and its plan, with the hot spots of their verdicts. */
final class Sheets {

  /** The layers that are drawn whenever a run has them, though they have no verdicts. */
  private static final Map<LayerKey, String> EXPOSURE =
      Map.of(
          CommonLayers.DRIVING_RAIN,
          "Driving rain",
          CommonLayers.TIME_OF_WETNESS,
          "Time of wetness");

  private static final int MOST_MARKS = 8;

  /** A topic for less than this share of the building is drawn only if it reaches a limit. */
  private static final double SLIGHT = 0.005;

  /** A number stands so many pixels from its spot, and from the next number. */
  private static final int APART = 44;

  private record Side(Elevation elevation, String caption, List<String> addresses) {}

  private final Findings findings;
  private final Map<String, Paint> paints = new LinkedHashMap<>();
  private final List<Side> sides = new ArrayList<>();

  Sheets(Findings findings, Illustrations pictures, Workers workers) {
    this.findings = findings;
    Subject subject = pictures.subject();
    Surface surface = subject.surface();
    for (Topic topic : findings.topics()) {
      if (isWorthDrawing(topic)) {
        BitSet covered = new BitSet();
        for (int triangle = 0; triangle < surface.mesh().triangles(); triangle++) {
          covered.set(triangle, topic.materials().contains(subject.finish(triangle).name()));
        }
        Layer layer = subject.layers().find(topic.layer()).orElseThrow();
        paints.put(
            topic.layer(),
            Paint.of(layer, surface, covered::get, topic.limit().map(Assessment.Limit::value)));
      }
    }
    for (Layer layer : subject.layers().all()) {
      if (EXPOSURE.containsKey(layer.key())) {
        paints.putIfAbsent(
            layer.key().id(), Paint.of(layer, surface, triangle -> true, Optional.empty()));
      }
    }
    if (paints.isEmpty()) {
      return;
    }
    double turn = squareTo(surface);
    Extent extent = new Extent(surface, turn, workers);
    // The four sides share a scale.
    double pixel =
        DoubleStream.of(turn, turn + 90)
            .map(
                azimuth ->
                    new Elevation(surface, extent, Vec3.towards(azimuth, 0), Vec3.UP, 0).pixel())
            .max()
            .orElseThrow();
    for (int side = 0; side < 4; side++) {
      double azimuth = turn + 90 * side;
      add(
          new Elevation(surface, extent, Vec3.towards(azimuth, 0), Vec3.UP, pixel),
          "From the " + compass(azimuth, pictures),
          workers);
    }
    String plan = "From above, with the " + compass(turn, pictures) + " at the top";
    add(new Elevation(surface, extent, Vec3.UP, Vec3.towards(turn, 0), pixel), plan, workers);
  }

  private boolean isWorthDrawing(Topic topic) {
    List<Verdict> verdicts = findings.assessed(topic);
    double whole =
        findings.background().materials().stream().mapToDouble(Background.Sheet::area).sum();
    double area = verdicts.stream().mapToDouble(verdict -> verdict.place().area()).sum();
    return verdicts.stream()
        .anyMatch(
            verdict ->
                area > SLIGHT * whole
                    ? verdict.isHarmed()
                    : topic.limit().isPresent() && verdict.measure().affected() > 0);
  }

  private static String compass(double azimuth, Illustrations pictures) {
    return Compass.name(Compass.point(azimuth - pictures.north()));
  }

  private void add(Elevation elevation, String caption, Workers workers) {
    sides.add(
        new Side(
            elevation,
            caption,
            Jpeg.addresses(elevation.draw(List.copyOf(paints.values()), workers), workers)));
  }

  /** The azimuth, within 45° of +Y, that most walls face or stand square to. It is 0 if none do. */
  private static double squareTo(Surface surface) {
    double cosines = 0;
    double sines = 0;
    double walls = 0;
    for (int texel = 0; texel < surface.texels(); texel += 7) {
      if (Math.abs(surface.nz(texel)) < 0.3) {
        double angle = 4 * Math.atan2(surface.nx(texel), surface.ny(texel));
        cosines += surface.area(texel) * Math.cos(angle);
        sines += surface.area(texel) * Math.sin(angle);
        walls += surface.area(texel);
      }
    }
    // To a tenth of a degree, so that a wall that is square shows no sliver of its end.
    double turn = Math.round(10 * Math.toDegrees(Math.atan2(sines, cosines)) / 4) / 10.0;
    return Math.hypot(cosines, sines) > walls / 3 && Math.abs(turn) > 1 ? turn : 0;
  }

  /** Empty if the topic is not worth drawing. */
  Optional<Page.Sheet> of(Topic topic) {
    if (!paints.containsKey(topic.layer())) {
      return Optional.empty();
    }
    List<Verdict> verdicts = findings.assessed(topic);
    boolean partial = findings.background().materials().size() > topic.materials().size();
    boolean large = verdicts.get(0).status() == Verdict.Status.REACHED || !partial;
    String remark =
        "Numbers are rows of the table, and dashed where out of sight."
            + (partial ? " Grey is not assessed." : "");
    String title = topic.name() + " after " + Phrases.years(findings.length());
    Page.Legend legend = paints.get(topic.layer()).legend(title, topic.qualitative(), remark);
    return Optional.of(
        new Page.Sheet("", large ? "large" : "small", views(topic.layer(), verdicts), legend));
  }

  /** The layers that have no verdicts. */
  List<Page.Sheet> exposure() {
    return paints.values().stream()
        .filter(paint -> EXPOSURE.containsKey(paint.layer().key()))
        .map(
            paint -> {
              LayerKey key = paint.layer().key();
              Page.Legend legend = paint.legend(EXPOSURE.get(key), false, key.help());
              return new Page.Sheet(EXPOSURE.get(key), "small", views(key.id(), List.of()), legend);
            })
        .toList();
  }

  private List<Page.View> views(String layer, List<Verdict> verdicts) {
    int index = List.copyOf(paints.keySet()).indexOf(layer);
    List<Side> walls = sides.subList(0, 4);
    Elevation plan = sides.get(4).elevation();
    Set<Integer> marked =
        walls.stream()
            .flatMap(side -> marks(side.elevation(), verdicts).stream())
            .map(Page.Mark::number)
            .collect(Collectors.toSet());
    // A roof that is not assessed would only be a grey patch.
    boolean telling =
        plan.showsMuchOf(paints.get(layer))
            || marks(plan, verdicts).stream().anyMatch(mark -> !marked.contains(mark.number()));
    return (telling ? sides : walls)
        .stream()
            .map(
                side ->
                    new Page.View(
                        side.addresses().get(index),
                        side.caption(),
                        side.elevation().width(),
                        side.elevation().height(),
                        marks(side.elevation(), verdicts)))
            .toList();
  }

  /** A spot that no side shows is marked as hidden, on the side that it is nearest to. */
  private List<Page.Mark> marks(Elevation elevation, List<Verdict> verdicts) {
    List<Page.Mark> marks = new ArrayList<>();
    for (int row = 0; row < verdicts.size(); row++) {
      Verdict verdict = verdicts.get(row);
      if (row >= MOST_MARKS && !verdict.isPatchy()
          || row > 0 && verdict.measure().affected() == 0
          || marks.size() == MOST_MARKS) {
        continue;
      }
      Vec3 position = verdict.spot().position();
      Predicate<Elevation> shows = each -> each.shows(position, verdict.spot().normal());
      boolean hidden = sides.stream().map(Side::elevation).noneMatch(shows);
      Side nearest =
          Collections.min(
              sides.subList(0, 4),
              Comparator.comparingDouble(side -> side.elevation().project(position).z()));
      if (hidden ? nearest.elevation() == elevation : shows.test(elevation)) {
        Vec3 at = elevation.project(position);
        Vec3 label = clear(at, elevation, marks);
        marks.add(
            new Page.Mark(
                row + 1, (int) at.x(), (int) at.y(), (int) label.x(), (int) label.y(), hidden));
      }
    }
    return marks;
  }

  /** Of the places round a spot, the one that keeps farthest from the border and other numbers. */
  private static Vec3 clear(Vec3 spot, Elevation elevation, List<Page.Mark> marks) {
    ToDoubleFunction<Vec3> room =
        at -> {
          double border =
              Math.min(
                  Math.min(at.x(), elevation.width() - at.x()),
                  Math.min(at.y(), elevation.height() - at.y()));
          return marks.stream()
              .mapToDouble(mark -> Math.hypot(mark.labelX() - at.x(), mark.labelY() - at.y()))
              .reduce(Math.min(APART, 2 * border), Math::min);
        };
    return IntStream.range(0, 8)
        .mapToObj(turn -> spot.plus(Vec3.towards(135 + 45 * turn, 0).times(APART)))
        .reduce((best, next) -> room.applyAsDouble(next) > room.applyAsDouble(best) ? next : best)
        .orElseThrow();
  }
}
