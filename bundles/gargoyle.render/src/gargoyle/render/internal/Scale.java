package gargoyle.render.internal;

import gargoyle.api.Colour;
import gargoyle.api.layer.ColourScale;
import gargoyle.api.layer.Layer;
import gargoyle.geometry.Vec3;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/**
 * From a layer's values to colours.
 *
 * @param clipped whether some values lie above the high end
 */
public record Scale(
    double low, double high, boolean clipped, FalseColour.Spread spread, ColourScale colours) {

  private static final int TICKS = 5;

  public static Scale of(Layer layer, FalseColour.Parameters parameters) {
    Ranking ranking = new Ranking(layer.texels() > 0 ? layer.toArray() : new float[1]);
    double least = ranking.at(0);
    double most = ranking.at(1);
    double usual = ranking.at(0.99);
    // From zero, a humidity or a temperature would be all of one colour.
    boolean narrow = least < usual && (least > usual / 2 || "°C".equals(layer.key().unit()));
    double low = parameters.min().orElse(narrow ? least : Math.min(0.0, least));
    double top = usual > low ? usual : most > low ? most : low + 1;
    double step = roundStep((top - low) / TICKS);
    double high = parameters.max().orElse(step * Math.ceil(top / step));
    low = narrow && parameters.min().isEmpty() ? step * Math.floor(low / step) : low;
    low = low < high ? low : high - 1;
    return new Scale(low, high, most > high, parameters.spread(), layer.key().scale());
  }

  /** The least of 1, 2, 2.5 and 5 times a power of ten that is no smaller than a step. */
  private static double roundStep(double step) {
    double power = Math.pow(10, Math.floor(Math.log10(step)));
    double lead = step / power;
    return power * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 2.5 ? 2.5 : lead <= 5 ? 5 : 10);
  }

  /** A value's place on the scale, from 0 to 1. */
  public double share(double value) {
    double share = Math.max(0, Math.min(1, (value - low) / (high - low)));
    return spread == FalseColour.Spread.ROOT ? Math.sqrt(share) : share;
  }

  /** The linear colour at a place on the scale. */
  public Vec3 colour(double share) {
    Colour colour = colours.at(share);
    return new Vec3(colour.red(), colour.green(), colour.blue());
  }

  /** The values to label: both ends, and round ones between them. */
  public List<Double> ticks() {
    List<Double> ticks = new ArrayList<>(List.of(low));
    double step = roundStep((high - low) / TICKS);
    for (long count = (long) Math.floor(low / step) + 1; count * step < high - step / 3; count++) {
      if (count * step > low + step / 3) {
        ticks.add(count * step);
      }
    }
    ticks.add(high);
    return ticks;
  }

  public String label(double value) {
    String number =
        BigDecimal.valueOf(value).round(new MathContext(4)).stripTrailingZeros().toPlainString();
    return value == high && clipped ? "≥ " + number : number;
  }
}
