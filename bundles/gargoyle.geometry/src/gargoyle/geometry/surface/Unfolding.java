package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * Spreads over the texels round a place, and gives each its true distance from there along the
 * surface. Each texel hands its neighbours the way from the source, turned into their own planes:
 * the discrete exponential map of Schmidt, Grimm and Wyvill (2006).
 *
 * <p>It is exact on planes and across their edges, whatever the triangles and charts. On a surface
 * that curves both ways it holds out to about the radius of curvature. One thread reuses it.
 */
public final class Unfolding {

  /** What is done at each texel that is reached. */
  public interface Front {

    /** The cost of each metre across a texel. Infinity bars the way. */
    double cost(int texel);

    /** Visits a texel once, when the unfolding's getters are of it. Returns whether to go on. */
    boolean reach(int texel);
  }

  /** What is done at each texel within a budget. */
  @FunctionalInterface
  public interface Visit {

    /** Visits a texel once, with what is left of the budget there. */
    void at(int texel, double left);
  }

  // The figures that are kept for each texel, weighted until it is reached.
  private static final int X = 0;
  private static final int Y = 1;
  private static final int Z = 2;
  private static final int COST = 3;
  private static final int WALK = 4;
  private static final int WEIGHT = 5;
  private static final int FIGURES = 6;

  /** Normals with a cosine under this meet at an edge, and over it lie on one curve. */
  private static final double EDGE = 0.8;

  /**
   * A walk by links is at most √2 times as long as the straight way. If it is more than 1.6 times,
   * something was in the way, and the walk sets the distance.
   */
  private static final double DETOUR = 1.6;

  private final Surface surface;
  private final Texels arrays;
  private final BackLinks back;
  private final int[] slots;
  private int[] queue = new int[256];
  private double[] figures = new double[FIGURES * queue.length];
  private int queued;
  private int head;

  // The way from the source to the texel in hand, and to the neighbour in hand.
  private double wayX;
  private double wayY;
  private double wayZ;
  private double nextX;
  private double nextY;
  private double nextZ;
  private double stride;
  private double straight;
  private double distance;
  private double cost;

  public Unfolding(Surface surface) {
    this(surface, new BackLinks(surface));
  }

  /** One for another thread, which shares what this one has found out about the surface. */
  public Unfolding copy() {
    return new Unfolding(surface, back);
  }

  private Unfolding(Surface surface, BackLinks back) {
    this.surface = surface;
    this.back = back;
    arrays = surface.arrays();
    slots = new int[surface.texels()];
  }

  /**
   * Spreads from a spot for as far as a budget lasts, as a colony does in so many years.
   *
   * @param perMetre the cost of each metre across a texel. Infinity bars the way.
   */
  public void spread(Scatter.Spot from, double budget, IntToDoubleFunction perMetre, Visit visit) {
    spread(
        from.texel(),
        from.position(),
        new Front() {
          @Override
          public double cost(int texel) {
            return perMetre.applyAsDouble(texel);
          }

          @Override
          public boolean reach(int texel) {
            double left = budget - Unfolding.this.cost();
            if (left > 0) {
              visit.at(texel, left);
            }
            return left > 0;
          }
        });
  }

