package gargoyle.flow.internal;

/**
 * What a year's water does to dirt, at each node of the network.
 *
 * @param scour the water that works on the surface, in l/m² a year
 * @param carried the share of lifted dirt that goes on in runoff; the rest is lifted by rain that
 *     does not run
 * @param filtered the share of arriving water that soaks in or dries, and so leaves its dirt
 * @param splash the water that floors splash onto it, in l/m² a year
 */
record Washing(float[] scour, float[] carried, float[] filtered, float[] splash) {

  Washing(int texels) {
    this(new float[texels], new float[texels], new float[texels], new float[texels]);
  }
}
