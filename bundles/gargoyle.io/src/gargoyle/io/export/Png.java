package gargoyle.io.export;

import gargoyle.api.render.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes PNG files. */
public final class Png {

  /** ImageIO maps a quality from 1 down to 0 onto the deflate levels from 0 up to 9. */
  static final float QUICK = 0.85f;

  private static final float COMPACT = 0.3f;

  private Png() {}

  /** Writes a picture, with an alpha channel only if it needs one, and makes any missing folder. */
  public static void write(Picture picture, Path file) throws IOException {
    int[] pixels = picture.toArray();
    boolean opaque = Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 == 255);
    BufferedImage image =
        new BufferedImage(
            picture.width(),
            picture.height(),
            opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
    image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), pixels);
    Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
    Files.write(file, encode(image, COMPACT));
  }

  static byte[] encode(BufferedImage image, float quality) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ImageWriteParam deflate = writer.getDefaultWriteParam();
    deflate.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    deflate.setCompressionQuality(quality);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), deflate);
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }
}
