package gargoyle.render.internal;

import gargoyle.api.Parameter;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Renderer;
import gargoyle.api.render.Shot;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A photograph under sun and sky. Light is traced and smoothed apart from the colour of the
 * surface, so the denoiser never touches a stain or a joint.
 */
public final class PathTracer implements Renderer<PathTracer.Parameters> {

  private static final int ROWS = 12;

  /** The parameters of {@link PathTracer}. */
  public record Parameters(
      @Parameter(
              byDefault = "2",
              min = 1,
              max = 4096,
              help = "Paths of light for each pixel. Pixels on an edge get at least 5.")
          int samples,
      @Parameter(
              byDefault = "3",
              min = 1,
              max = 16,
              help = "The most surfaces that light meets on its way to the eye.")
          int bounces,
      @Parameter(
              unit = "stops",
              byDefault = "0",
              min = -10,
              max = 10,
              help = "Brightens or darkens the picture.")
          double exposure,
      @Parameter(byDefault = "true", help = "Smooths the light along surfaces.") boolean denoise) {}

  @Override
  public Picture render(Parameters parameters, Shot shot) {
    Sky sky = new Sky(shot.daylight());
    Film film = new Film(shot.width(), shot.height());
    AtomicInteger done = new AtomicInteger();
    shot.workers()
        .ranges(
            shot.height(),
            ROWS,
            (top, bottom) -> {
              PixelTracer tracer = new PixelTracer(parameters, shot, sky, film);
              for (int y = top; y < bottom; y++) {
                shot.workers().checkCancelled();
                tracer.traceRow(y);
              }
              shot.progress().accept((double) done.addAndGet(bottom - top) / shot.height());
            });
    if (parameters.denoise()) {
      new Denoiser(film, shot.workers()).run();
    }
    return film.develop(
        Meter.exposure(shot, sky) * Math.pow(2, parameters.exposure()), shot.workers());
  }
}
