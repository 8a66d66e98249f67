package gargoyle.engine.limits;

import com.sun.management.OperatingSystemMXBean;
import gargoyle.api.InputException;
import gargoyle.geometry.Mesh;
import gargoyle.model.Literals;
import java.lang.management.ManagementFactory;

/**
 * What fits in some memory. A run is at its largest while it simulates or while it draws, and each
 * has a share for every triangle, texel and pixel. The shares are measured with the stock bundles:
 * see "Memory" in docs/results.md.
 *
 * @param textures the bytes of it that models' images hold
 */
public record Memory(long bytes, long textures) {

  public static final int MOST_TRIANGLES = 20_000_000;
  public static final int MOST_TEXELS = 200_000_000;

  private static final long MB = 1 << 20;

  /**
   * Java's code, classes and stacks lie outside its heap, and count towards a container's limit.
   */
  private static final long BESIDE_THE_HEAP = 150 * MB;

  private static final long FIXED = 30 * MB;
  private static final int TRIANGLE = 450;
  private static final int TEXEL = 60;

  /** The paths of water take about as much again as the surface does. */
  private static final int TEXEL_WHILE_SIMULATING = 120;

  /** A solver's own state is about three times that of its layers. */
  private static final int LAYER_WHILE_SIMULATING = 16;

  private static final int LAYER = 4;

  public Memory(long bytes) {
    this(bytes, 0);
  }

  /** Java's heap, or less if that has been set to more than the machine or its container has. */
  public static Memory atHand() {
    return Present.MEMORY;
  }

  private static final class Present {
    static final Memory MEMORY =
        new Memory(
            Math.min(
                Runtime.getRuntime().maxMemory(),
                ManagementFactory.getOperatingSystemMXBean() instanceof OperatingSystemMXBean system
                    ? system.getTotalMemorySize() - BESIDE_THE_HEAP
                    : Long.MAX_VALUE));
  }

  /** The same memory, with the textures of a mesh in it. */
  public Memory holding(Mesh mesh) {
    return new Memory(
        bytes,
        mesh.materials().stream()
            .flatMap(material -> material.texture().stream())
            .distinct()
            .mapToLong(image -> (long) Integer.BYTES * image.width() * image.height())
            .sum());
  }

  public int mostTriangles() {
    return within(MOST_TRIANGLES, (bytes - FIXED) / TRIANGLE);
  }

  /** The mistake of having more than {@link #mostTriangles}, for the caller to give a place. */
  public InputException tooManyTriangles() {
    return new InputException(
        "The scene has more than %s million triangles%s."
            .formatted(
                millions(mostTriangles()),
                mostTriangles() < MOST_TRIANGLES ? ", which is all that " + this + " hold" : ""),
        "Lower the count of a repeat or the segments of a shape, or simplify a model.");
  }

  /**
   * How many texels a run may have.
   *
   * @param picture the bytes that its largest picture takes while it is drawn
   */
  public int mostTexels(int triangles, int layers, long picture) {
    long simulating =
        left(triangles) / (TEXEL_WHILE_SIMULATING + (long) LAYER_WHILE_SIMULATING * layers);
    long drawing = (left(triangles) - picture) / (TEXEL + (long) LAYER * layers);
    return within(MOST_TEXELS, Math.min(simulating, drawing));
  }

  /** The bytes that are left for a picture. */
  public long forPicture(int triangles, int texels, int layers) {
    return Math.max(0, left(triangles) - texels * (TEXEL + (long) LAYER * layers));
  }

  private long left(int triangles) {
    return bytes - textures - FIXED - (long) TRIANGLE * triangles;
  }

  private static int within(int most, long count) {
    return (int) Math.max(0, Math.min(most, count));
  }

  /** A count in millions, to two figures. */
  public static String millions(double count) {
    return Literals.rounded(count / 1e6, 2);
  }

  @Override
  public String toString() {
    return bytes / MB
        + " MB of memory"
        + (textures < MB ? "" : " (" + textures / MB + " MB of it textures)");
  }
}
