package gargoyle.io.export;

import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Atlas;
import gargoyle.geometry.surface.Surface;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Lays a value for each texel out as a PNG of the atlas. Beyond the charts' own margins, a pixel
 * repeats the nearest texel in its row, so that a viewer's smaller mipmaps take in no black.
 */
final class AtlasImages {

  /** The atlas is stored by columns, and is turned so many rows at a time. */
  private static final int BAND = 32;

  /** A map's values. Each has a loop of its own, which the compiler can make tight. */
  interface Values {
    /** Puts the value of each of some texels in its place. */
    void replace(int[] texels);
  }

  private final Workers workers;
  private final int width;
  private final int height;
  private final int[] texels;

  /** The surface has at least one texel. */
  AtlasImages(Surface surface, Workers workers) {
    this.workers = workers;
    Atlas atlas = surface.atlas();
    width = atlas.width();
    height = atlas.height();
    texels = new int[width * height];
    workers.ranges(
        height,
        BAND,
        (bottom, top) -> {
          for (int x = 0; x < width; x++) {
            for (int y = bottom; y < top; y++) {
              texels[(height - 1 - y) * width + x] = atlas.texelAt(x, y);
            }
          }
        });
    for (int row = 0; row < height; row++) {
      fillRow(row * width);
    }
  }

  private void fillRow(int start) {
    int last = -1;
    for (int at = start; at < start + width; at++) {
      if (texels[at] >= 0) {
        int middle = last < 0 ? start : (last + at + 1) / 2;
        if (last >= 0) {
          Arrays.fill(texels, last, middle, texels[last]);
        }
        Arrays.fill(texels, middle, at, texels[at]);
        last = at;
      }
    }
    if (last >= 0) {
      Arrays.fill(texels, last, start + width, texels[last]);
    } else if (start > 0) {
      System.arraycopy(texels, start - width, texels, start, width);
    } else {
      Arrays.fill(texels, 0, width, 0);
    }
  }

  void write(PngEncoder.Kind kind, Values values, Path file) throws IOException {
    PngEncoder.Rows rows =
        (y, row) -> {
          System.arraycopy(texels, y * width, row, 0, width);
          values.replace(row);
        };
    new PngEncoder(width, height, PngEncoder.Filter.UP)
        .write(kind, rows, file, workers::checkCancelled);
  }
}
