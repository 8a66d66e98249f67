package gargoyle.flow.internal;

import gargoyle.api.layer.Layer;
import gargoyle.api.material.Displacement;
import gargoyle.api.solver.Run;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.Optional;

/**
 * The joints and cracks of a displaced surface, the paper's second model of roughness. Each texel
 * has the mean height over its own width. What is held or caught goes by a groove's section, which
 * that keeps, so a joint finer than the texels is neither missed nor counted twice.
 */
final class Crevices {

  /** Surface tension draws water into a hollow as this share of its weight would. Estimated. */
  private static final double CAPILLARY = 0.5;

  /** The share of a hollow's depth that stays full after rain. Estimated. */
  private static final double HOLDS = 0.05;

  /** Metres that water runs along a joint for each m² of its section. Estimated. */
  private static final double RUN_PER_SECTION = 1000;

  /** How far along a joint a way down draws water, in metres. Estimated. */
  private static final double FARTHEST = 0.5;

  /** A groove of this section, in m², has half of its grip on a film. Estimated. */
  private static final double BRIDGED = 6e-5;

  /** Even the finest crack draws water with this share of the full pull. Estimated. */
  private static final double LEAST_GRIP = 0.05;

  /** A groove leads down from a joint if it has this share of the joint's depth. */
  private static final double MOUTH = 0.3;

  /** A hollow is measured against what lies this far to either side, in metres. */
  private static final double SPAN = 0.02;

  /** A groove of this depth, in metres, takes 63 % of the spreading from a stream. Estimated. */
  private static final double CONFINING = 0.0005;

  /** Anything shallower is flat, in metres. */
  private static final double FLAT = 1e-5;

  private static final int MOST_STEPS = 128;

  private final Surface surface;
  private final float[] heights;
  private final float[] depths;

  /** Adds what weathering has built or worn, if anything does, to the materials' own relief. */
  Crevices(Run run, Optional<Layer> weathered) {
    surface = run.surface();
    heights = new float[surface.texels()];
    depths = new float[heights.length];
    Displacement displacement = run.displacement();
    run.workers()
        .ranges(
            heights.length,
            1 << 13,
            (start, end) -> {
              SurfacePoint point = new SurfacePoint(surface);
              for (int texel = start; texel < end; texel++) {
                double size = Math.max(surface.edge(texel, 0), surface.edge(texel, 1));
                float own = (float) displacement.at(point.locate(texel).footprint(size));
                depths[texel] = Math.max(0, -own);
                heights[texel] = own + (weathered.isPresent() ? weathered.get().get(texel) : 0);
              }
            });
    if (weathered.isPresent()) {
      run.workers()
          .forEach(
              heights.length,
              t -> depths[t] = Math.max(depths[t], Math.max(depth(t, 0), depth(t, 1))));
    }
  }

  /** The water that stays in a texel's hollows after rain, in metres. */
  double held(int texel) {
    return HOLDS * depths[texel];
  }

  /**
   * The push along the contour, as a share of the pull downhill, once weight and surface tension
   * are projected onto the displaced tangent plane.
   */
  double push(int texel) {
    double nx = surface.nx(texel);
    double ny = surface.ny(texel);
    double nz = surface.nz(texel);
    double sine = Math.sqrt(nx * nx + ny * ny);
    double down = 0;
    double across = 0;
    for (int direction = 0; direction < Surface.DIRECTIONS && sine > 0.01; direction++) {
      int next = on(texel, direction);
      if (next >= 0 && heights[next] != heights[texel]) {
        double x = surface.x(next) - surface.x(texel);
        double y = surface.y(next) - surface.y(texel);
        double z = surface.z(next) - surface.z(texel);
        double apart = Math.max(x * x + y * y + z * z, surface.area(texel) / 4);
        double rise = (heights[next] - heights[texel]) / (2 * apart * sine);
        down += rise * ((x * nx + y * ny) * nz - z * sine * sine);
        across += rise * (y * nx - x * ny);
      }
    }
    if (across == 0) {
      return 0;
    }
    double grip = Math.max(LEAST_GRIP, Math.max(grip(texel, 0), grip(texel, 1)));
    double pressed = grip * (down + CAPILLARY / sine) + Math.max(0, nz) / sine;
    return Math.max(-1, Math.min(1, -across * pressed / (1 + across * across)));
  }

  /** The share of a stream's spreading that is left to it, in a groove that runs its way. */
  double freedom(int texel, int direction) {
    if (depths[texel] < FLAT) {
      return 1;
    }
    return Math.exp(-depth(texel, direction ^ 1) * grip(texel, direction ^ 1) / CONFINING);
  }

  /**
   * Sends water along a joint that lies across its path, towards the nearest groove that leads on
   * down. It leaks out on the way, after a mean run in proportion to the joint's section.
   *
   * @return the amount that went along the joint
   */
  double divert(int texel, int direction, double amount, Edges edges) {
    int ahead = depths[texel] < FLAT ? texel : walk(texel, direction);
    // Only a rise ahead holds water back, and not the step down from a lapped slate.
    double depth = heights[ahead] - heights[texel];
    if (depth < FLAT || depth(ahead, direction ^ 1) > MOUTH * depth) {
      return 0;
    }
    double width = surface.edge(texel, direction);
    double run =
        RUN_PER_SECTION * grip(texel, direction) * depth * surface.edge(texel, direction ^ 1);
    if (run < FLAT) {
      return 0;
    }
    int left = ahead;
    int right = ahead;
    for (int step = 1; step <= MOST_STEPS && step * width < FARTHEST; step++) {
      left = left < 0 ? left : on(left, direction ^ 1);
      right = right < 0 ? right : on(right, direction ^ 3);
      int lower = left >= 0 && (right < 0 || heights[left] < heights[right]) ? left : right;
      if (lower >= 0 && heights[lower] < heights[ahead] - MOUTH * depth) {
        int beside = on(texel, direction ^ (lower == left ? 1 : 3));
        double caught = beside < 0 ? 0 : amount * run / (run + width);
        edges.add(beside, caught);
        return caught;
      }
    }
    return 0;
  }

  /** From 0, for a groove so slight that a film fills and crosses it, to 1. */
  private double grip(int start, int direction) {
    double length = surface.edge(start, direction ^ 1);
    double top = heights[start] + depth(start, direction);
    double section = top - heights[start];
    for (int way = direction & 1; way < Surface.DIRECTIONS; way += 2) {
      int texel = on(start, way);
      for (int step = 0; texel >= 0 && step * length < SPAN && step < MOST_STEPS; step++) {
        section += Math.max(0, top - heights[texel]);
        texel = on(texel, way);
      }
    }
    double ratio = section * length / BRIDGED;
    double fourth = ratio * ratio * ratio * ratio;
    // Any gentler rise sorts the water on common brickwork into one column for each brick.
    double power = fourth * fourth * fourth;
    return power / (1 + power);
  }

  /** How far a texel lies below the higher side, looking both ways along a direction. */
  private float depth(int texel, int direction) {
    float side = Math.max(heights[walk(texel, direction)], heights[walk(texel, direction ^ 2)]);
    return Math.max(0, side - heights[texel]);
  }

  private int walk(int start, int direction) {
    int texel = start;
    double length = surface.edge(start, direction ^ 1);
    for (int step = 0; step * length < SPAN && step < MOST_STEPS; step++) {
      int next = on(texel, direction);
      texel = next < 0 ? texel : next;
    }
    return texel;
  }

  private int on(int texel, int direction) {
    int next = surface.neighbour(texel, direction);
    return next >= 0 && Relief.cosine(surface, texel, next) > 0.9 ? next : -1;
  }
}
