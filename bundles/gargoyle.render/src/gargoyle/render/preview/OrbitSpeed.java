package gargoyle.render.preview;

import gargoyle.api.render.Perspective;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import java.util.BitSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/**
 * How a {@link Preview} keeps up with a camera that circles its subject, without a display.
 *
 * @param resolution the mean width of the frames, as a share of the full width
 */
public record OrbitSpeed(double framesPerSecond, double resolution) {

  private static final double DEGREES_PER_SECOND = 60;
  private static final double FIELD_OF_VIEW = 35;

  /**
   * Orbits for some seconds to warm up, and measures as many again. The content's bounds about fill
   * the height of the picture.
   *
   * @throws RuntimeException what a look throws
   */
  public static OrbitSpeed measure(
      Order.Content content, int width, int height, int threads, double seconds)
      throws InterruptedException {
    BlockingQueue<Frame> frames = new LinkedBlockingQueue<>();
    AtomicReference<RuntimeException> fault = new AtomicReference<>();
    try (Preview preview = new Preview(threads, frames::add, fault::set)) {
      long start = System.nanoTime();
      double now = 0;
      double began = 0;
      double resolutions = 0;
      int count = 0;
      while (now < 2 * seconds || count == 0) {
        Lens lens = lens(content.bounds(), DEGREES_PER_SECOND * now, (double) width / height);
        Order order =
            new Order(content, new Order.Screen(lens, width, height, 1), new BitSet(), false);
        preview.draw(order);
        Frame frame = null;
        while (frame == null || frame.order() != order) {
          frame = frames.poll(100, TimeUnit.MILLISECONDS);
          if (fault.get() != null) {
            throw fault.get();
          }
        }
        boolean warm = now >= seconds;
        now = (System.nanoTime() - start) / 1e9;
        began = warm ? began : now;
        count += warm ? 1 : 0;
        resolutions += warm ? frame.resolution() : 0;
      }
      return new OrbitSpeed(count / (now - began), resolutions / count);
    }
  }

  private static Lens lens(Bounds bounds, double azimuth, double aspect) {
    double distance = 0.4 * bounds.size().length() / Math.tan(Math.toRadians(FIELD_OF_VIEW / 2));
    Vec3 eye = bounds.centre().plus(Vec3.towards(azimuth, 15).times(distance));
    return Lens.of(new Perspective(eye, bounds.centre(), FIELD_OF_VIEW, aspect, false));
  }
}
