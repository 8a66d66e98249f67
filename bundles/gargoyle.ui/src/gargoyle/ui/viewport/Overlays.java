package gargoyle.ui.viewport;

import gargoyle.geometry.Vec3;
import gargoyle.render.preview.ColourKey;
import gargoyle.render.preview.Lens;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Draws over the picture, for one paint. It is white on dark plates in any theme, because what lies
 * under it is the picture and not the window.
 */
final class Overlays {

  /** How far above its position the head of a pin is. */
  static final int PIN = 16;

  static final int HEAD = 6;

  private static final int MARGIN = 10;
  private static final int PAD = 7;
  private static final int OPAQUE = 255;
  private static final int PLATE_ALPHA = 205;
  private static final Color PLATE = new Color(24, 27, 31);
  private static final Color INK = new Color(255, 255, 255);
  private static final Color FAINT = new Color(190, 196, 204);
  private static final Color NEEDLE = new Color(255, 96, 80);
  private static final Color MARKER = new Color(255, 176, 32);
  private static final Color SELECTED = new Color(10, 124, 255);

  private final GC gc;
  private final int width;
  private final int height;
  private final int line;
  private final LabelRoom labels;

  Overlays(GC gc, int width, int height) {
    this.gc = gc;
    this.width = width;
    this.height = height;
    line = gc.getFontMetrics().getHeight();
    labels = new LabelRoom(width);
    gc.setAntialias(SWT.ON);
  }

  /** A needle as on a map that is turned so that the camera looks up it. */
  void compass(Lens lens, double north) {
    int radius = line + 11;
    int x = width - MARGIN - radius;
    int y = height - MARGIN - radius;
    Vec3 way = needle(lens, north);
    gc.setAlpha(PLATE_ALPHA);
    gc.setBackground(PLATE);
    gc.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
    gc.setAlpha(OPAQUE);
    double tip = radius - line + 2;
    double tail = 7 - radius;
    float[][] shape = {{(float) tip, 0}, {(float) tail, 7}, {(float) tail + 6, 0}};
    for (int side = -1; side <= 1; side += 2) {
      Path half = new Path(gc.getDevice());
      for (float[] corner : shape) {
        float atX = (float) (x + corner[0] * way.x() - side * corner[1] * way.y());
        float atY = (float) (y + corner[0] * way.y() + side * corner[1] * way.x());
        if (corner == shape[0]) {
          half.moveTo(atX, atY);
        } else {
          half.lineTo(atX, atY);
        }
      }
      gc.setBackground(side < 0 ? INK : NEEDLE);
      gc.fillPath(half);
      half.dispose();
    }
    double out = radius - line / 2.0 - 1;
    Point size = extent("N");
    text(
        "N",
        (int) Math.round(x + out * way.x() - size.x / 2.0),
        (int) Math.round(y + out * way.y() - size.y / 2.0),
        INK);
  }

  /** The unit vector to north on the widget, whose y runs down. */
  static Vec3 needle(Lens lens, double north) {
    Vec3 right = lens.right().unit();
    Vec3 way = Vec3.towards(north, 0);
    return new Vec3(way.dot(right), -way.dot(Vec3.UP.cross(right)), 0);
  }

  /** Returns the room that it took. */
  Rectangle legend(ColourKey key) {
    String unit = key.layer().unit();
    List<ColourKey.Tick> ticks = key.ticks();
    int lead = extent(ticks.get(0).label()).x / 2;
    int trail = extent(ticks.get(ticks.size() - 1).label()).x / 2;
    int room = width - 3 * MARGIN - 2 * (line + 11) - 2 * PAD - lead - trail;
    int length = Math.max(40, Math.min(17 * line, room));
    int tall = 2 * PAD + 2 * line + 18;
    Rectangle box =
        new Rectangle(MARGIN, height - MARGIN - tall, length + lead + trail + 2 * PAD, tall);
    plate(box, PLATE, PLATE_ALPHA);
    int left = box.x + PAD + lead;
    int top = box.y + PAD + line + 3;
    String title = Readout.name(key.layer()) + (unit.isEmpty() ? "" : " (" + unit + ")");
    text(fit(title, length + trail), left, box.y + PAD, INK);
    List<Integer> colours = key.colours();
    gc.setAntialias(SWT.OFF);
    for (int x = 0; x < length; x++) {
      double place = (x + 0.5) / length * (colours.size() - 1);
      gc.setBackground(mix(colours.get((int) place), colours.get((int) place + 1), place % 1));
      gc.fillRectangle(left + x, top, 1, 11);
    }
    int free = Integer.MAX_VALUE;
    gc.setBackground(FAINT);
    gc.fillRectangle(left, top + 11, length, 1);
    for (int index = ticks.size() - 1; index >= 0; index--) {
      ColourKey.Tick tick = ticks.get(index);
      int x = left + (int) Math.round((length - 1) * tick.share());
      int wide = extent(tick.label()).x;
      gc.fillRectangle(x, top + 11, 1, 4);
      if (x + wide / 2 < free && (index == 0 || x - wide / 2 > left + lead + 4)) {
        text(tick.label(), x - wide / 2, top + 16, INK);
        free = x - wide / 2 - 4;
      }
    }
    gc.setAntialias(SWT.ON);
    return box;
  }

