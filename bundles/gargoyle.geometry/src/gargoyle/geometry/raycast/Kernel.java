package gargoyle.geometry.raycast;

/**
 * Tests a ray against eight things at once. Each method returns a bit for each one that is hit
 * within reach, and leaves its distance in the traversal. All kernels give the same bits.
 */
interface Kernel {

  int WIDTH = 8;

  /** Floats in a node: eight each of least x, greatest x, least y, and so on. */
  int NODE = 6 * WIDTH;

  /** Floats in a leaf: eight of each coordinate of a corner and of the two edges from it. */
  int LEAF = 9 * WIDTH;

  /** Triangles overlap by this share of their size, so that no ray slips between two. */
  float OVERLAP = 4e-6f;

  int boxes(float[] nodes, int at, Traversal ray);

  /** The test of Möller and Trumbore (1997), from both sides. */
  int triangles(float[] leaves, int at, Traversal ray);

  /**
   * The vector kernel where the JVM has its module, wide enough registers and the optimising
   * compiler, without which each vector is an object on the heap.
   */
  static Kernel fastest() {
    boolean vectors = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
    boolean optimised = !System.getProperty("java.vm.info", "").contains("emulated-client");
    return vectors && optimised && VectorKernel.isNative()
        ? new VectorKernel()
        : new ScalarKernel();
  }
}
