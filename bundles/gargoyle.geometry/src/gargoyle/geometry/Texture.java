package gargoyle.geometry;

/** An image that repeats over texture coordinates, with (0, 0) at its bottom left as in OBJ. */
public final class Texture {

  private static final float[] LINEAR = new float[256];

  static {
    for (int level = 0; level < LINEAR.length; level++) {
      LINEAR[level] = (float) Srgb.toLinear(level / 255.0);
    }
  }

  private final int width;
  private final int height;
  private final int[] pixels;

  /** Takes over {@code pixels}: packed sRGB, row by row from the top. */
  public Texture(int width, int height, int[] pixels) {
    if (width < 1 || height < 1 || pixels.length != (long) width * height) {
      throw new IllegalArgumentException(pixels.length + " pixels for " + width + "x" + height);
    }
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Packed sRGB. Rows count from the top, and both coordinates wrap. */
  public int pixel(int column, int row) {
    return pixels[Math.floorMod(row, height) * width + Math.floorMod(column, width)];
  }

  /** The linear colour at a place, interpolated between the four nearest pixels. */
  public Vec3 colour(double u, double v) {
    double x = (u - Math.floor(u)) * width - 0.5;
    double y = (Math.ceil(v) - v) * height - 0.5;
    int column = (int) Math.floor(x);
    int row = (int) Math.floor(y);
    double red = 0;
    double green = 0;
    double blue = 0;
    for (int corner = 0; corner < 4; corner++) {
      int across = column + (corner & 1);
      int down = row + (corner >> 1);
      double weight = (1 - Math.abs(x - across)) * (1 - Math.abs(y - down));
      int pixel = pixel(across, down);
      red += weight * LINEAR[pixel >> 16 & 255];
      green += weight * LINEAR[pixel >> 8 & 255];
      blue += weight * LINEAR[pixel & 255];
    }
    return new Vec3(red, green, blue);
  }
}
