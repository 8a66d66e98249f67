package gargoyle.io.export;

import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Atlas;
import gargoyle.geometry.surface.Surface;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.zip.Deflater;

/**
 * Lays a value for each texel out as a PNG of the atlas. Beyond the charts' own margins, a pixel
 * repeats the nearest texel in its row, so that a viewer's smaller mipmaps take in no black.
 */
final class AtlasImages {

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
    for (int x = 0; x < width; x++) {
      workers.checkCancelled();
      for (int y = 0; y < height; y++) {
        texels[(height - 1 - y) * width + x] = atlas.texelAt(x, y);
      }
    }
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

  /** Maps are noisy, so a search for repeated strings takes long and finds little. */
  void write(PngEncoder.Kind kind, IntUnaryOperator value, Path file) throws IOException {
    new PngEncoder(width, height, Deflater.HUFFMAN_ONLY)
        .write(kind, pixel -> value.applyAsInt(texels[pixel]), file, workers::checkCancelled);
  }
}
