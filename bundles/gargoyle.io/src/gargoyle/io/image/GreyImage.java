package gargoyle.io.image;

import gargoyle.api.InputException;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * The levels of an image as they are stored, with no gamma, from 0 for black to 1 for white. A
 * colour counts as the mean of its channels, and transparency is ignored.
 *
 * @param levels row by row, from the bottom
 */
public record GreyImage(int width, int height, float[] levels) {

  /** At this size the levels take 256 MB. */
  private static final long MAX_PIXELS = 8192L * 8192;

  private static final String SAVE = "Save it as a grey PNG of 8 or 16 bits.";

  /**
   * Reads a file.
   *
   * @throws InputException if it is no image that can be used
   */
  public static GreyImage read(Path file) {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw refusal(file, "is not a file that can be read", "Check its path and its permissions.");
    }
    try (InputStream bytes = Files.newInputStream(file);
        ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw refusal(file, "is of an unknown kind", SAVE);
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, true, true);
        return decode(file, reader);
      } finally {
        reader.dispose();
      }
    } catch (InputException refused) {
      throw refused;
    } catch (IOException | RuntimeException damaged) {
      // ImageIO's decoders meet damage with unchecked exceptions of many kinds.
      throw refusal(file, "is damaged", SAVE);
    }
  }

  private static GreyImage decode(Path file, ImageReader reader) throws IOException {
    if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
      throw refusal(file, "has more pixels than 8192 × 8192", "Scale it down.");
    }
    // A JPEG that is cut short is only warned of, and its missing part would be a plateau.
    Truncation truncation = new Truncation();
    reader.addIIOReadWarningListener((source, warning) -> truncation.hear(warning));
    BufferedImage image = reader.read(0);
    if (truncation.heard) {
      throw refusal(file, "is damaged", SAVE);
    }
    int type = image.getRaster().getTransferType();
    if (type == DataBuffer.TYPE_FLOAT
        || type == DataBuffer.TYPE_DOUBLE
        || type == DataBuffer.TYPE_SHORT
        || image.getColorModel().getComponentSize(0) > Short.SIZE) {
      throw refusal(file, "has levels that are not whole numbers of up to 16 bits", SAVE);
    }
    return new GreyImage(image.getWidth(), image.getHeight(), levels(image));
  }

  private static final class Truncation {
    private boolean heard;

    void hear(String warning) {
      heard |= warning.contains("Truncated") || warning.contains("remature end");
    }
  }

  private static float[] levels(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    ColorModel model = image.getColorModel();
    Raster raster = image.getRaster();
    int bands = model instanceof IndexColorModel ? 1 : model.getNumColorComponents();
    float[] levels = new float[width * height];
    int[] row = new int[width];
    for (int band = 0; band < bands; band++) {
      float white = bands * ((1 << model.getComponentSize(band)) - 1f);
      for (int y = 0; y < height; y++) {
        raster.getSamples(0, height - 1 - y, width, 1, band, row);
        for (int x = 0; x < width; x++) {
          levels[y * width + x] +=
              model instanceof IndexColorModel palette ? grey(palette, row[x]) : row[x] / white;
        }
      }
    }
    return levels;
  }

  private static float grey(IndexColorModel palette, int index) {
    return (palette.getRed(index) + palette.getGreen(index) + palette.getBlue(index)) / 765f;
  }

  private static InputException refusal(Path file, String fault, String remedy) {
    return new InputException("The image " + file + " " + fault + ".", remedy);
  }
}
