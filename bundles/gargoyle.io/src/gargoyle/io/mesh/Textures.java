package gargoyle.io.mesh;

import gargoyle.api.InputException;
import gargoyle.geometry.Texture;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The images of one model, each decoded once. One that cannot be had gives a warning. */
final class Textures {

  /** A larger image is thinned to this, at which it takes 256 MB. */
  private static final int KEPT_SIDE = 8192;

  private static final int MAX_SIDE = 32_768;

  /** Decoding takes time for every pixel, kept or not. */
  private static final long MAX_PIXELS = 16_384L * 16_384;

  private static final int LEAST_KEPT_SIDE = 256;

  /** Kinds of image that models come with, by a mark in their first bytes. */
  private static final Map<String, String> UNREAD =
      Map.of("WEBP", "WebP", "KTX", "KTX", "DDS ", "DDS", "8BPS", "Photoshop's", "avif", "AVIF");

  private final Sources sources;
  private final Map<Path, Optional<Texture>> byFile = new HashMap<>();

  /** The pixels that are left of a quarter of the heap. */
  private long room = Runtime.getRuntime().maxMemory() / 4 / Integer.BYTES;

  Textures(Sources sources) {
    this.sources = sources;
  }

  /** The image that the file {@code referrer} names. */
  Optional<Texture> load(Path referrer, String reference) {
    Optional<Path> file =
        sources.find(referrer, reference).or(() -> sources.find(sources.model(), reference));
    if (file.isEmpty()) {
      return leaveOut(reference, "is missing", "Put it beside the model.");
    }
    return byFile.computeIfAbsent(file.get(), this::read);
  }

  private Optional<Texture> read(Path file) {
    try {
      return decode(file.toString(), sources.read(file));
    } catch (InputException unreadable) {
      return leaveOut(file.toString(), "cannot be read", unreadable.problem());
    }
  }

  Optional<Texture> decode(String name, byte[] bytes) {
    sources.checkCancelled();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Targa targa = new Targa(bytes);
      if (targa.isPlausible()) {
        return step(name, targa.width(), targa.height()).map(targa::decode);
      }
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        return leaveOut(name, unread(bytes), "Save it as PNG or JPEG.");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, true, true);
        Optional<Integer> step = step(name, reader.getWidth(0), reader.getHeight(0));
        return step.isEmpty() ? Optional.empty() : Optional.of(decode(reader, step.get()));
      } finally {
        reader.dispose();
      }
    } catch (IOException | RuntimeException damaged) {
      // ImageIO's decoders meet damage with unchecked exceptions of many kinds.
      return leaveOut(name, "is damaged", "Save it again as PNG or JPEG.");
    }
  }

  private static String unread(byte[] bytes) {
    String head = new String(bytes, 0, Math.min(bytes.length, 12), StandardCharsets.ISO_8859_1);
    return UNREAD.entrySet().stream()
        .filter(kind -> head.contains(kind.getKey()))
        .map(kind -> "is " + kind.getValue() + ", which is not read")
        .sorted()
        .findFirst()
        .orElse("is of an unknown kind");
  }

  /** One pixel in how many is kept along each side, unless the image is too large to decode. */
  private Optional<Integer> step(String name, int width, int height) {
    int side = Math.max(width, height);
    long pixels = (long) width * height;
    if (side > MAX_SIDE || pixels > MAX_PIXELS) {
      return leaveOut(
          name,
          "has " + width + " × " + height + " pixels",
          "Scale it down to 16384 × 16384 or less.");
    }
    int step = (side + KEPT_SIDE - 1) / KEPT_SIDE;
    while (pixels / step / step > room / 4 && side / step > LEAST_KEPT_SIDE) {
      sources.warn("Its textures would fill the memory, so some are read at a smaller size.");
      step *= 2;
    }
    room -= pixels / step / step;
    return Optional.of(step);
  }

  private static Texture decode(ImageReader reader, int step) throws IOException {
    ImageReadParam thinning = reader.getDefaultReadParam();
    thinning.setSourceSubsampling(step, step, 0, 0);
    BufferedImage image = reader.read(0, thinning);
    return new Texture(image.getWidth(), image.getHeight(), pixels(image));
  }

  private static int[] pixels(BufferedImage image) {
    int width = image.getWidth();
    int[] pixels = new int[width * image.getHeight()];
    if (image.getColorModel().getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
      return image.getRGB(0, 0, width, image.getHeight(), pixels, 0, width);
    }
    // getRGB takes grey levels for linear light, and would brighten them.
    image.getRaster().getSamples(0, 0, width, image.getHeight(), 0, pixels);
    double white = Math.pow(2, image.getColorModel().getComponentSize(0)) - 1;
    for (int pixel = 0; pixel < pixels.length; pixel++) {
      pixels[pixel] = 0xff000000 | 0x010101 * (int) Math.round(255 / white * pixels[pixel]);
    }
    return pixels;
  }

  private <T> Optional<T> leaveOut(String name, String fault, String advice) {
    sources.warn("The texture " + name + " " + fault + ", so a plain colour is used. " + advice);
    return Optional.empty();
  }
}