  private static Color mix(int first, int second, double share) {
    int[] levels = new int[3];
    for (int channel = 0; channel < 3; channel++) {
      int from = first >> 8 * channel & 0xff;
      levels[channel] = (int) Math.round(from + share * ((second >> 8 * channel & 0xff) - from));
    }
    return new Color(levels[2], levels[1], levels[0]);
  }

  void divider(int x, String label) {
    gc.setAlpha(90);
    gc.setBackground(PLATE);
    gc.fillRectangle(x - 2, 0, 4, height);
    gc.setAlpha(OPAQUE);
    gc.setBackground(INK);
    gc.fillRectangle(x - 1, 0, 2, height);
    int y = height / 2;
    gc.fillOval(x - 14, y - 14, 28, 28);
    gc.setBackground(PLATE);
    gc.fillOval(x - 12, y - 12, 24, 24);
    gc.setBackground(INK);
    gc.fillPolygon(new int[] {x - 8, y, x - 2, y - 5, x - 2, y + 5});
    gc.fillPolygon(new int[] {x + 8, y, x + 2, y - 5, x + 2, y + 5});
    int left = x - 8 - extent("New").x - 2 * PAD;
    if (left >= 0) {
      tag("New", left, MARGIN, PLATE, OPAQUE);
    }
    if (x + 8 + extent(label).x + 2 * PAD <= width) {
      tag(label, x + 8, MARGIN, PLATE, OPAQUE);
    }
  }

  /** Keeps labels off the pin that is to stand on a spot. */
  void reserve(Scope.Spot spot) {
    labels.take(head(spot));
  }

  private static Rectangle head(Scope.Spot spot) {
    return new Rectangle(
        spot.x() - HEAD - 2, spot.y() - PIN - HEAD - 2, 2 * HEAD + 4, PIN + HEAD + 2);
  }

  /**
   * Returns the box around its head and label. In a crowd, only a selected one is sure of a label.
   */
  Rectangle pin(Marker marker, Scope.Spot spot, boolean hidden) {
    int x = spot.x();
    int y = spot.y() - PIN;
    int alpha = hidden ? 150 : OPAQUE;
    gc.setAlpha(alpha);
    gc.setBackground(PLATE);
    gc.fillPolygon(new int[] {x, spot.y() + 2, x - HEAD, y + 3, x + HEAD, y + 3});
    gc.fillOval(x - HEAD - 1, y - HEAD - 1, 2 * HEAD + 2, 2 * HEAD + 2);
    gc.setBackground(marker.selected() ? SELECTED : MARKER);
    gc.fillPolygon(new int[] {x, spot.y() - 1, x - HEAD + 2, y + 3, x + HEAD - 2, y + 3});
    gc.fillOval(x - HEAD, y - HEAD, 2 * HEAD, 2 * HEAD);
    gc.setBackground(INK);
    gc.fillOval(x - 2, y - 2, 4, 4);
    gc.setAlpha(OPAQUE);
    Rectangle head = head(spot);
    if (marker.label().isEmpty()) {
      return head;
    }
    String label = fit(marker.label(), 12 * line);
    Color colour = marker.selected() ? SELECTED : PLATE;
    return labels
        .beside(head, y, extent(label).x + 2 * PAD, line + 4, marker.selected())
        .map(box -> head.union(tag(label, box.x, box.y, colour, alpha)))
        .orElse(head);
  }

