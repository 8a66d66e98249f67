package gargoyle.io.export;

import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Atlas;
import gargoyle.geometry.surface.Faces;
import java.util.Arrays;

/**
 * Sorts faces that coincide into levels. Drawn in one place they flicker in a viewer and shadow
 * each other in a path tracer, so the export lifts each level a hair above the last.
 */
final class Overlaps {

  /** A pixel's middle this near to an edge, in pixels, is in neither of the faces that share it. */
  private static final double EDGE = 0.01;

  private static final int TOP_LEVEL = Short.SIZE - 1;

  private final Workers workers;
  private final Faces faces;
  private final Atlas atlas;
  private final short[] taken;
  private final double[] x = new double[3];
  private final double[] y = new double[3];

  private Overlaps(Faces faces, Atlas atlas, Workers workers) {
    this.workers = workers;
    this.faces = faces;
    this.atlas = atlas;
    taken = new short[atlas.width() * atlas.height()];
  }

  /** For each face, the lowest level that no larger face has taken at any of its pixels. */
  static int[] levels(Faces faces, Atlas atlas, Workers workers) {
    Overlaps overlaps = new Overlaps(faces, atlas, workers);
    long[] bySize = new long[faces.count()];
    Arrays.setAll(bySize, face -> (long) Float.floatToIntBits(overlaps.size(face)) << 32 | face);
    Arrays.sort(bySize);
    int[] levels = new int[faces.count()];
    for (int rank = bySize.length - 1; rank >= 0; rank--) {
      int face = (int) bySize[rank];
      if (faces.weathered(face)) {
        overlaps.load(face);
        levels[face] = Math.min(TOP_LEVEL, Integer.numberOfTrailingZeros(~overlaps.mark(0)));
        overlaps.mark(1 << levels[face]);
      }
    }
    return levels;
  }

  private float size(int face) {
    if (!faces.weathered(face)) {
      return 0;
    }
    load(face);
    return (float) Math.abs((x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]));
  }

  private void load(int face) {
    workers.checkCancelled();
    for (int corner = 0; corner < 3; corner++) {
      x[corner] = faces.x(face, corner);
      y[corner] = faces.y(face, corner);
    }
  }

  /** Sets bits at the loaded face's pixels, and returns all the bits that are set there. */
  private int mark(int bits) {
    int found = 0;
    int bottom = (int) Math.max(0, Math.min(y[0], Math.min(y[1], y[2])));
    int top = (int) Math.min(atlas.height() - 1, Math.max(y[0], Math.max(y[1], y[2])));
    for (int row = bottom; row <= top; row++) {
      double left = Double.POSITIVE_INFINITY;
      double right = Double.NEGATIVE_INFINITY;
      for (int from = 0; from < 3; from++) {
        int to = (from + 1) % 3;
        if (y[from] < row + 0.5 != y[to] < row + 0.5) {
          double crossing = x[from] + (row + 0.5 - y[from]) / (y[to] - y[from]) * (x[to] - x[from]);
          left = Math.min(left, crossing);
          right = Math.max(right, crossing);
        }
      }
      int last = (int) Math.min(atlas.width() - 1, Math.floor(right - 0.5 - EDGE));
      for (int column = (int) Math.max(0, Math.ceil(left - 0.5 + EDGE)); column <= last; column++) {
        int pixel = row * atlas.width() + column;
        taken[pixel] |= (short) bits;
        found |= taken[pixel];
      }
    }
    return found;
  }
}
