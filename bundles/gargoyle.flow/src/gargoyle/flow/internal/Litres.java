package gargoyle.flow.internal;

import gargoyle.flow.internal.Source.Runs;

/** Litres a year at each texel, kept apart by when they run. A kind with none takes no memory. */
final class Litres {

  private final int texels;
  private final float[][] amounts = new float[Runs.values().length][];

  Litres(int texels) {
    this.texels = texels;
  }

  boolean has(Runs when) {
    return amounts[when.ordinal()] != null;
  }

  float get(Runs when, int texel) {
    float[] kind = amounts[when.ordinal()];
    return kind == null ? 0 : kind[texel];
  }

  /** Of all kinds. */
  float get(int texel) {
    float sum = 0;
    for (float[] kind : amounts) {
      sum += kind == null ? 0 : kind[texel];
    }
    return sum;
  }

  /** For one thread at a time. */
  void add(Runs when, int texel, double litres) {
    if (litres > 0) {
      if (!has(when)) {
        amounts[when.ordinal()] = new float[texels];
      }
      amounts[when.ordinal()][texel] += (float) litres;
    }
  }
}
