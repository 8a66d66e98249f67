package gargoyle.geometry.raycast;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernel on 256-bit registers. No vector leaves its method, because it would then be boxed, and
 * comparisons are made on integer bits, because Java 17 has no quick way out of a mask.
 */
final class VectorKernel implements Kernel {

  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_256;
  private static final IntVector LANE_BITS =
      IntVector.fromArray(IntVector.SPECIES_256, new int[] {1, 2, 4, 8, 16, 32, 64, 128}, 0);
  private static final int ALL = 0xff;

  /**
   * A vector is cast to its exact class before it is stored. Otherwise Java 17 guesses that class
   * from its profile, and while it has none it compiles a store that boxes the vector.
   */
  private static final Class<? extends IntVector> EXACT = LANE_BITS.getClass();

  /** With the launcher's options, enough calls to have each method compiled. */
  private static final int REHEARSALS = 600;

  /** Vector code crawls until it is compiled. This has that done while the first tree is built. */
  static Kernel rehearsed() {
    Kernel kernel = new VectorKernel();
    float[] nothing = new float[LEAF];
    Traversal ray = new Traversal();
    for (int call = 0; call < REHEARSALS; call++) {
      kernel.boxes(nothing, 0, ray);
      kernel.triangles(nothing, 0, ray);
    }
    return kernel;
  }

  static boolean isNative() {
    return IntVector.SPECIES_PREFERRED.length() >= WIDTH;
  }

  @Override
  public int boxes(float[] nodes, int at, Traversal ray) {
    FloatVector x0 = FloatVector.fromArray(FLOATS, nodes, at + ray.nearX);
    FloatVector y0 = FloatVector.fromArray(FLOATS, nodes, at + ray.nearY);
    FloatVector z0 = FloatVector.fromArray(FLOATS, nodes, at + ray.nearZ);
    FloatVector x1 = FloatVector.fromArray(FLOATS, nodes, at + (ray.nearX ^ WIDTH));
    FloatVector y1 = FloatVector.fromArray(FLOATS, nodes, at + (ray.nearY ^ WIDTH));
    FloatVector z1 = FloatVector.fromArray(FLOATS, nodes, at + (ray.nearZ ^ WIDTH));
    IntVector near =
        x0.sub(ray.x)
            .mul(ray.inverseX)
            .reinterpretAsInts()
            .max(y0.sub(ray.y).mul(ray.inverseY).reinterpretAsInts())
            .max(z0.sub(ray.z).mul(ray.inverseZ).reinterpretAsInts().max(0));
    IntVector far =
        x1.sub(ray.x)
            .mul(ray.inverseX)
            .reinterpretAsInts()
            .min(y1.sub(ray.y).mul(ray.inverseY).reinterpretAsInts())
            .min(z1.sub(ray.z).mul(ray.inverseZ).reinterpretAsInts())
            .min(Float.floatToRawIntBits(ray.reach));
    EXACT.cast(near).intoArray(ray.distances, 0);
    IntVector missed = far.max(-1).sub(near).lanewise(VectorOperators.ASHR, 31);
    return ALL ^ missed.and(LANE_BITS).reduceLanes(VectorOperators.OR);
  }

  @Override
  public int triangles(float[] leaves, int at, Traversal ray) {
    FloatVector ax = FloatVector.fromArray(FLOATS, leaves, at + 24);
    FloatVector ay = FloatVector.fromArray(FLOATS, leaves, at + 32);
    FloatVector az = FloatVector.fromArray(FLOATS, leaves, at + 40);
    FloatVector bx = FloatVector.fromArray(FLOATS, leaves, at + 48);
    FloatVector by = FloatVector.fromArray(FLOATS, leaves, at + 56);
    FloatVector bz = FloatVector.fromArray(FLOATS, leaves, at + 64);
    FloatVector dx = FloatVector.broadcast(FLOATS, ray.dx);
    FloatVector dy = FloatVector.broadcast(FLOATS, ray.dy);
    FloatVector dz = FloatVector.broadcast(FLOATS, ray.dz);
    FloatVector px = by.mul(dz).sub(bz.mul(dy));
    FloatVector py = bz.mul(dx).sub(bx.mul(dz));
    FloatVector pz = bx.mul(dy).sub(by.mul(dx));
    FloatVector scale =
        FloatVector.broadcast(FLOATS, 1f).div(ax.mul(px).add(ay.mul(py)).add(az.mul(pz)));
    FloatVector sx = FloatVector.fromArray(FLOATS, leaves, at).sub(ray.x);
    FloatVector sy = FloatVector.fromArray(FLOATS, leaves, at + 8).sub(ray.y);
    FloatVector sz = FloatVector.fromArray(FLOATS, leaves, at + 16).sub(ray.z);
    FloatVector qx = sy.mul(az).sub(sz.mul(ay));
    FloatVector qy = sz.mul(ax).sub(sx.mul(az));
    FloatVector qz = sx.mul(ay).sub(sy.mul(ax));
    FloatVector u = sx.mul(px).add(sy.mul(py)).add(sz.mul(pz)).mul(scale).neg();
    FloatVector v = qx.mul(dx).add(qy.mul(dy)).add(qz.mul(dz)).mul(scale);
    IntVector t = qx.mul(bx).add(qy.mul(by)).add(qz.mul(bz)).mul(scale).reinterpretAsInts();
    EXACT.cast(t).intoArray(ray.distances, 0);

    IntVector beyond = t.neg().add(Float.floatToRawIntBits(ray.reach) - 1);
    IntVector outside =
        u.add(OVERLAP)
            .reinterpretAsInts()
            .or(v.add(OVERLAP).reinterpretAsInts())
            .or(u.add(v).neg().add(1 + OVERLAP).reinterpretAsInts())
            .or(t.or(t.sub(1)).or(beyond))
            .lanewise(VectorOperators.ASHR, 31);
    return ALL ^ outside.and(LANE_BITS).reduceLanes(VectorOperators.OR);
  }
}
