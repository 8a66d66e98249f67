package gargoyle.geometry.surface;

import gargoyle.geometry.Hashes;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/**
 * Random places, spread evenly over a weathered surface. They are drawn on its triangles, so a key
 * gives the same place at any texel size. It is immutable.
 */
public final class Scatter {

  /** A place and the texel that holds it. */
  public record Spot(int texel, Vec3 position) {}

  /** A place that is more than so many cells from its texel has been shut in by another part. */
  private static final double ASTRAY = 2.5;

  /** Just over half a cell's diagonal. */
  private static final double WITHIN = 0.71;

  private final Surface surface;
  private final Soup soup;
  private final int[] sides;

  /** The area of the sides up to and with each. */
  private final double[] areas;

  /** Covers the whole of a surface. */
  public Scatter(Surface surface) {
    this(surface, size -> true);
  }

  /**
   * Covers some of a surface.
   *
   * @param texelSizes which {@link SurfacePoint#texelSize texel sizes} to take in
   */
  public Scatter(Surface surface, DoublePredicate texelSizes) {
    this.surface = surface;
    soup = surface.skin().soup();
    int[] chartOf = surface.skin().chartOf();
    sides =
        IntStream.range(0, chartOf.length)
            .filter(side -> chartOf[side] >= 0 && texelSizes.test(sizeOn(side)))
            .toArray();
    areas = new double[sides.length];
    Arrays.setAll(areas, at -> (at > 0 ? areas[at - 1] : 0) + soup.area(sides[at] >> 1));
  }

  private double sizeOn(int side) {
    return SurfacePoint.texelSize(surface, side);
  }

  /** For a density per m², draw that many times this area of keys. Some will give no place. */
  public double area() {
    return areas.length == 0 ? 0 : areas[areas.length - 1];
  }

  /** The place for a key, unless it fell where another part hides the surface. */
  public Optional<Spot> at(long key) {
    return Optional.ofNullable(at(key, new Ray(), new SurfacePoint(surface)));
  }

  /**
   * The place for a key, or null if it fell where another part hides the surface.
   *
   * @param ray the calling thread's own, as is the point
   */
  public Spot at(long key, Ray ray, SurfacePoint point) {
    int found = Arrays.binarySearch(areas, Hashes.unit(key, 0) * area());
    int side = sides[Math.min(sides.length - 1, found < 0 ? -found - 1 : found)];
    double far = Math.sqrt(Hashes.unit(key, 1));
    double over = Hashes.unit(key, 2);
    Vec3 place =
        surface
            .origin()
            .plus(soup.corner(side >> 1, 0).times(1 - far))
            .plus(soup.corner(side >> 1, 1).times(far * (1 - over)))
            .plus(soup.corner(side >> 1, 2).times(far * over));
    Vec3 lift = soup.normal(side).times(surface.clearance());
    Vec3 above = place.plus(lift);
    ray.from(above.x(), above.y(), above.z()).along(-lift.x(), -lift.y(), -lift.z());
    if (!surface.caster().hit(ray, 2)) {
      return null;
    }
    // Context that is flush with the side may be hit in its place. A texel there shows it is open.
    boolean flush = surface.hitsContext(ray);
    if (!flush && point.footprint(0).locate(ray).triangle() != soup.sources()[side >> 1]) {
      return null;
    }
    int texel = surface.texelAt(ray, side);
    double reach = (flush ? WITHIN : ASTRAY) * sizeOn(side);
    boolean held = texel >= 0 && surface.position(texel).minus(place).length() < reach;
    return held ? new Spot(texel, place) : null;
  }
}