  /** A disc on its position. Only a selected one is named, since a curve has many. */
  Rectangle handle(Marker marker, Scope.Spot spot, boolean hidden) {
    int alpha = hidden ? 170 : OPAQUE;
    gc.setAlpha(alpha);
    gc.setBackground(PLATE);
    gc.fillOval(spot.x() - HEAD - 1, spot.y() - HEAD - 1, 2 * HEAD + 2, 2 * HEAD + 2);
    gc.setBackground(INK);
    gc.fillOval(spot.x() - HEAD, spot.y() - HEAD, 2 * HEAD, 2 * HEAD);
    gc.setBackground(marker.selected() ? SELECTED : MARKER);
    gc.fillOval(spot.x() - HEAD + 2, spot.y() - HEAD + 2, 2 * HEAD - 4, 2 * HEAD - 4);
    gc.setAlpha(OPAQUE);
    if (marker.selected()) {
      String label = fit(marker.label(), 12 * line);
      int left = Math.min(spot.x() + 2 * HEAD, width - extent(label).x - 2 * PAD);
      tag(label, left, Math.max(0, spot.y() - 2 * HEAD - line), SELECTED, alpha);
    }
    int reach = HEAD + 3;
    return new Rectangle(spot.x() - reach, spot.y() - reach, 2 * reach, 2 * reach);
  }

  /** A line between two places in the picture, which run from 0 to 1 and may lie outside it. */
  void join(Vec3 from, Vec3 to) {
    for (int thickness : new int[] {3, 1}) {
      gc.setLineWidth(thickness);
      gc.setForeground(thickness == 1 ? MARKER : PLATE);
      gc.drawLine(
          (int) (from.x() * width),
          (int) (from.y() * height),
          (int) (to.x() * width),
          (int) (to.y() * height));
    }
  }

  /** In the top left corner, or the top right if the cursor is there. */
  void readout(Readout readout, Scope.Spot cursor, int top, int bottom) {
    int fitting = Math.max(0, (bottom - top - 2 * MARGIN - 2 * PAD) / line - 1);
    List<Readout.Row> rows = readout.rows().subList(0, Math.min(fitting, readout.rows().size()));
    int names = rows.stream().mapToInt(row -> extent(row.name()).x).max().orElse(0) + 12;
    // Wide enough for most values, so that it does not twitch as they change.
    int values = rows.stream().mapToInt(row -> extent(row.value()).x).max().orElse(0);
    int steps = 2 * line;
    int wanted = Math.max(names + values, Math.min(14 * line, extent(readout.title()).x));
    int inner = Math.min(width / 2 - 2 * MARGIN, (wanted + steps - 1) / steps * steps);
    Rectangle box =
        new Rectangle(MARGIN, top + MARGIN, inner + 2 * PAD, (rows.size() + 1) * line + 2 * PAD);
    if (cursor.x() < box.x + box.width + 30 && cursor.y() < box.y + box.height + 30) {
      box.x = width - MARGIN - box.width;
    }
    plate(box, PLATE, PLATE_ALPHA);
    int y = box.y + PAD;
    text(fit(readout.title(), inner), box.x + PAD, y, INK);
    for (Readout.Row row : rows) {
      y += line;
      text(row.name(), box.x + PAD, y, row.strong() ? MARKER : FAINT);
      text(fit(row.value(), inner - names), box.x + PAD + names, y, row.strong() ? MARKER : INK);
    }
  }

  /** The height of the wipe's labels, with their margin. */
  int labelsHeight() {
    return MARGIN + line + 4;
  }

  private Rectangle tag(String label, int x, int y, Color colour, int alpha) {
    Rectangle box = new Rectangle(x, y, extent(label).x + 2 * PAD, line + 4);
    plate(box, colour, alpha * PLATE_ALPHA / OPAQUE);
    gc.setAlpha(Math.min(OPAQUE, alpha + 90));
    text(label, x + PAD, y + 2, INK);
    gc.setAlpha(OPAQUE);
    return box;
  }

  private void plate(Rectangle box, Color colour, int alpha) {
    gc.setAlpha(alpha);
    gc.setBackground(colour);
    gc.fillRoundRectangle(box.x, box.y, box.width, box.height, 8, 8);
    gc.setAlpha(OPAQUE);
  }

  private void text(String text, int x, int y, Color colour) {
    gc.setForeground(colour);
    gc.drawText(text, x, y, SWT.DRAW_TRANSPARENT);
  }

  private Point extent(String text) {
    return gc.textExtent(text, SWT.DRAW_TRANSPARENT);
  }

  /** One line of at most a width, with its middle left out, since names differ at their ends. */
  private String fit(String text, int most) {
    String whole = text.replaceAll("\\s+", " ");
    int[] letters = whole.codePoints().toArray();
    String fitted = whole;
    for (int kept = Math.min(40, letters.length / 2); extent(fitted).x > most && kept > 0; kept--) {
      fitted =
          new String(letters, 0, kept) + "…" + new String(letters, letters.length - kept, kept);
    }
    return fitted;
  }
}
