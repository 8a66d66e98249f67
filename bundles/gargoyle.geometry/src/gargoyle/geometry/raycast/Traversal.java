package gargoyle.geometry.raycast;

/** One ray in the caster's single precision, with the working space of its descent. */
final class Traversal {

  private static final float SMALLEST = 1e-18f;

  final int[] stack = new int[(Kernel.WIDTH - 1) * Bisection.DEEPEST + 2];
  final int[] stackEntry = new int[stack.length];

  /**
   * Where the ray meets each box or triangle of the last test. These are the bits of floats, which
   * order as the floats do.
   */
  final int[] distances = new int[Kernel.WIDTH];

  float x;
  float y;
  float z;
  float dx;
  float dy;
  float dz;
  float inverseX;
  float inverseY;
  float inverseZ;
  float reach;

  /** The offsets, within a node, of the planes through which the ray enters a box. */
  int nearX;

  int nearY;
  int nearZ;

  void aim(double alongX, double alongY, double alongZ) {
    dx = (float) alongX;
    dy = (float) alongY;
    dz = (float) alongZ;
    inverseX = inverse(dx);
    inverseY = inverse(dy);
    inverseZ = inverse(dz);
    nearX = Float.floatToRawIntBits(inverseX) >>> 31 << 3;
    nearY = 16 + (Float.floatToRawIntBits(inverseY) >>> 31 << 3);
    nearZ = 32 + (Float.floatToRawIntBits(inverseZ) >>> 31 << 3);
  }

  /** Stacks the children of a node that the last test hit, with the nearest on top. */
  int push(int met, float[] nodes, int node, int bottom) {
    int top = bottom;
    for (int hits = met; hits != 0; hits &= hits - 1) {
      int lane = Integer.numberOfTrailingZeros(hits);
      int entry = distances[lane];
      int at = top++;
      for (; at > bottom && stackEntry[at - 1] < entry; at--) {
        stack[at] = stack[at - 1];
        stackEntry[at] = stackEntry[at - 1];
      }
      stack[at] = Kernel.child(nodes, node, lane);
      stackEntry[at] = entry;
    }
    return top;
  }

  private static float inverse(float component) {
    return 1 / (Math.abs(component) < SMALLEST ? SMALLEST : component);
  }
}
