package gargoyle.engine.assembly;

import gargoyle.engine.plan.Placement;
import gargoyle.engine.plan.Zone;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Regions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the triangles that the picks of zones take, among those that no earlier zone hid. */
final class Picker {

  /** The cosine of the widest angle between triangles that coincide. */
  private static final double PARALLEL = 0.999;

  /** Of flat stretches that coincide the least shows. Any within this factor of it might. */
  private static final double TIE = 1.01;

  /** Within this share of the tolerance, a surface surely takes two planes for one. */
  private static final double FLUSH = 0.25;

  /**
   * What one pick takes.
   *
   * @param triangles by the index of their copy
   * @param stray whether its position lies on no surface
   */
  record Picked(Map<Integer, BitSet> triangles, boolean stray) {}

  private record Hit(Solid solid, int triangle, double distance) {

    Vec3 corner(int corner) {
      return solid.mesh.corner(triangle, corner);
    }

    Vec3 normal() {
      return solid.mesh.areaVector(triangle).unit();
    }

    boolean isCurved() {
      return solid.regions().isCurved(triangle);
    }

    double planeArea() {
      return solid.regions().planeArea(triangle);
    }
  }

  private final List<Copy> copies;
  private final List<Zone> zones;
  private final Survey survey;
  private final Workers workers;
  private final List<List<Picked>> picked = new ArrayList<>();
  private final List<Bounds> boxes = new ArrayList<>();
  private final Map<Integer, Solid> solids = new HashMap<>();
  private Bounds weathered = Bounds.EMPTY;

  Picker(List<Copy> copies, List<Zone> zones, Survey survey, Workers workers) {
    this.survey = survey;
    this.copies = copies;
    this.zones = zones;
    this.workers = workers;
    if (zones.stream().anyMatch(zone -> !zone.picks().isEmpty())) {
      measure();
    }
    for (Zone zone : zones) {
      picked.add(zone.picks().stream().map(this::pick).toList());
      if (zone.effect().hidden()) {
        solids.clear();
      }
    }
    solids.clear();
    survey.sweep();
  }

  /** What each pick of a zone takes. */
  List<Picked> picked(int zone) {
    return picked.get(zone);
  }

  /** What a zone makes of a copy, whose mesh is given in the scene's frame. */
  Match match(int zone, int copy, Mesh placed) {
    List<BitSet> taken =
        picked(zone).stream()
            .map(each -> each.triangles().getOrDefault(copy, new BitSet(0)))
            .toList();
    Copy own = copies.get(copy);
    // Built-in shapes are wound rightly, and a file may not be.
    boolean doubtful =
        own.placement().source() instanceof Placement.Model
            && !zones.get(zone).rule().takesAnyNormal();
    BitSet reversed = doubtful ? survey.reversed(own.source(), workers) : new BitSet(0);
    return Match.of(zones.get(zone), own, placed, taken, reversed);
  }

  private void measure() {
    Map<Mesh, Bounds> own = new IdentityHashMap<>();
    for (Copy copy : copies) {
      Bounds box =
          own.computeIfAbsent(copy.source(), Mesh::bounds)
              .transformed(copy.placement().transform());
      boxes.add(Assembler.isOnEarth(box) ? box : Bounds.EMPTY);
      if (Assembler.isOnEarth(box) && !copy.placement().context()) {
        weathered = weathered.union(box);
      }
    }
    if (weathered.isEmpty()) {
      weathered =
          boxes.stream()
              .min(Comparator.comparingDouble(box -> box.size().length()))
              .orElse(weathered);
    }
  }

