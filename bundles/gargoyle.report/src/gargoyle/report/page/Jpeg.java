package gargoyle.report.page;

import gargoyle.api.render.Picture;
import gargoyle.geometry.Workers;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pictures as addresses that hold them. */
public final class Jpeg {

  private static final float QUALITY = 0.86f;

  private Jpeg() {}

  /** Those of several pictures, which are encoded side by side. */
  static List<String> addresses(List<Picture> pictures, Workers workers) {
    String[] addresses = new String[pictures.size()];
    workers.ranges(
        addresses.length, 1, (index, end) -> addresses[index] = address(pictures.get(index)));
    return List.of(addresses);
  }

  /** What is transparent becomes white. */
  public static String address(Picture picture) {
    int width = picture.width();
    BufferedImage image = new BufferedImage(width, picture.height(), BufferedImage.TYPE_3BYTE_BGR);
    byte[] bytes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    for (int y = 0; y < picture.height(); y++) {
      onWhite(picture, y, bytes);
    }
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality(QUALITY);
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(jpeg)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), settings);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    } finally {
      writer.dispose();
    }
    return "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(jpeg.toByteArray());
  }

  private static void onWhite(Picture picture, int y, byte[] bytes) {
    for (int x = 0; x < picture.width(); x++) {
      int argb = picture.pixel(x, y);
      for (int channel = 0; channel < 3; channel++) {
        int level = 255 - (255 - (argb >> 8 * channel & 255)) * (argb >>> 24) / 255;
        bytes[3 * (y * picture.width() + x) + channel] = (byte) level;
      }
    }
  }
}
