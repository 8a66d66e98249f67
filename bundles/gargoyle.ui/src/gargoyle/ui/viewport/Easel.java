package gargoyle.ui.viewport;

import gargoyle.render.preview.Frame;
import gargoyle.ui.widgets.Pixels;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;

/** Turns frames into images on the preview's thread, and hands the latest to the display's. */
final class Easel {

  /** A frame with its images. That of the subject when new may be null. */
  private record Sheet(Frame frame, Image after, Image before) {

    void dispose() {
      after.dispose();
      if (before != null) {
        before.dispose();
      }
    }
  }

  private final Display display;
  private final Runnable arrived;

  /** Held while an image is made, so that the display outlives the making. */
  private final Object making = new Object();

  private volatile boolean disposed;
  private Sheet waiting;
  private Sheet shown;

  /**
   * An empty easel.
   *
   * @param arrived runs on the display's thread when there is a frame to {@link #take}
   */
  Easel(Display display, Runnable arrived) {
    this.display = display;
    this.arrived = arrived;
  }

  /** The pixels of the device to a point, as SWT asks for them in an image. */
  double density() {
    int[] asked = {100};
    ImageDataProvider probe =
        zoom -> {
          asked[0] = Math.max(asked[0], zoom);
          int side = Math.max(1, zoom / 25);
          return new ImageData(side, side, 24, new PaletteData(0xff0000, 0xff00, 0xff));
        };
    new Image(display, probe).dispose();
    return asked[0] / 100.0;
  }

  /** From any thread. */
  void offer(Frame frame) {
    synchronized (making) {
      if (disposed) {
        return;
      }
      Image before = frame.before().map(pixels -> image(frame, pixels)).orElse(null);
      Sheet missed = swap(new Sheet(frame, image(frame, frame.pixels()), before));
      if (missed != null) {
        missed.dispose();
      }
      post(arrived);
    }
  }

  /** From any thread: runs something on the display's, unless the easel is gone by then. */
  void post(Runnable action) {
    synchronized (making) {
      if (!disposed) {
        display.asyncExec(
            () -> {
              if (!disposed) {
                action.run();
              }
            });
      }
    }
  }

  private synchronized Sheet swap(Sheet next) {
    Sheet previous = waiting;
    waiting = next;
    return previous;
  }

  private Image image(Frame frame, int[] pixels) {
    return Pixels.stretchable(display, Pixels.opaque(frame.width(), frame.height(), pixels));
  }

  /** Puts up the frame that is waiting, and returns whether there was one. */
  boolean take() {
    Sheet next = swap(null);
    if (next != null) {
      clear();
      shown = next;
    }
    return next != null;
  }

  /** The frame that is up, or null. */
  Frame frame() {
    return shown == null ? null : shown.frame();
  }

  /** Paints the frame that is up, with the subject when new to the left of a divider. */
  void paint(GC gc, int width, int height, int divider) {
    stretch(gc, shown.after(), width, height);
    if (shown.before() != null) {
      Rectangle clip = gc.getClipping();
      gc.setClipping(clip.intersection(new Rectangle(0, 0, divider, height)));
      stretch(gc, shown.before(), width, height);
      gc.setClipping(clip);
    }
  }

  private static void stretch(GC gc, Image image, int width, int height) {
    Rectangle size = image.getBounds();
    gc.drawImage(image, 0, 0, size.width, size.height, 0, 0, width, height);
  }

  void clear() {
    if (shown != null) {
      shown.dispose();
      shown = null;
    }
  }

  void dispose() {
    synchronized (making) {
      disposed = true;
    }
    take();
    clear();
  }
}
