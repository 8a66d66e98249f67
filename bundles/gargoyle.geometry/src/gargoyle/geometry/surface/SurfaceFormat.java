package gargoyle.geometry.surface;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.PackedArrays;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import java.io.BufferedOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * The stored form of a surface. It holds results and no recipe, so that stored layers keep their
 * places however the charting changes.
 */
final class SurfaceFormat {

  private static final int MAGIC = 0x47535246;
  private static final int VERSION = 1;

  private SurfaceFormat() {}

  static void write(Surface surface, OutputStream stream, Workers workers) throws IOException {
    DataOutputStream out = new DataOutputStream(new BufferedOutputStream(stream));
    out.writeInt(MAGIC);
    out.writeInt(VERSION);
    out.writeInt(surface.mesh().triangles());
    out.writeDouble(surface.texelSize());
    write(surface.skin(), out, workers);
    write(surface.atlas(), out, workers);
    write(surface.arrays(), out, workers);
    out.flush();
  }

  private static void write(Skin skin, DataOutput out, Workers workers) throws IOException {
    Soup soup = skin.soup();
    soup.origin().write(out);
    out.writeDouble(soup.tolerance());
    PackedArrays.write(out, soup.positions(), workers);
    PackedArrays.write(out, soup.corners(), workers);
    PackedArrays.write(out, soup.sources(), workers);
    PackedArrays.write(out, skin.normals().indices(), workers);
    PackedArrays.write(out, skin.normals().vectors(), workers);
    PackedArrays.write(out, skin.chartOf(), workers);
    PackedArrays.write(out, skin.ranks(), workers);
  }

  private static void write(Atlas atlas, DataOutput out, Workers workers) throws IOException {
    out.writeInt(atlas.charts());
    for (int index = 0; index < atlas.charts(); index++) {
      Chart chart = atlas.chart(index);
      chart.u().write(out);
      chart.v().write(out);
      out.writeDouble(chart.startU());
      out.writeDouble(chart.startV());
      out.writeDouble(chart.cellU());
      out.writeDouble(chart.cellV());
      out.writeInt(chart.columns());
      out.writeInt(chart.rows());
      out.writeBoolean(chart.planar());
    }
    PackedArrays.write(out, atlas.corners(), workers);
    out.writeInt(atlas.width());
    out.writeInt(atlas.height());
    PackedArrays.write(out, atlas.pixels(), workers);
  }

  private static void write(Texels texels, DataOutput out, Workers workers) throws IOException {
    for (float[] values :
        List.of(
            texels.x(),
            texels.y(),
            texels.z(),
            texels.nx(),
            texels.ny(),
            texels.nz(),
            texels.areas())) {
      PackedArrays.write(out, values, workers);
    }
    PackedArrays.write(out, texels.sides(), workers);
    PackedArrays.write(out, texels.pixels(), workers);
    int[] links = new int[texels.sides().length];
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      int offset = direction;
      workers.forEach(
          links.length,
          texel -> links[texel] = texels.links()[Surface.DIRECTIONS * texel + offset]);
      PackedArrays.write(out, links, workers);
    }
  }

  static Surface read(InputStream stream, Mesh mesh) throws IOException {
    DataInput in = new DataInputStream(stream);
    if (in.readInt() != MAGIC) {
      throw new IOException("It is not a stored surface");
    }
    int version = in.readInt();
    if (version != VERSION) {
      throw new IOException("Its surface has format " + version + ", and only 1 is known");
    }
    if (in.readInt() != mesh.triangles()) {
      throw new IOException("Its surface belongs to another mesh");
    }
    double texelSize = in.readDouble();
    Skin skin = readSkin(in);

    return new Surface(
        mesh, skin, skin.soup().caster(() -> {}), readAtlas(in), readTexels(in), texelSize);
  }

  private static Skin readSkin(DataInput in) throws IOException {
    return new Skin(
        new Soup(
            Vec3.read(in),
            in.readDouble(),
            PackedArrays.readFloats(in),
            PackedArrays.readInts(in),
            PackedArrays.readInts(in)),
        new Normals(PackedArrays.readInts(in), PackedArrays.readFloats(in)),
        PackedArrays.readInts(in),
        PackedArrays.readInts(in));
  }

  private static Atlas readAtlas(DataInput in) throws IOException {
    List<Chart> charts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      charts.add(
          new Chart(
              Vec3.read(in),
              Vec3.read(in),
              in.readDouble(),
              in.readDouble(),
              in.readDouble(),
              in.readDouble(),
              in.readInt(),
              in.readInt(),
              in.readBoolean()));
    }
    return new Atlas(
        charts, PackedArrays.readInts(in), in.readInt(), in.readInt(), PackedArrays.readInts(in));
  }

  private static Texels readTexels(DataInput in) throws IOException {
    return new Texels(
        PackedArrays.readFloats(in),
        PackedArrays.readFloats(in),
        PackedArrays.readFloats(in),
        PackedArrays.readFloats(in),
        PackedArrays.readFloats(in),
        PackedArrays.readFloats(in),
        PackedArrays.readFloats(in),
        PackedArrays.readInts(in),
        PackedArrays.readInts(in),
        readLinks(in));
  }

  private static int[] readLinks(DataInput in) throws IOException {
    int[] links = new int[0];
    for (int direction = 0; direction < Surface.DIRECTIONS; direction++) {
      int[] one = PackedArrays.readInts(in);
      links = direction == 0 ? new int[Surface.DIRECTIONS * one.length] : links;
      for (int texel = 0; texel < one.length; texel++) {
        links[Surface.DIRECTIONS * texel + direction] = one[texel];
      }
    }
    return links;
  }
}
