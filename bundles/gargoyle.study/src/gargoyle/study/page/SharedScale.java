package gargoyle.study.page;

import gargoyle.api.layer.LayerKey;
import gargoyle.geometry.Shares;
import gargoyle.report.Phrases;
import gargoyle.report.page.Axis;
import gargoyle.report.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The one colour scale of a layer's pictures.
 *
 * @param root whether values are spread by their square root, to show small ones beside large
 * @param clipped whether some lie above it
 */
record SharedScale(Axis axis, boolean root, boolean clipped) {

  /** The width of the legend's drawing. */
  private static final int WIDE = 240;

  /** It covers 99.5 % of what is in sight in the design that has the most. */
  static SharedScale of(List<Tinting> pictures, Optional<Double> limit) {
    double least = Double.POSITIVE_INFINITY;
    double usual = Double.NEGATIVE_INFINITY;
    double greatest = Double.NEGATIVE_INFINITY;
    double typical = 0;
    for (Tinting picture : pictures) {
      double[] values = picture.sample().sorted().toArray();
      if (values.length > 0) {
        least = Math.min(least, values[0]);
        usual = Math.max(usual, values[(int) (0.995 * (values.length - 1))]);
        greatest = Math.max(greatest, values[values.length - 1]);
        typical = Math.max(typical, values[(int) (0.75 * (values.length - 1))]);
      }
    }
    if (least > greatest) {
      return new SharedScale(Axis.over(0, limit.orElse(1.0)), false, false);
    }
    double most = greatest;
    // From zero, a humidity or a temperature would be all of one colour.
    double low = least > usual / 2 && least < usual && limit.isEmpty() ? least : Math.min(0, least);
    double top =
        Math.max(usual > low ? usual : most, limit.filter(value -> value < 8 * most).orElse(low));
    Axis axis = Axis.over(low, top);
    return new SharedScale(axis, low == 0 && typical > 0 && typical < top / 8, most > axis.high());
  }

  /** A value's place, from 0 to 1. */
  double share(double value) {
    double share = Shares.clamp(axis.share(value));
    return root ? Math.sqrt(share) : share;
  }

  /** A qualitative scale has words in place of figures. */
  Page.Legend legend(LayerKey key, boolean qualitative, String remark) {
    List<Page.Stop> stops =
        IntStream.rangeClosed(0, 10)
            .mapToObj(step -> new Page.Stop(10 * step, key.scale().at(step / 10.0).hex()))
            .toList();
    if (qualitative) {
      return new Page.Legend(
          "", stops, List.of(new Page.Tick(0, "less"), new Page.Tick(WIDE, "more")), remark);
    }
    List<Double> values =
        root
            ? List.of(0.0, axis.high() / 25, axis.high() / 4, axis.high())
            : axis.ticks(0, 1).stream().map(tick -> Double.valueOf(tick.label())).toList();
    List<Page.Tick> ticks = new ArrayList<>();
    for (double value : values) {
      String start = clipped && ticks.size() == values.size() - 1 ? "≥" : "";
      ticks.add(new Page.Tick((int) Math.round(WIDE * share(value)), start + Phrases.exact(value)));
    }
    return new Page.Legend("", stops, ticks, remark);
  }
}