  /** Spreads from a place in a texel for as long as the front goes on. */
  public void spread(int source, Vec3 place, Front front) {
    Vec3 normal = surface.normal(source);
    Vec3 way = surface.position(source).minus(place);
    way = way.minus(normal.times(way.dot(normal)));
    queued = 0;
    nextX = way.x();
    nextY = way.y();
    nextZ = way.z();
    add(enqueue(source), 1, way.length() * front.cost(source), -DETOUR * way.length());
    for (head = 0; head < queued; head++) {
      int at = FIGURES * head;
      double share = 1 / figures[at + WEIGHT];
      wayX = figures[at + X] * share;
      wayY = figures[at + Y] * share;
      wayZ = figures[at + Z] * share;
      straight = Math.sqrt(wayX * wayX + wayY * wayY + wayZ * wayZ);
      distance = Math.max(straight, figures[at + WALK] / DETOUR);
      cost = figures[at + COST] * share;
      int texel = queue[head];
      if (front.reach(texel)) {
        for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
          offer(texel, surface.neighbour(texel, direction), direction, front);
        }
        for (int link = back.first(texel); back.leadsTo(link, texel); link++) {
          int next = back.source(link);
          if (surface.normal(texel).dot(surface.normal(next)) > -EDGE) {
            offer(texel, next, 0, front);
          }
        }
      }
    }
  }

  /** From the source to the middle of the texel, in metres. */
  public double distance() {
    return distance;
  }

  /** The cost of the straight way there, and of any detour. */
  public double cost() {
    return distance > straight && straight > 0 ? cost * distance / straight : cost;
  }

  /** How much of the straight way there lies along a tangent of the texel. */
  public double along(Vec3 tangent) {
    return wayX * tangent.x() + wayY * tangent.y() + wayZ * tangent.z();
  }

  /** The direction matters only at the rim of a sheet. */
  private void offer(int texel, int next, int direction, Front front) {
    if (next < 0) {
      return;
    }
    int slot = slots[next];
    boolean known = slot < queued && queue[slot] == next;
    if (known && slot <= head || front.cost(next) == Double.POSITIVE_INFINITY) {
      return;
    }
    carry(texel, next, direction);
    double squared = nextX * nextX + nextY * nextY + nextZ * nextZ;
    double length = Math.sqrt(squared);
    double walk = figures[FIGURES * head + WALK] + stride;
    // A neighbour counts by how nearly it lies on the straight way.
    double weight = Math.max(1e-3, (length - straight) / (stride + 1e-12)) / (stride + 1e-12);
    double price = (front.cost(texel) + front.cost(next)) / 2;
    double total = length > straight ? cost + (length - straight) * price : length * price;
    if (!known) {
      add(enqueue(next), weight, total, walk);
      return;
    }
    int at = FIGURES * slot;
    double share = 1 / figures[at + WEIGHT];
    double x = figures[at + X] * share;
    double y = figures[at + Y] * share;
    double z = figures[at + Z] * share;
    double former = x * x + y * y + z * z;
    if (x * nextX + y * nextY + z * nextZ > 0.45 * (former + squared)) {
      add(at, weight, total, walk);
    } else if (squared < former) {
      // Two ways have met from either side of something, and the shorter wins.
      clear(at);
      add(at, weight, total, walk);
    }
  }

  private int enqueue(int texel) {
    if (queued == queue.length) {
      queue = Arrays.copyOf(queue, 2 * queued);
      figures = Arrays.copyOf(figures, 2 * FIGURES * queued);
    }
    slots[texel] = queued;
    queue[queued] = texel;
    clear(FIGURES * queued);
    return FIGURES * queued++;
  }

  private void clear(int at) {
    for (int figure = 0; figure < FIGURES; figure++) {
      figures[at + figure] = 0;
    }
    figures[at + WALK] = Double.POSITIVE_INFINITY;
  }

  private void add(int at, double weight, double total, double walk) {
    figures[at + X] += weight * nextX;
    figures[at + Y] += weight * nextY;
    figures[at + Z] += weight * nextZ;
    figures[at + COST] += weight * total;
    figures[at + WEIGHT] += weight;
    figures[at + WALK] = Math.min(figures[at + WALK], walk);
  }

  /** Finds the way to a neighbour, in that one's plane, and the length of the step. */
  private void carry(int from, int to, int direction) {
    double dx = arrays.x()[to] - arrays.x()[from];
    double dy = arrays.y()[to] - arrays.y()[from];
    double dz = arrays.z()[to] - arrays.z()[from];
    double ax = arrays.nx()[from];
    double ay = arrays.ny()[from];
    double az = arrays.nz()[from];
    double bx = arrays.nx()[to];
    double by = arrays.ny()[to];
    double bz = arrays.nz()[to];
    double cosine = ax * bx + ay * by + az * bz;
    if (cosine < EDGE) {
      fold(from, to, direction, new Vec3(dx, dy, dz));
      return;
    }
    double squared = dx * dx + dy * dy + dz * dz;
    double rise = dx * bx + dy * by + dz * bz;
    stride = Math.sqrt(squared);
    double stretch = rise == 0 ? 1 : stride / Math.sqrt(Math.max(squared - rise * rise, 1e-24));
    // The least turn that takes one normal to the other moves a tangent along their sum.
    double turn = (wayX * bx + wayY * by + wayZ * bz) / (1 + cosine);
    nextX = wayX - turn * (ax + bx) + stretch * (dx - rise * bx);
    nextY = wayY - turn * (ay + by) + stretch * (dy - rise * by);
    nextZ = wayZ - turn * (az + bz) + stretch * (dz - rise * bz);
  }

  /** Opens the edge between two planes flat. Those of a thin sheet lie back to back. */
  private void fold(int from, int to, int direction, Vec3 step) {
    Vec3 before = surface.normal(from);
    Vec3 after = surface.normal(to);
    Vec3 cross = before.cross(after);
    double sine = cross.length();
    boolean sheet = sine < 0.2;
    Vec3 hinge = sheet ? before.cross(surface.heading(from, direction)) : cross.times(1 / sine);
    double most = 2 * surface.edge(from, direction + 1 & 3) + 2 * step.length();
    double over = sheet ? most / 2 : (step.dot(after) - step.dot(before)) / sine;
    over = Math.max(-most, Math.min(most, over));
    Vec3 next =
        hinge
            .times(along(hinge) + step.dot(hinge))
            .plus(hinge.cross(after).times(along(hinge.cross(before)) + over));
    stride = Math.sqrt(over * over + step.dot(hinge) * step.dot(hinge));
    nextX = next.x();
    nextY = next.y();
    nextZ = next.z();
  }
}
