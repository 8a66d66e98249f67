package gargoyle.cartoon.internal;

import gargoyle.api.Colour;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The stored form of a frame. The pattern is drawn again from its seed and its travel. */
final class WaterCodec {
  private WaterCodec() {}

  static void write(Water water, DataOutput out) throws IOException {
    write(water.style(), out);
    Ribbon ribbon = water.ribbon();
    for (int step = 0; step <= ribbon.steps(); step++) {
      ribbon.at(step, 0).write(out);
      ribbon.at(step, 1).write(out);
    }
    ribbon.depth().write(out);
    out.writeLong(water.seed());
    out.writeDouble(water.travel());
    Palette palette = water.palette();
    out.writeDouble(palette.time());
    for (Colour colour : List.of(palette.water(), palette.light(), palette.deep(), palette.cap())) {
      out.writeInt(Argb.of(colour));
    }
    water.range().min().write(out);
    water.range().max().write(out);
    out.writeInt(water.drops().size());
    for (Drop drop : water.drops()) {
      drop.centre().write(out);
      out.writeDouble(drop.radius());
      drop.tail().write(out);
      out.writeBoolean(drop.white());
    }
  }

  static Water read(DataInput in) throws IOException {
    Style style = style(in);
    Vec3[] left = new Vec3[style.points() + 1];
    Vec3[] right = new Vec3[left.length];
    for (int step = 0; step < left.length; step++) {
      left[step] = Vec3.read(in);
      right[step] = Vec3.read(in);
    }
    Ribbon ribbon = new Ribbon(left, right, Vec3.read(in));
    long seed = in.readLong();
    double travel = in.readDouble();
    Palette palette = new Palette(in.readDouble(), colour(in), colour(in), colour(in), colour(in));
    Bounds range = new Bounds(Vec3.read(in), Vec3.read(in));
    List<Drop> drops = new ArrayList<>();
    for (int count = in.readInt(); count > 0; count--) {
      drops.add(new Drop(Vec3.read(in), in.readDouble(), Vec3.read(in), in.readBoolean()));
    }
    return new Water(ribbon, style, seed, travel, palette, drops, range);
  }

  private static void write(Style style, DataOutput out) throws IOException {
    out.writeInt(style.points());
    out.writeInt(style.wavelength());
    out.writeInt(style.shapePoints());
    out.writeDouble(style.u1());
    out.writeDouble(style.u2());
    out.writeDouble(style.waviness());
    out.writeDouble(style.bow());
    out.writeUTF(style.caps().name());
    out.writeInt(style.foam());
    out.writeDouble(style.foamSize());
    out.writeInt(style.strokes());
    out.writeDouble(style.lineWidth());
    out.writeUTF(style.colouring().name());
  }

  private static Style style(DataInput in) throws IOException {
    return new Style(
        in.readInt(),
        in.readInt(),
        in.readInt(),
        in.readDouble(),
        in.readDouble(),
        in.readDouble(),
        in.readDouble(),
        Cartoon.Caps.valueOf(in.readUTF()),
        in.readInt(),
        in.readDouble(),
        in.readInt(),
        in.readDouble(),
        Cartoon.Colouring.valueOf(in.readUTF()));
  }

  private static Colour colour(DataInput in) throws IOException {
    return Argb.colour(in.readInt());
  }
}
