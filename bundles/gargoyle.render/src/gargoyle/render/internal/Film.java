package gargoyle.render.internal;

import gargoyle.api.render.Picture;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Srgb;
import gargoyle.geometry.Workers;

/**
 * What each pixel gathered, in parts that are smoothed differently. A pixel's radiance is {@code
 * albedo × ambient + sunlit × sunshine + sharp}. Colours and vectors take three floats a pixel.
 */
final class Film {

  final int width;
  final int height;
  final float[] albedo;

  /** Light from the sky and from other surfaces. */
  final float[] ambient;

  /** The variance of the mean of the ambient light's luminance. */
  final float[] variance;

  /** What the sun would add with no shadow. */
  final float[] sunlit;

  /** The share of the sun that is not hidden. */
  final float[] sunshine;

  /** The sky and mirror images. */
  final float[] sharp;

  /** The mean normal, which is zero for the sky. */
  final float[] normals;

  /** The mean place on the surface, from the surface's origin. */
  final float[] places;

  /** The width of a pixel at that place, in metres. */
  final float[] widths;

  Film(int width, int height) {
    this.width = width;
    this.height = height;
    int pixels = width * height;
    albedo = new float[3 * pixels];
    ambient = new float[3 * pixels];
    variance = new float[pixels];
    sunlit = new float[3 * pixels];
    sunshine = new float[pixels];
    sharp = new float[3 * pixels];
    normals = new float[3 * pixels];
    places = new float[3 * pixels];
    widths = new float[pixels];
  }

  Picture develop(double exposure, Workers workers) {
    Picture picture = new Picture(width, height);
    workers.forEach(
        width * height,
        pixel -> {
          // Dither keeps the sky free of bands.
          double dither = Hashes.unit(0, pixel);
          int argb = 0xff;
          for (int at = 3 * pixel; at < 3 * pixel + 3; at++) {
            double radiance = albedo[at] * ambient[at] + sunlit[at] * sunshine[pixel] + sharp[at];
            double encoded = Srgb.fromLinear(Tone.filmic(exposure * radiance));
            argb = argb << 8 | (int) Math.min(255, 255 * encoded + dither);
          }
          picture.set(pixel % width, pixel / width, argb);
        });
    return picture;
  }
}
