package gargoyle.render.internal;

import gargoyle.api.InputException;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Renderer;
import gargoyle.api.render.Shot;
import gargoyle.geometry.Srgb;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;
import java.util.Optional;

/** One layer on its colour scale, above a legend. Slight shading keeps the form readable. */
public final class FalseColour implements Renderer<FalseColour.Parameters> {

  private static final int SAMPLES = 3;

  /** In pixels. */
  private static final double NUDGE = 0.15;

  private static final Vec3 PAPER = new Vec3(1, 1, 1);
  private static final Vec3 CONTEXT = new Vec3(0.62, 0.62, 0.62);

  /** How values are spread along the scale. */
  public enum Spread {
    LINEAR,
    /** By the square root, which shows small values beside large ones. */
    ROOT
  }

  /** The parameters of {@link FalseColour}. */
  public record Parameters(
      @Parameter(byDefault = "rain", help = "The id of the layer to show.") String layer,
      @Parameter(
              unit = "the layer's",
              help =
                  "The scale's low end. Unset, it is 0, unless values lie below that or far above"
                      + " it.")
          Optional<Double> min,
      @Parameter(
              unit = "the layer's",
              help = "The scale's high end. Unset, it covers 99 % of the texels.")
          Optional<Double> max,
      @Parameter(byDefault = "linear", help = "How values are spread along the scale.")
          Spread spread) {

    public Parameters {
      if (min.isPresent() && max.isPresent() && min.get() >= max.get()) {
        throw new InputException(
            "The scale's min is not below its max.", "Raise max or lower min.");
      }
    }
  }

  @Override
  public List<String> layers(Parameters parameters) {
    return List.of(parameters.layer());
  }

  @Override
  public Picture render(Parameters parameters, Shot shot) {
    Layer layer = shot.subject().layers().find(parameters.layer()).orElseThrow();
    Scale scale = Scale.of(layer, parameters);
    Picture picture = new Picture(shot.width(), shot.height());
    int rows = shot.height() - Legend.height(picture);
    shot.workers()
        .ranges(rows, 8, (top, bottom) -> paint(shot, layer, scale, picture, top, bottom));
    Legend.draw(layer.key(), scale, picture);
    return picture;
  }

  /** The whole view is shrunk to fit above the legend, so that the legend hides nothing. */
  private static void paint(
      Shot shot, Layer layer, Scale scale, Picture picture, int top, int bottom) {
    Surface surface = shot.subject().surface();
    SurfacePoint point = new SurfacePoint(surface);
    Ray ray = new Ray();
    double rows = shot.height() - Legend.height(picture);
    double columns = rows * shot.width() / shot.height();
    for (int pixel = top * shot.width(); pixel < bottom * shot.width(); pixel++) {
      int x = pixel % shot.width();
      int y = pixel / shot.width();
      Vec3 sum = Vec3.ZERO;
      for (int sample = 0; sample < SAMPLES; sample++) {
        double across = x + (sample + 0.5) / SAMPLES - shot.width() / 2.0;
        double down = y + (2 * sample % SAMPLES + 0.5) / SAMPLES;
        boolean hit = false;
        // The edge of a hidden part that lies flush with a wall would leave a grey speck.
        for (int tried = 0; tried == 0 || tried == 1 && hit && !point.weathered(); tried++) {
          double aside = NUDGE * tried;
          shot.camera().aim(0.5 + (across + aside) / columns, (down + aside / 2) / rows, ray);
          hit = surface.caster().hit(ray, Double.POSITIVE_INFINITY);
          point = hit ? point.locate(ray) : point;
        }
        sum = sum.plus(hit ? colour(point, ray, layer, scale) : PAPER);
      }
      picture.set(x, y, Srgb.pack(sum.x() / SAMPLES, sum.y() / SAMPLES, sum.z() / SAMPLES));
    }
  }

  /** The linear colour of a point that a ray has hit. */
  public static Vec3 colour(SurfacePoint point, Ray ray, Layer layer, Scale scale) {
    double facing = -(point.nx() * ray.dx() + point.ny() * ray.dy() + point.nz() * ray.dz());
    if (!point.weathered()) {
      return CONTEXT.times(1 + 0.3 * point.nz() + 0.15 * point.nx());
    }
    return scale.colour(scale.share(layer.at(point))).times(0.7 + 0.3 * Math.max(0, facing));
  }
}