  private Picked pick(Zone.Pick pick) {
    List<Hit> hits = nearest(pick.position());
    if (hits.isEmpty()) {
      return new Picked(Map.of(), true);
    }
    Hit nearest = hits.get(0);
    List<Hit> rivals =
        hits.stream()
            .filter(hit -> Math.abs(hit.normal().dot(nearest.normal())) > PARALLEL)
            .filter(hit -> !hit.solid().regions().isRepeat(hit.triangle()))
            .toList();
    Map<Integer, BitSet> triangles = new HashMap<>();
    for (Hit hit : rivals) {
      BitSet taken = triangles.computeIfAbsent(hit.solid().index, copy -> new BitSet());
      if (!taken.get(hit.triangle()) && rivals.stream().noneMatch(each -> covers(each, hit))) {
        Regions regions = hit.solid().regions();
        taken.or(pick.wholePart() ? regions.part(hit.triangle()) : regions.face(hit.triangle()));
      }
    }
    return new Picked(triangles, nearest.distance() > Gathering.reach(weathered));
  }

  /**
   * Whether one surely shows in place of another. Of two that are curved, or only nearly in one
   * plane, either may, so a pick takes both.
   */
  private boolean covers(Hit upper, Hit lower) {
    Vec3 anchor = lower.corner(0);
    double flush = FLUSH * Regions.tolerance(weathered);
    return TIE * upper.planeArea() < lower.planeArea()
        && upper.distance() < lower.distance() + flush / 4
        && !upper.isCurved()
        && !lower.isCurved()
        && IntStream.range(0, 3)
            .allMatch(i -> Math.abs(upper.corner(i).minus(anchor).dot(lower.normal())) < flush);
  }

  /** The nearest triangle, followed by those that are as good as equally near. */
  private List<Hit> nearest(Vec3 point) {
    double tolerance = Regions.tolerance(weathered);
    List<Integer> order =
        IntStream.range(0, copies.size())
            .filter(copy -> !boxes.get(copy).isEmpty())
            .boxed()
            .sorted(Comparator.comparingDouble(copy -> boxes.get(copy).distance(point)))
            .toList();
    Bounds spot = new Bounds(point, point);
    List<Hit> hits = new ArrayList<>();
    double reach = Double.POSITIVE_INFINITY;
    for (int copy : order) {
      if (boxes.get(copy).distance(point) > reach) {
        break;
      }
      workers.checkCancelled();
      Solid solid = solids.computeIfAbsent(copy, Solid::new);
      for (int triangle = 0; triangle < solid.mesh.triangles(); triangle++) {
        if (solid.mesh.reaches(triangle, spot, reach)
            && solid.mesh.areaVector(triangle).length() > 0) {
          Vec3 foot = solid.mesh.nearest(triangle, point);
          double distance = foot.minus(point).length();
          if (distance <= reach && !solid.isHidden(triangle, new Bounds(foot, foot))) {
            hits.add(new Hit(solid, triangle, distance));
            reach = Math.min(reach, distance + tolerance);
          }
        }
      }
    }
    double farthest = reach;
    hits.removeIf(hit -> hit.distance() > farthest);
    hits.sort(Comparator.comparingDouble(Hit::distance));
    return hits;
  }

  /** A copy as the zones so far have left it. */
  private final class Solid {

    private final int index;
    private final Mesh mesh;
    private final List<Match> hiders;
    private Regions regions;

    Solid(int index) {
      this.index = index;
      mesh = copies.get(index).placed();
      hiders =
          IntStream.range(0, picked.size())
              .filter(zone -> zones.get(zone).effect().hidden())
              .mapToObj(zone -> match(zone, index, mesh))
              .toList();
    }

    /** Whether all of a triangle that lies within a box is hidden. */
    boolean isHidden(int triangle, Bounds box) {
      for (Match hider : hiders) {
        if (hider.selects(triangle) && Piece.holds(hider.zone().region(), box)) {
          return true;
        }
      }
      return false;
    }

    Regions regions() {
      if (regions == null) {
        BitSet hidden = new BitSet();
        IntStream.range(0, hiders.isEmpty() ? 0 : mesh.triangles())
            .filter(triangle -> isHidden(triangle, mesh.box(triangle)))
            .forEach(hidden::set);
        regions = survey.regions(mesh, Regions.tolerance(weathered), hidden);
      }
      return regions;
    }
  }
}
