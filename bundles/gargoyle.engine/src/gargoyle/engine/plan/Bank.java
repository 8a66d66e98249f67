package gargoyle.engine.plan;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;
import gargoyle.model.Net;
import gargoyle.model.scene.ObjectNode;
import gargoyle.model.scene.PatchNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Earth that is banked up to the edge of a model's own site. A site is often a mere sheet that
 * slopes, and would float over level ground.
 */
public final class Bank {
  /** The points of the outline, and the stops on the way in from each to the site's edge. */
  private static final int SAMPLES = 240;

  private static final int STOPS = 200;

  /** A site is what lies lowest, and no steeper than this, along this share of the outline. */
  private static final double LEVEL = Math.cos(Math.toRadians(40));

  private static final double ALONG = 0.8;

  /** As shares of the model's height: its edge is this low, and somewhere as low as the next. */
  private static final double LOW = 0.35;

  private static final double LOWEST = 0.1;

  /**
   * It floats if it is this share of the model's width above the ground, for a tenth of the way.
   */
  private static final double FLOATING = 0.01;

  /** Metres outwards for each metre down. */
  private static final double RUN = 2.5;

  /** The lowest surface at a point of the outline, and whether it is a sheet under open sky. */
  private record Edge(Vec3 point, boolean open) {}

  private final Mesh mesh;
  private final Bounds box;
  private final double width;
  private final RayCaster caster;
  private final Ray ray = new Ray();

  private Bank(Mesh mesh) {
    this.mesh = mesh;
    box = mesh.bounds();
    width = Math.hypot(box.size().x(), box.size().y());
    caster = RayCaster.of(mesh, IntStream.range(0, mesh.triangles()), 1e-6 * width, () -> {});
  }

  /**
   * Adds a bank to a new scene, if its model needs one.
   *
   * @param scene whose second object is its ground
   * @param upright the model, in metres
   * @return whether it did
   */
  public static boolean addTo(Scene scene, Mesh upright) {
    List<Vec3> hull = Outlines.hull(upright);
    List<Vec3> edge = hull.size() < 3 ? List.of() : new Bank(upright).edge(hull);
    if (edge.size() < 3) {
      return false;
    }
    ObjectNode ground = scene.getObjects().get(1);
    PatchNode bank = SceneFactory.eINSTANCE.createPatchNode();
    bank.setName("bank");
    bank.setPosition(ground.getPosition());
    bank.setPoints(net(edge.stream().map(point -> point.minus(ground.getPosition())).toList()));
    bank.setClosed(true);
    bank.setSegments(1);
    bank.setMaterial(ground.getMaterial());
    bank.setContext(true);
    scene.getObjects().add(bank);
    return true;
  }

  /** The corners of the site's edge, anticlockwise, or none if the model has no floating site. */
  private List<Vec3> edge(List<Vec3> hull) {
    Vec3 middle = hull.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / hull.size());
    List<Vec3> outline = Outlines.divided(hull, SAMPLES);
    List<Edge> low =
        outline.stream()
            .flatMap(point -> lowest(point, middle).stream())
            .filter(edge -> rise(edge) < LOW * box.size().z())
            .toList();
    long floating = low.stream().filter(edge -> edge.open && rise(edge) > FLOATING * width).count();
    if (low.size() < ALONG * outline.size()
        || floating < outline.size() / 10
        || low.stream().noneMatch(edge -> rise(edge) < LOWEST * box.size().z())) {
      return List.of();
    }
    // The bank's top is tucked under the site.
    Vec3 below = Vec3.UP.times(-5e-4 * width);
    return Outlines.simplified(
        low.stream().map(edge -> edge.point.plus(below)).toList(), 2.5e-4 * width);
  }

  private double rise(Edge edge) {
    return edge.point.z() - box.min().z();
  }

  private Optional<Edge> lowest(Vec3 outer, Vec3 middle) {
    for (int stop = 0; stop < STOPS / 2; stop++) {
      Vec3 at = outer.plus(middle.minus(outer).times((stop + 0.2) / STOPS));
      double start = box.min().z() - width;
      if (caster.hit(ray.from(at.x(), at.y(), start).along(0, 0, 1), Double.POSITIVE_INFINITY)) {
        Vec3 point = new Vec3(at.x(), at.y(), start + ray.distance());
        boolean level = Math.abs(mesh.areaVector(ray.triangle()).unit().z()) > LEVEL;
        boolean open = !caster.blocked(ray.advance(ray.distance() + 1e-3 * width));
        return level ? Optional.of(new Edge(point, open)) : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /** Straight Bézier segments from each corner to the next, and down to the ground at zero. */
  private static Net net(List<Vec3> top) {
    List<Vec3> foot =
        top.stream()
            .map(
                point ->
                    new Vec3(point.x(), point.y(), 0)
                        .plus(
                            new Vec3(point.x(), point.y(), 0)
                                .unit()
                                .times(RUN * Math.abs(point.z())))
                        .minus(Vec3.UP.times(0.01)))
            .toList();
    List<List<Vec3>> rows = new ArrayList<>();
    for (int row = 0; row <= 3; row++) {
      List<Vec3> points = new ArrayList<>();
      for (int at = 0; at < 3 * top.size(); at++) {
        Vec3 point = between(along(foot, at), along(top, at), row / 3.0);
        points.add(new Vec3(rounded(point.x()), rounded(point.y()), rounded(point.z())));
      }
      rows.add(points);
    }
    return new Net(rows);
  }

  private static Vec3 along(List<Vec3> ring, int thirds) {
    return between(
        ring.get(thirds / 3), ring.get((thirds / 3 + 1) % ring.size()), thirds % 3 / 3.0);
  }

  private static Vec3 between(Vec3 from, Vec3 to, double share) {
    return from.plus(to.minus(from).times(share));
  }

  private static double rounded(double metres) {
    return Math.rint(1000 * metres) / 1000;
  }
}
