package gargoyle.engine.store;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.PackedArrays;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Texture;
import gargoyle.geometry.Vec3;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A mesh with its colours and textures, without loss, so that results need no model file. */
public final class MeshCodec {

  private MeshCodec() {}

  public static void write(Mesh mesh, DataOutput out) throws IOException {
    writeVertices(mesh, out);
    writeMaterials(mesh.materials(), out);
    out.writeInt(mesh.parts().size());
    for (String part : mesh.parts()) {
      writeText(part, out);
    }
    int triangles = mesh.triangles();
    PackedArrays.write(out, ints(3 * triangles, i -> mesh.vertex(i / 3, i % 3)));
    PackedArrays.write(out, ints(triangles, mesh::part));
    PackedArrays.write(out, ints(triangles, mesh::material));
    float[] uvs = new float[mesh.hasUvs() ? 6 * triangles : 0];
    for (int corner = 0; corner < uvs.length / 2; corner++) {
      uvs[2 * corner] = mesh.u(corner / 3, corner % 3);
      uvs[2 * corner + 1] = mesh.v(corner / 3, corner % 3);
    }
    PackedArrays.write(out, uvs);
  }

  public static Mesh read(DataInput in) throws IOException {
    MeshBuilder builder = new MeshBuilder();
    readVertices(builder, in);
    List<SourceMaterial> materials = readMaterials(in);
    List<String> parts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      parts.add(readText(in));
    }
    int[] corners = PackedArrays.readInts(in);
    int[] partOf = PackedArrays.readInts(in);
    int[] materialOf = PackedArrays.readInts(in);
    float[] uvs = PackedArrays.readFloats(in);
    for (int t = 0; t < partOf.length; t++) {
      builder.part(parts.get(partOf[t])).material(materials.get(materialOf[t]));
      builder.triangle(corners[3 * t], corners[3 * t + 1], corners[3 * t + 2]);
      for (int corner = 0; corner < 3 && uvs.length > 0; corner++) {
        builder.uv(t, corner, uvs[6 * t + 2 * corner], uvs[6 * t + 2 * corner + 1]);
      }
    }
    return builder.build();
  }

  private static void writeVertices(Mesh mesh, DataOutput out) throws IOException {
    out.writeInt(mesh.vertices());
    out.writeBoolean(mesh.hasColours());
    for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
      mesh.position(vertex).write(out);
      if (mesh.hasColours()) {
        Vec3 colour = mesh.colour(vertex);
        out.writeFloat((float) colour.x());
        out.writeFloat((float) colour.y());
        out.writeFloat((float) colour.z());
      }
    }
  }

  private static void readVertices(MeshBuilder builder, DataInput in) throws IOException {
    int vertices = in.readInt();
    boolean coloured = in.readBoolean();
    for (int vertex = 0; vertex < vertices; vertex++) {
      builder.vertex(Vec3.read(in));
      if (coloured) {
        builder.colour(vertex, new Vec3(in.readFloat(), in.readFloat(), in.readFloat()));
      }
    }
  }

  private static void writeMaterials(List<SourceMaterial> materials, DataOutput out)
      throws IOException {
    List<Texture> textures =
        materials.stream().flatMap(material -> material.texture().stream()).distinct().toList();
    out.writeInt(textures.size());
    for (Texture texture : textures) {
      int width = texture.width();
      out.writeInt(width);
      out.writeInt(texture.height());
      PackedArrays.write(
          out, ints(width * texture.height(), i -> texture.pixel(i % width, i / width)));
    }
    out.writeInt(materials.size());
    for (SourceMaterial material : materials) {
      writeText(material.name(), out);
      material.colour().write(out);
      out.writeInt(material.texture().map(textures::indexOf).orElse(-1));
    }
  }

  private static List<SourceMaterial> readMaterials(DataInput in) throws IOException {
    List<Texture> textures = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      textures.add(new Texture(in.readInt(), in.readInt(), PackedArrays.readInts(in)));
    }
    List<SourceMaterial> materials = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      materials.add(
          new SourceMaterial(
              readText(in),
              Vec3.read(in),
              Optional.of(in.readInt()).filter(index -> index >= 0).map(textures::get)));
    }
    return materials;
  }

  private static int[] ints(int count, IntUnaryOperator value) {
    return IntStream.range(0, count).map(value).toArray();
  }

  /** Unlike {@link DataOutput#writeUTF}, for a name of any length. */
  private static void writeText(String text, DataOutput out) throws IOException {
    out.writeInt(text.length());
    out.writeChars(text);
  }

  private static String readText(DataInput in) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int left = in.readInt(); left > 0; left--) {
      text.append(in.readChar());
    }
    return text.toString();
  }
}
