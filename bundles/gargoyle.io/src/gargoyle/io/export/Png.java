package gargoyle.io.export;

import gargoyle.api.render.Picture;
import gargoyle.geometry.Workers;
import gargoyle.io.export.PngEncoder.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes pictures as PNG files. */
public final class Png {

  private Png() {}

  /** Writes a picture, with an alpha channel only if it needs one, and makes any missing folder. */
  public static void write(Picture picture, Path file) throws IOException {
    write(picture, file, () -> {});
  }

  /** As {@link #write(Picture, Path)}, but stops when the workers are cancelled. */
  public static void write(Picture picture, Path file, Workers workers) throws IOException {
    write(picture, file, workers::checkCancelled);
  }

  private static boolean isOpaque(int[] argb) {
    int common = -1;
    for (int pixel : argb) {
      common &= pixel;
    }
    return common >>> 24 == 255;
  }

  private static void write(Picture picture, Path file, Runnable checkCancelled)
      throws IOException {
    Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
    boolean opaque = isOpaque(picture.toArray());
    PngEncoder.Rows rows =
        (y, row) -> {
          for (int x = 0; x < row.length; x++) {
            row[x] = Integer.rotateLeft(picture.pixel(x, y), opaque ? 0 : 8);
          }
        };
    new PngEncoder(picture.width(), picture.height(), PngEncoder.Filter.PAETH)
        .write(opaque ? Kind.RGB : Kind.RGBA, rows, file, checkCancelled);
  }
}
