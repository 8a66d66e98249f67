package gargoyle.geometry.raycast;

/** Chooses the kernel for this JVM. */
final class Kernels {
  /**
   * The vector kernel where the JVM has its module, wide enough registers and the optimising
   * compiler, without which each vector is an object on the heap.
   */
  static final Kernel FASTEST =
      ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
              && !System.getProperty("java.vm.info", "").contains("emulated-client")
              && VectorKernel.isNative()
          ? VectorKernel.rehearsed()
          : new ScalarKernel();

  private Kernels() {}
}
