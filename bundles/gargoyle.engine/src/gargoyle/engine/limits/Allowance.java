package gargoyle.engine.limits;

import gargoyle.api.InputException;

/**
 * How many texels one run may lay out.
 *
 * @param picture the bytes that its largest picture takes while it is drawn
 */
public record Allowance(Memory memory, int triangles, int layers, long picture) {

  /** As many as exposure and flow give on a facade. */
  private static final int USUAL_LAYERS = 10;

  /** For a mesh whose solvers and views are not known. */
  public static Allowance usual(int triangles) {
    return new Allowance(Memory.atHand(), triangles, USUAL_LAYERS, 0);
  }

  public int texels() {
    return memory.mostTexels(triangles, layers, picture);
  }

  /**
   * The mistake of asking for more, for the caller to give a place.
   *
   * @param asked the start of a sentence, which says how many
   * @param lower the start of the remedy
   */
  public InputException exceeded(String asked, String lower) {
    if (texels() == Memory.MOST_TEXELS) {
      return new InputException(
          asked + ", and the limit is " + Memory.millions(texels()) + " million.", lower + ".");
    }
    boolean drawing = texels() < memory.mostTexels(triangles, layers, 0);
    return new InputException(
        "%s, and %s hold %s million with this scene's %s."
            .formatted(
                asked,
                memory,
                Memory.millions(texels()),
                drawing ? "largest picture" : "triangles and its " + layers + " layers"),
        lower + (drawing ? ". Or make that picture smaller." : ". Or switch off a solver."));
  }
}
