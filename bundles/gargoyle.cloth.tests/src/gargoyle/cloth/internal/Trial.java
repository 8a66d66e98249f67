package gargoyle.cloth.internal;

import gargoyle.cloth.internal.contact.Base;
import gargoyle.cloth.internal.contact.Spikes;
import gargoyle.cloth.internal.fabric.Fabric;
import gargoyle.cloth.internal.motion.Air;
import gargoyle.cloth.internal.motion.Drape;
import gargoyle.cloth.internal.pattern.Edges;
import gargoyle.cloth.internal.pattern.Pattern;
import gargoyle.cloth.internal.pattern.Rectangle;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.BoxTree;
import gargoyle.geometry.shape.Primitives;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A cloth of cotton on some base, which a test steps and measures. */
final class Trial {

  static final Fabric COTTON = new Fabric(150, 1.3, 1500, 200, 10, 0.4, 15, 2900);
  static final Air TRAPPED = new Air(true, 101_325, 0.002, 0.006, 293.15, 0);
  static final Air FREE = new Air(false, 101_325, 0.002, 0.006, 293.15, 0);
  static final Mesh FLOOR = Primitives.plane(4, 4);
  static final Mesh NOTHING = new MeshBuilder().build();

  /** The state after a step. */
  record Reading(
      double pull,
      double volume,
      double pressure,
      boolean sealed,
      double stretch,
      double energy,
      double rim) {}

  final Pattern pattern;
  final Drape drape;
  final List<Reading> readings = new ArrayList<>();
  private final Base base;
  private final Smoother smoother;
  private final int[] rim;
  private final List<Hand> hands = new ArrayList<>();
  private double time;

  /** Lays a wet cloth, after some steps in which it settles. */
  Trial(Pattern pattern, Fabric fabric, Air air, Mesh scene, int settling) {
    this.pattern = pattern;
    base = new Base(scene, Vec3.ZERO, () -> {});
    Bounds region = new Bounds(new Vec3(-1, -1, -1), new Vec3(1, 1, 1));
    double[] spikes = Spikes.of(scene, region, pattern.spacing() / 2, () -> {});
    drape = new Drape(pattern, Laying.positions(pattern, base, 1), fabric, true, air, base, spikes);
    smoother = new Smoother(pattern, base, spikes);
    rim =
        new Edges(pattern.faces())
            .all().stream().filter(Edges.Edge::isRim).mapToInt(Edges.Edge::from).toArray();
    for (int step = 0; step < settling; step++) {
      drape.step(1.0 / 120);
    }
    drape.lay();
  }

  static Pattern square(double side, int triangles, double height) {
    return Rectangle.of(side, side, triangles, Transform.translation(new Vec3(0, 0, height)));
  }

  Trial pick(Vec3 place, Pick.Move... moves) {
    Pick pick = new Pick(place, 0.03, Optional.empty(), List.of(moves));
    hands.add(new Hand(pick, 1, pattern, drape.positions(), new boolean[pattern.particles()]));
    return this;
  }

  /** Takes whole steps of 1/60 s. */
  Trial run(double seconds) {
    for (int step = 0; step < Math.round(60 * seconds); step++) {
      time += 1.0 / 60;
      hands.forEach(hand -> hand.carry(drape, time));
      drape.step(1.0 / 60);
      double[] x = drape.positions();
      readings.add(
          new Reading(
              drape.pull().length(),
              drape.volume(),
              drape.pressure(),
              drape.isSealed(),
              pattern.stretch(x, 0),
              drape.energy(),
              Arrays.stream(rim).mapToDouble(particle -> x[3 * particle + 2]).max().orElse(0)));
    }
    return this;
  }

  Reading last() {
    return readings.get(readings.size() - 1);
  }

  double peakPull() {
    return readings.stream().mapToDouble(Reading::pull).max().orElseThrow();
  }

  /** The readings before the seal first broke. */
  List<Reading> whileSealed() {
    return readings.stream().takeWhile(Reading::sealed).toList();
  }

  /** How many edges of the mesh that pictures show pass through the base. */
  long edgesThroughBase() {
    Sheet.Skin skin = smoother.smooth(drape.positions(), drape.corners());
    return Edges.ofTriangles(skin.corners()).all().stream()
        .filter(
            edge ->
                base.clear(skin.positions(), 3 * edge.from(), skin.positions(), 3 * edge.to()) < 1)
        .count();
  }

  /** How many of its own edges pass through its triangles. */
  long edgesThroughItself() {
    double[] x = drape.positions();
    int[] corners = drape.corners();
    MeshBuilder builder = new MeshBuilder();
    IntStream.range(0, pattern.particles())
        .forEach(particle -> builder.vertex(Pattern.at(x, particle)));
    for (int t = 0; t < corners.length; t += 3) {
      builder.triangle(corners[t], corners[t + 1], corners[t + 2]);
    }
    Mesh mesh = builder.build();
    BoxTree tree = BoxTree.over(IntStream.range(0, mesh.triangles()).mapToObj(mesh::box).toList());
    List<Edges.Edge> crossing = new ArrayList<>();
    for (Edges.Edge edge : Edges.ofTriangles(corners).all()) {
      Vec3 from = mesh.position(edge.from());
      Vec3 to = mesh.position(edge.to());
      tree.touching(
          Bounds.EMPTY.with(from).with(to),
          triangle -> {
            double a = mesh.areaVector(triangle).unit().dot(from.minus(mesh.corner(triangle, 0)));
            double b = mesh.areaVector(triangle).unit().dot(to.minus(mesh.corner(triangle, 0)));
            Vec3 at = from.plus(to.minus(from).times(a / (a - b)));
            if (a * b < -1e-14 && mesh.nearest(triangle, at).minus(at).length() < 1e-9) {
              crossing.add(edge);
            }
          });
    }
    return crossing.size();
  }
}
