package gargoyle.study.page;

import gargoyle.api.Colour;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.render.Picture;
import gargoyle.engine.camera.Cameras;
import gargoyle.geometry.Srgb;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A layer as one camera sees it, kept as values so that it can be coloured once the values of all
 * designs are known.
 */
final class Tinting {

  /** Each pixel has so many rays each way. */
  private static final int FINE = 2;

  private static final double UNASSESSED = 0.66;
  private static final double CONTEXT = 0.8;
  private static final int SHADES = 255;

  /** The scale is set by every so many pixels. */
  private static final int STRIDE = 7;

  private final LayerKey key;
  private final int width;
  private final int height;

  /** For each pixel: the layer's value, how much of its colour shows, and how much white. */
  private final float[] values;

  private final byte[] tinted;
  private final byte[] white;

  /**
   * Casts the rays.
   *
   * @param covers for each triangle, whether the layer says anything there
   */
  Tinting(Surface surface, Layer layer, IntPredicate covers, Cameras.Lens lens, Workers workers) {
    key = layer.key();
    width = lens.width();
    height = lens.height();
    values = new float[width * height];
    tinted = new byte[values.length];
    white = new byte[values.length];
    workers.ranges(
        height,
        8,
        (top, bottom) -> {
          SurfacePoint point = new SurfacePoint(surface);
          Ray ray = new Ray();
          for (int pixel = top * width; pixel < bottom * width; pixel++) {
            double sum = 0;
            double lit = 0;
            double grey = 0;
            for (int sample = 0; sample < FINE * FINE; sample++) {
              double x = pixel % width + (sample + 0.5) / (FINE * FINE);
              double y = pixel / width + ((2 * sample + sample / 2) % 4 + 0.5) / (FINE * FINE);
              lens.camera().aim(x / width, y / height, ray);
              if (!surface.caster().hit(ray, Double.POSITIVE_INFINITY)) {
                grey += 1;
              } else if (point.locate(ray).weathered() && covers.test(point.triangle())) {
                double light = 0.7 + 0.3 * facing(point, ray);
                sum += light * layer.at(point);
                lit += light;
              } else if (point.weathered()) {
                grey += UNASSESSED * (0.7 + 0.3 * facing(point, ray));
              } else {
                grey += CONTEXT * (0.85 + 0.25 * point.nz() + 0.1 * point.nx());
              }
            }
            values[pixel] = (float) (lit > 0 ? sum / lit : 0);
            tinted[pixel] = (byte) Math.round(SHADES * lit / (FINE * FINE));
            white[pixel] = (byte) Math.round(SHADES * Math.min(1, grey / (FINE * FINE)));
          }
        });
  }

  private static double facing(SurfacePoint point, Ray ray) {
    return Math.max(0, -(point.nx() * ray.dx() + point.ny() * ray.dy() + point.nz() * ray.dz()));
  }

  LayerKey key() {
    return key;
  }

  /** Some of the values that are in sight. */
  DoubleStream sample() {
    return IntStream.iterate(0, pixel -> pixel < values.length, pixel -> pixel + STRIDE)
        .filter(pixel -> tinted[pixel] != 0)
        .mapToDouble(pixel -> values[pixel]);
  }

  Picture paint(SharedScale scale) {
    Colour[] palette = new Colour[1024];
    Arrays.setAll(palette, step -> key.scale().at(step / (palette.length - 1.0)));
    Picture picture = new Picture(width, height);
    for (int pixel = 0; pixel < values.length; pixel++) {
      Colour colour = palette[(int) Math.round(scale.share(values[pixel]) * (palette.length - 1))];
      double lit = (tinted[pixel] & 0xff) / (double) SHADES;
      double grey = (white[pixel] & 0xff) / (double) SHADES;
      picture.set(
          pixel % width,
          pixel / width,
          Srgb.pack(
              colour.red() * lit + grey, colour.green() * lit + grey, colour.blue() * lit + grey));
    }
    return picture;
  }
}
