package gargoyle.geometry;

/** A box along the axes. */
public record Bounds(Vec3 min, Vec3 max) {

  /** Holds nothing, and leaves any box unchanged in a union. */
  public static final Bounds EMPTY =
      new Bounds(
          new Vec3(1, 1, 1).times(Double.POSITIVE_INFINITY),
          new Vec3(1, 1, 1).times(Double.NEGATIVE_INFINITY));

  public Bounds with(Vec3 point) {
    return union(new Bounds(point, point));
  }

  public Bounds union(Bounds other) {
    return new Bounds(
        new Vec3(
            Math.min(min.x(), other.min.x()),
            Math.min(min.y(), other.min.y()),
            Math.min(min.z(), other.min.z())),
        new Vec3(
            Math.max(max.x(), other.max.x()),
            Math.max(max.y(), other.max.y()),
            Math.max(max.z(), other.max.z())));
  }

  public boolean isEmpty() {
    return min.x() > max.x();
  }

  public Vec3 size() {
    return max.minus(min);
  }

  public Vec3 centre() {
    return min.plus(max).times(0.5);
  }
}
