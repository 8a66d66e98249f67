package gargoyle.io.mesh;

import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** What follows one group code 0 in a DXF file: the numbers and names that geometry needs. */
final class DxfEntity {
  static final int NAME = 2;
  static final int LAYER = 8;
  static final int POINT = 10;
  static final int FLAGS = 70;

  private static final int TEXT = 3;
  private static final int VARIABLE = 9;
  private static final int EXTRUSION = 210;
  private static final int TRUE_COLOUR = 420;
  private static final int INDEXED_COLOUR = 62;

  /** AutoCAD's colours 0 to 9, in sRGB. */
  private static final List<Integer> FIRST_COLOURS =
      List.of(
          0xffffff, 0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff, 0xffffff, 0x808080,
          0xc0c0c0);

  private final String type;
  private final String place;
  private String name = "";
  private String layer = "0";
  private int unit;
  private int[] codes = new int[16];
  private double[] values = new double[16];
  private int size;

  /** Reads from a code 0 up to the next. */
  DxfEntity(DxfTags tags) {
    type = tags.text().toUpperCase(Locale.ROOT);
    place = tags.place();
    String variable = "";
    while (tags.next()) {
      int code = tags.code();
      if (code == NAME && name.isEmpty()) {
        name = tags.text();
      } else if (code == LAYER) {
        layer = tags.text();
      } else if (code == VARIABLE) {
        variable = tags.text();
      } else if (code == FLAGS && variable.equalsIgnoreCase("$INSUNITS")) {
        unit = (int) tags.number();
      } else if (code == TEXT && variable.equalsIgnoreCase("$DWGCODEPAGE")) {
        tags.useCodePage();
      } else if (isNeeded(code)) {
        add(code, tags.number());
      }
    }
  }

  /** Other entities are not parsed, so that a fault in a note or a hatch costs nothing. */
  private boolean isNeeded(int code) {
    boolean numeric =
        code >= POINT && code < 100 || code >= EXTRUSION && code < 240 || code == TRUE_COLOUR;
    return switch (type) {
      case "3DFACE", "POLYLINE", "VERTEX", "MESH", "INSERT", "BLOCK", "LAYER" -> numeric;
      case "LINE", "LWPOLYLINE", "ARC", "CIRCLE", "SOLID", "TRACE" -> code == 39;
      default -> false;
    };
  }

  private void add(int code, double value) {
    if (size == codes.length) {
      codes = Arrays.copyOf(codes, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
    }
    codes[size] = code;
    values[size++] = value;
  }

  String type() {
    return type;
  }

  String place() {
    return place;
  }

  String name() {
    return name;
  }

  String layer() {
    return layer;
  }

  /** Of the header section: its {@code $INSUNITS}, or zero. */
  int unit() {
    return unit;
  }

  /** The first value with a code. */
  double number(int code, double byDefault) {
    for (int at = 0; at < size; at++) {
      if (codes[at] == code) {
        return values[at];
      }
    }
    return byDefault;
  }

  int whole(int code) {
    return (int) number(code, 0);
  }

  /** The values with a code that follow the first with another. */
  double[] after(int mark, int code) {
    int first = 0;
    while (first < size && codes[first] != mark) {
      first++;
    }
    return IntStream.range(first, size)
        .filter(at -> codes[at] == code)
        .mapToDouble(at -> values[at])
        .toArray();
  }

  Vec3 point(int code) {
    return new Vec3(number(code, 0), number(code + 10, 0), number(code + 20, 0));
  }

  /** From the entity's own plane to the drawing, by the reference's arbitrary axis algorithm. */
  Transform plane() {
    Vec3 z = point(EXTRUSION).length() > 0 ? point(EXTRUSION).unit() : Vec3.UP;
    boolean nearZ = Math.abs(z.x()) < 1.0 / 64 && Math.abs(z.y()) < 1.0 / 64;
    Vec3 x = (nearZ ? new Vec3(0, 1, 0) : Vec3.UP).cross(z).unit();
    return new Transform(x, z.cross(x), z, Vec3.ZERO);
  }

  /** Of a layer: whether it is frozen or switched off. */
  boolean isHidden() {
    return (whole(FLAGS) & 1) != 0 || whole(INDEXED_COLOUR) < 0;
  }

  /** Its own colour in sRGB, unless it takes that of its layer or block. */
  Optional<Integer> colour() {
    if (number(TRUE_COLOUR, -1) >= 0) {
      return Optional.of(whole(TRUE_COLOUR));
    }
    // A layer that is switched off has a negative index.
    int index = Math.abs(whole(INDEXED_COLOUR));
    return index > 0 && index < 256 ? Optional.of(indexed(index)) : Optional.empty();
  }

  /** Indices 10 to 249 are 24 hues in five shades, each full and pale. Greys follow. */
  private static int indexed(int index) {
    if (index < FIRST_COLOURS.size()) {
      return FIRST_COLOURS.get(index);
    }
    return index >= 250
        ? Color.HSBtoRGB(0, 0, 0.2f + 0.16f * (index - 250))
        : Color.HSBtoRGB(
            (index / 10 - 1) / 24f, index % 2 == 0 ? 1 : 0.5f, 1 - 0.175f * (index % 10 / 2));
  }
}
