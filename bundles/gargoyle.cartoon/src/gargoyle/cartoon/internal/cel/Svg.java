package gargoyle.cartoon.internal.cel;

import gargoyle.api.Colour;
import gargoyle.api.render.Perspective;
import gargoyle.api.render.Picture;
import gargoyle.cartoon.internal.Cartoon;
import gargoyle.cartoon.internal.Drop;
import gargoyle.cartoon.internal.Footprint;
import gargoyle.cartoon.internal.Mark;
import gargoyle.cartoon.internal.Paint;
import gargoyle.cartoon.internal.Ribbon;
import gargoyle.cartoon.internal.Water;
import gargoyle.cartoon.internal.Wave;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes cartoon water as filled paths, in a group for each level of its hierarchy. */
final class Svg {
  /** A gradient that follows two curves is drawn as so many strips. */
  private static final int STRIPS = 32;

  private final Perspective camera;
  private final int width;
  private final int height;
  private final double pen;
  private final StringBuilder text = new StringBuilder();

  Svg(Perspective camera, Picture picture, double outline) {
    this.camera = camera;
    width = picture.width();
    height = picture.height();
    pen = outline * Fill.FINE;
  }

  String of(List<Water> waters, Colour light) {
    text.append("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"")
        .append(width)
        .append("\" height=\"")
        .append(height);
    text.append("\" viewBox=\"0 0 ")
        .append(width)
        .append(' ')
        .append(height)
        .append("\" stroke-linejoin=\"round\">\n");
    waters.forEach(water -> body(water, new Paint(water, light)));
    waters.forEach(water -> drops(water, new Paint(water, light)));
    return text.append("</svg>\n").toString();
  }

  private void body(Water water, Paint paint) {
    for (Stretch stretch : Stretch.of(water.ribbon(), camera.eye())) {
      if (stretch.endOn()) {
        rings(water.ribbon(), stretch, paint);
      } else {
        sheet(water, stretch, paint);
      }
    }
  }

  /** A tube that points at the eye is its sections, with one outline round them all. */
  private void rings(Ribbon tube, Stretch stretch, Paint paint) {
    List<Integer> steps =
        IntStream.rangeClosed(stretch.from(), stretch.to())
            .boxed()
            .sorted(Comparator.comparingDouble(step -> -camera.project(tube.at(step, 0.5)).z()))
            .toList();
    group("banks", () -> steps.forEach(step -> stroke(tube.ring(step), paint.deep(), 2 * pen)));
    group(
        "water",
        () ->
            steps.forEach(step -> fill(tube.ring(step), paint.at(new Footprint().at(step, 0.5)))));
  }

  private void sheet(Water water, Stretch stretch, Paint paint) {
    List<Wave> waves = water.drawing().waves();
    List<Vec3> banks = joined(stretch.bank(0), reversed(stretch.bank(1)));
    group(
        "water",
        () -> {
          fill(banks, paint.water());
          for (int at = 1;
              water.style().colouring() == Cartoon.Colouring.GRADIENT && at < waves.size();
              at++) {
            gradient(stretch, waves.get(at - 1).back(), waves.get(at).back(), paint);
          }
        });
    group(
        "caps",
        () ->
            waves.forEach(wave -> fill(between(stretch, wave.back(), wave.front()), paint.cap())));
    group(
        "shapes",
        () ->
            waves.forEach(wave -> fill(between(stretch, wave.line(), wave.back()), paint.deep())));
    group("strokes", () -> marks(water, stretch, paint, true));
    group("foam", () -> marks(water, stretch, paint, false));
    group("banks", () -> edges(stretch).forEach(edge -> stroke(edge, paint.deep(), pen)));
  }

  /** No line crosses a stretch where the next takes over, so there it goes out and back. */
  private static List<List<Vec3>> edges(Stretch stretch) {
    List<Vec3> left = stretch.bank(0);
    List<Vec3> right = stretch.bank(1);
    boolean first = stretch.from() == 0;
    boolean last = stretch.to() == stretch.sheet().steps();
    if (first && last) {
      return List.of(joined(left, reversed(right)));
    }
    List<List<Vec3>> lines =
        first
            ? List.of(joined(reversed(left), right))
            : last ? List.of(joined(left, reversed(right))) : List.of(left, right);
    return lines.stream().map(line -> joined(line, reversed(line))).toList();
  }

  private static List<Vec3> joined(List<Vec3> first, List<Vec3> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static List<Vec3> reversed(List<Vec3> line) {
    return IntStream.range(0, line.size()).mapToObj(at -> line.get(line.size() - 1 - at)).toList();
  }

  /** Each strip reaches under the next, so that no seam shows. */
  private void gradient(Stretch stretch, double[] from, double[] to, Paint paint) {
    for (int strip = 0; strip < STRIPS; strip++) {
      double[] start = mix(from, to, (double) strip / STRIPS);
      fill(
          between(stretch, start, mix(from, to, Math.min(1, (strip + 2.0) / STRIPS))),
          paint.gradient((strip + 0.5) / STRIPS));
    }
  }

  /** A strip's edge shows too faintly to need every entry of a table. */
  private static double[] mix(double[] from, double[] to, double share) {
    return IntStream.rangeClosed(0, from.length / 8)
        .mapToDouble(at -> from[8 * at] + share * (to[8 * at] - from[8 * at]))
        .toArray();
  }

  private void marks(Water water, Stretch stretch, Paint paint, boolean strokes) {
    for (Mark mark : water.drawing().marks()) {
      if (mark.kind() == Mark.Kind.STROKE == strokes
          && mark.s() + mark.reach() > stretch.from()
          && mark.s() - mark.reach() < stretch.to()) {
        double[] outline = mark.outline();
        fill(
            IntStream.range(0, outline.length / 2)
                .mapToObj(at -> stretch.at(outline[2 * at], Shares.clamp(outline[2 * at + 1])))
                .toList(),
            paint.of(mark.kind()));
      }
    }
  }

  /** Puffs have one outline round them all, so theirs are drawn first and half covered. */
  private void drops(Water water, Paint paint) {
    List<Drop> puffs = water.drops().stream().filter(Drop::white).toList();
    group(
        "spray",
        () -> {
          puffs.forEach(puff -> stroke(puff.outline(camera.eye()), paint.deep(), 2 * pen));
          puffs.forEach(puff -> fill(puff.outline(camera.eye()), paint.of(puff)));
        });
    group(
        "drops",
        () ->
            water.drops().stream()
                .filter(drop -> !drop.white())
                .forEach(
                    drop -> {
                      fill(drop.outline(camera.eye()), paint.of(drop));
                      stroke(drop.outline(camera.eye()), paint.deep(), pen);
                    }));
  }

  /** The outline of what lies between two tables of {@code s}. It is empty beyond the ribbon. */
  private static List<Vec3> between(Stretch stretch, double[] from, double[] to) {
    int last = from.length - 1;
    List<Vec3> outline = new ArrayList<>();
    if (IntStream.rangeClosed(0, last)
        .anyMatch(at -> Math.max(stretch.from(), from[at]) < Math.min(stretch.to(), to[at]))) {
      IntStream.rangeClosed(0, last)
          .forEach(at -> outline.add(stretch.at(from[at], (double) at / last)));
      alongBank(stretch, from[last], to[last], 1, outline);
      IntStream.rangeClosed(0, last)
          .forEach(at -> outline.add(stretch.at(to[last - at], 1 - (double) at / last)));
      alongBank(stretch, to[0], from[0], 0, outline);
    }
    return outline;
  }

  private static void alongBank(
      Stretch stretch, double from, double to, double u, List<Vec3> outline) {
    int steps = (int) Math.ceil(Math.abs(to - from));
    IntStream.range(1, steps)
        .forEach(step -> outline.add(stretch.at(from + (to - from) * step / steps, u)));
  }

  private void group(String name, Runnable content) {
    text.append("<g class=\"").append(name).append("\">\n");
    content.run();
    text.append("</g>\n");
  }

  private void fill(List<Vec3> outline, int colour) {
    path(outline, "fill=\"" + hex(colour) + "\"");
  }

  private void stroke(List<Vec3> outline, int colour, double thickness) {
    path(
        outline, "fill=\"none\" stroke=\"" + hex(colour) + "\" stroke-width=\"" + thickness + "\"");
  }

  private static String hex(int colour) {
    return "#" + Integer.toHexString(colour).substring(2);
  }

  private void path(List<Vec3> outline, String paint) {
    if (!outline.isEmpty()) {
      text.append("<path ").append(paint).append(" d=\"M");
      for (Vec3 place : outline) {
        Vec3 seen = camera.project(place);
        text.append(' ')
            .append(hundredths(seen.x() * width))
            .append(',')
            .append(hundredths(seen.y() * height));
      }
      text.append(" Z\"/>\n");
    }
  }

  private static double hundredths(double value) {
    return Math.round(100 * value) / 100.0;
  }
}
