package gargoyle.geometry.raycast;

/**
 * Tests a ray against eight things at once. Each method returns a bit for each one that is hit
 * within reach, and leaves its distance in the traversal. All kernels give the same bits.
 */
interface Kernel {

  int WIDTH = 8;

  /** A node starts with eight each of least x, greatest x, least y, and so on. */
  int CHILDREN = 6 * WIDTH;

  /** Then come its children, as the bits of their offsets, so as to share its lines of cache. */
  int NODE = CHILDREN + WIDTH;

  /** This bit of a child marks an offset among the leaves. */
  int IS_LEAF = 1;

  /** A leaf starts with eight of each coordinate of a corner and of the two edges from it. */
  int TRIANGLES = 9 * WIDTH;

  /** Then come the bits of its triangles' numbers. */
  int LEAF = TRIANGLES + WIDTH;

  /** Triangles overlap by this share of their size, so that no ray slips between two. */
  float OVERLAP = 4e-6f;

  static int child(float[] nodes, int at, int lane) {
    return Float.floatToRawIntBits(nodes[at + CHILDREN + lane]);
  }

  int boxes(float[] nodes, int at, Traversal ray);

  /** The test of Möller and Trumbore (1997), from both sides. */
  int triangles(float[] leaves, int at, Traversal ray);
}
