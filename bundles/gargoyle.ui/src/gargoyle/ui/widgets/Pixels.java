package gargoyle.ui.widgets;

import gargoyle.api.render.Picture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;

/** Turns pixels of {@code 0xAARRGGBB} into SWT's form, on any thread. */
public final class Pixels {

  private Pixels() {}

  /** With no regard to their alpha. */
  public static ImageData opaque(int width, int height, int[] pixels) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * pixels.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(pixels);
    PaletteData palette = new PaletteData(0xff00, 0xff0000, 0xff000000);
    return new ImageData(width, height, 32, palette, 4, bytes.array());
  }

  /**
   * An image to be stretched over a widget, for which the same pixels serve at any zoom. Windows
   * asks for a second size of an image that it enlarges, and fails unless that is twice the first.
   */
  public static Image stretchable(Device device, ImageData data) {
    ImageDataProvider same = zoom -> data;
    return SWT.getPlatform().equals("win32") ? new Image(device, data) : new Image(device, same);
  }

  /** With their alpha, if any is transparent. */
  public static ImageData of(Picture picture) {
    int[] pixels = picture.toArray();
    ImageData data = opaque(picture.width(), picture.height(), pixels);
    int shared = -1;
    for (int argb : pixels) {
      shared &= argb;
    }
    // SWT takes an image with alpha apart pixel by pixel, on the window's thread.
    if (shared >>> 24 == 255) {
      return data;
    }
    data.alphaData = new byte[pixels.length];
    for (int pixel = 0; pixel < pixels.length; pixel++) {
      data.alphaData[pixel] = (byte) (pixels[pixel] >>> 24);
    }
    return data;
  }
}
