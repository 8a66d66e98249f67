package gargoyle.render.internal;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.render.Picture;
import gargoyle.geometry.Srgb;
import gargoyle.geometry.Vec3;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;

/** The strip under a false-colour picture: the layer's name and unit, a bar and its values. */
final class Legend {

  private Legend() {}

  /** The rows at the bottom of a picture that the legend takes. */
  static int height(Picture picture) {
    return Math.min(picture.height() / 2, 5 * textSize(picture));
  }

  private static int textSize(Picture picture) {
    return Math.max(9, Math.min(picture.width(), picture.height()) / 44);
  }

  static void draw(LayerKey key, Scale scale, Picture picture) {
    int height = height(picture);
    if (height == 0) {
      return;
    }
    BufferedImage strip = new BufferedImage(picture.width(), height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = strip.createGraphics();
    try {
      pen.setColor(Color.WHITE);
      pen.fillRect(0, 0, picture.width(), height);
      draw(key, scale, pen, picture.width(), textSize(picture));
    } finally {
      pen.dispose();
    }
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < picture.width(); x++) {
        picture.set(x, picture.height() - height + y, strip.getRGB(x, y));
      }
    }
  }

  private static void draw(LayerKey key, Scale scale, Graphics2D pen, int width, int size) {
    int length = Math.min(width - 2 * size, 36 * size);
    int left = (width - length) / 2;
    for (int x = 0; x < length; x++) {
      Vec3 colour = scale.colour((x + 0.5) / length);
      pen.setColor(new Color(Srgb.pack(colour.x(), colour.y(), colour.z())));
      pen.fillRect(left + x, 2 * size, 1, size);
    }
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, size));
    pen.setColor(Color.DARK_GRAY);
    pen.drawRect(left, 2 * size, length, size);
    pen.drawString(
        key.unit().isEmpty() ? key.id() : key.id() + " (" + key.unit() + ")", left, 3 * size / 2);
    int free = width;
    for (int tick = scale.ticks().size() - 1; tick >= 0; tick--) {
      double value = scale.ticks().get(tick);
      int x = left + (int) Math.round(length * scale.share(value));
      int wide = pen.getFontMetrics().stringWidth(scale.label(value));
      int start = Math.max(2, Math.min(width - wide - 2, x - wide / 2));
      pen.drawLine(x, 3 * size, x, 3 * size + size / 4);
      if (start + wide < free) {
        pen.drawString(scale.label(value), start, 4 * size + size / 3);
        free = start - size / 2;
      }
    }
  }
}
