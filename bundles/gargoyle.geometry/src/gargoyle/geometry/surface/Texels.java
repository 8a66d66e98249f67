package gargoyle.geometry.surface;

/**
 * The arrays behind a surface, with one value for each texel unless said otherwise.
 *
 * @param x measured from the soup's origin, as are y and z
 * @param pixels indices into the atlas's pixels
 * @param links four to a texel: what lies in each direction
 */
record Texels(
    float[] x,
    float[] y,
    float[] z,
    float[] nx,
    float[] ny,
    float[] nz,
    float[] areas,
    int[] sides,
    int[] pixels,
    int[] links) {

  static Texels allocate(int count) {
    return new Texels(
        new float[count],
        new float[count],
        new float[count],
        new float[count],
        new float[count],
        new float[count],
        new float[count],
        new int[count],
        new int[count],
        new int[Surface.DIRECTIONS * count]);
  }
}
