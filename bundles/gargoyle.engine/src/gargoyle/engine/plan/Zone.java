package gargoyle.engine.plan;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import gargoyle.model.Guesses;
import gargoyle.model.Nodes;
import gargoyle.model.Places;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.PickExtent;
import gargoyle.model.scene.ZoneNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A selection of triangles, and what becomes of them.
 *
 * @param region the box and the heights together; a side that is not given lies at infinity
 * @param picks if there are any, the rule and the region only narrow what they take
 * @param guess what its material was guessed from, unless that has been confirmed
 */
public record Zone(
    String label,
    Rule rule,
    Bounds region,
    List<Pick> picks,
    Effect effect,
    Care care,
    Origin origin,
    Optional<String> guess) {

  /**
   * What lies at a point.
   *
   * @param wholePart whether it takes the part there, and not only the face
   */
  public record Pick(Vec3 position, boolean wholePart, Origin origin) {}

  /**
   * What selects whole triangles.
   *
   * @param facing a level unit vector in the scene
   */
  public record Rule(
      Optional<Wildcard> parts,
      Optional<Wildcard> sourceMaterial,
      double minSlope,
      double maxSlope,
      Optional<Vec3> facing,
      double spread) {

    /** Degrees, so that a wall that was stored in single precision still has a slope of 90. */
    private static final double SLACK = 0.01;

    /** Whether it takes a part of an object, by the name that the object's mesh gives it. */
    public boolean takesPart(Placement object, String group) {
      return parts.isEmpty()
          || Stream.of(
                  Stream.of(object.partName(group), object.name()),
                  object.withFields(group),
                  object.groups().stream())
              .flatMap(names -> names)
              .anyMatch(parts.get()::matches);
    }

    /** Whether it takes a source material of an object. */
    public boolean takesSource(Placement object, String name) {
      return sourceMaterial.isEmpty()
          || object.withFields(name).anyMatch(sourceMaterial.get()::matches);
    }

    /** Whether it has no rule of slope or facing. */
    public boolean takesAnyNormal() {
      return minSlope == 0 && maxSlope == 180 && facing.isEmpty();
    }

    /** Whether it takes a triangle with this unit normal. */
    public boolean takes(Vec3 normal) {
      if (takesAnyNormal()) {
        return true;
      }
      double slope = degrees(normal, Vec3.UP);
      if (slope < minSlope - SLACK || slope > maxSlope + SLACK) {
        return false;
      }
      Vec3 level = new Vec3(normal.x(), normal.y(), 0);
      return facing.isEmpty()
          || slope > SLACK && slope < 180 - SLACK && degrees(level, facing.get()) <= spread + SLACK;
    }

    private static double degrees(Vec3 a, Vec3 b) {
      return Math.toDegrees(Math.atan2(a.cross(b).length(), a.dot(b)));
    }
  }

  /** What it changes. An empty value changes nothing. */
  public record Effect(
      Optional<Integer> material,
      Optional<Boolean> context,
      boolean hidden,
      Optional<Double> texelSize) {}

  /** Its name, or "zone" if it has none. */
  public String name() {
    return Nodes.name(origin.node());
  }

  /** Whether it is assessed apart: it has a name, and is not there only to set a texel size. */
  public boolean hasVerdicts() {
    return origin.node() instanceof ZoneNode node
        && node.getName() != null
        && (effect.texelSize().isEmpty() || effect.material().isPresent() || !care.isEmpty());
  }

  /** Whether it gives a material to all that its patterns select, or hides that. */
  boolean settlesWhole() {
    return (effect.material().isPresent() || effect.hidden())
        && picks.isEmpty()
        && rule.takesAnyNormal()
        && region.min().z() == Double.NEGATIVE_INFINITY
        && region.max().z() == Double.POSITIVE_INFINITY;
  }

  /** The finish and upkeep that it gives. An empty value changes nothing. */
  public record Care(
      Optional<Integer> coating, Optional<Integer> cleanEvery, Optional<Integer> recoatEvery) {

    public boolean isEmpty() {
      return coating.isEmpty() && cleanEvery.isEmpty() && recoatEvery.isEmpty();
    }
  }

  /** Whether it gathers the same mesh as another, whatever its name, its place and its care. */
  public boolean actsAs(Zone other) {
    return rule.equals(other.rule)
        && region.equals(other.region)
        && effect.equals(other.effect)
        && picks.size() == other.picks.size()
        && IntStream.range(0, picks.size())
            .allMatch(
                i ->
                    picks.get(i).position().equals(other.picks.get(i).position())
                        && picks.get(i).wholePart() == other.picks.get(i).wholePart());
  }

  static Zone of(ZoneNode node, List<MaterialNode> materials, double north, Path scene) {
    Rule rule =
        new Rule(
            Optional.ofNullable(node.getParts()).map(Wildcard::of),
            Optional.ofNullable(node.getSourceMaterial()).map(Wildcard::of),
            Objects.requireNonNullElse(node.getMinSlope(), 0.0),
            Objects.requireNonNullElse(node.getMaxSlope(), 180.0),
            Optional.ofNullable(node.getFacing()).map(bearing -> Vec3.towards(bearing + north, 0)),
            node.getSpread());
    Effect effect =
        new Effect(
            Optional.ofNullable(node.getMaterial()).map(materials::indexOf),
            Optional.ofNullable(node.getContext()),
            node.isHidden(),
            Optional.ofNullable(node.getTexelSize()));
    List<Pick> picks =
        node.getPicks().stream()
            .map(
                pick ->
                    new Pick(
                        pick.getPosition(),
                        pick.getExtent() == PickExtent.PART,
                        Origin.of(scene, pick, "position")))
            .toList();
    return new Zone(
        Nodes.label(node),
        rule,
        region(node),
        picks,
        effect,
        new Care(
            Optional.ofNullable(node.getCoating()).map(materials::indexOf),
            Optional.ofNullable(node.getCleanEvery()),
            Optional.ofNullable(node.getRecoatEvery())),
        Origin.of(scene, node, Places.ELEMENT),
        Guesses.evidence(node));
  }

  private static Bounds region(ZoneNode node) {
    double far = Double.POSITIVE_INFINITY;
    Vec3 min = Objects.requireNonNullElse(node.getBoxMin(), new Vec3(-far, -far, -far));
    Vec3 max = Objects.requireNonNullElse(node.getBoxMax(), new Vec3(far, far, far));
    double bottom = Math.max(min.z(), Objects.requireNonNullElse(node.getMinHeight(), -far));
    double top = Math.min(max.z(), Objects.requireNonNullElse(node.getMaxHeight(), far));
    return new Bounds(new Vec3(min.x(), min.y(), bottom), new Vec3(max.x(), max.y(), top));
  }
}
