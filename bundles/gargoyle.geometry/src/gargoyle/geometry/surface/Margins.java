package gargoyle.geometry.surface;

/** Fills the empty pixels around texels, ring by ring. */
final class Margins {

  /** Across a border that bends by less than this cosine, values blend. */
  private static final double SMOOTH = 0.6;

  private Margins() {}

  /** Gives empty pixels in and around a chart the value of a neighbour. */
  static void spread(Atlas atlas, int chart) {
    int[] pixels = atlas.pixels();
    int columns = atlas.chart(chart).columns() + 2 * Atlas.MARGIN;
    int rows = atlas.chart(chart).rows() + 2 * Atlas.MARGIN;
    int corner = atlas.pixel(chart, -Atlas.MARGIN, -Atlas.MARGIN);
    for (int ring = 0; ring < Atlas.MARGIN; ring++) {
      for (int column = 0; column < columns; column++) {
        spread(pixels, corner + column * atlas.height(), 1, rows);
      }
      for (int row = 0; row < rows; row++) {
        spread(pixels, corner + row, atlas.height(), columns);
      }
    }
  }

  private static void spread(int[] pixels, int start, int stride, int count) {
    int before = -1;
    for (int i = 0; i < count; i++) {
      int at = start + i * stride;
      int own = pixels[at];
      if (own < 0) {
        pixels[at] = before >= 0 || i == count - 1 ? before : pixels[at + stride];
      }
      before = own;
    }
  }

  /** Shows, in the margin beside a texel, what its links reach across a smooth border. */
  static void continueAcross(Surface surface, int texel) {
    Atlas atlas = surface.atlas();
    int[] homes = surface.arrays().pixels();
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      int pixel = homes[texel] + Atlas.stepX(direction) * atlas.height() + Atlas.stepY(direction);
      int next = surface.neighbour(texel, direction);
      int shown = atlas.pixels()[pixel];
      if (next >= 0
          && next != shown
          && homes[shown] != pixel
          && surface.normal(texel).dot(surface.normal(next)) > SMOOTH) {
        atlas.pixels()[pixel] = next;
      }
    }
  }
}
