package gargoyle.render.preview;

/** Shares one even sequence among the pixels of any 4 × 4 block, for a filter to put together. */
final class Interleaving {

  static final double GOLDEN_STEP = 0.6180339887498949;

  /** The steps of the R2 sequence, from the plastic number (Roberts 2018). */
  static final double FIRST_STEP = 0.7548776662466927;

  static final double SECOND_STEP = 0.5698402909980532;

  private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

  private Interleaving() {}

  /** From 0 to 15. */
  static int rank(int x, int y) {
    return BAYER[(x & 3) + 4 * (y & 3)];
  }
}
