package gargoyle.io.mesh;

import gargoyle.geometry.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to write separate triangles that have a reader of ours. */
enum Written {
  OBJ("obj"),
  PLY_TEXT("ply"),
  PLY_LITTLE("ply"),
  PLY_BIG("ply"),
  STL_TEXT("stl"),
  STL_BINARY("stl"),
  DXF_TEXT("dxf"),
  DXF_BINARY("dxf"),
  DAE("dae"),
  FBX_TEXT("fbx"),
  FBX_BINARY("fbx");

  private final String extension;

  Written(String extension) {
    this.extension = extension;
  }

  String extension() {
    return "." + extension;
  }

  /** Each three corners make a triangle. */
  byte[] bytes(List<Vec3> corners) {
    return switch (this) {
      case OBJ -> text("", corners, "v %s\nv %s\nv %s\nf -3 -2 -1\n", "");
      case PLY_TEXT -> textPly(corners);
      case PLY_LITTLE -> binaryPly(corners, "binary_little_endian", ByteOrder.LITTLE_ENDIAN);
      case PLY_BIG -> binaryPly(corners, "binary_big_endian", ByteOrder.BIG_ENDIAN);
      case STL_TEXT ->
          text(
              "solid\n",
              corners,
              "facet normal 0 0 0\n"
                  + "outer loop\n"
                  + "vertex %s\n"
                  + "vertex %s\n"
                  + "vertex %s\n"
                  + "endloop\n"
                  + "endfacet\n",
              "endsolid");
      case STL_BINARY -> binaryStl(corners);
      case DXF_TEXT -> dxf(corners).getBytes(StandardCharsets.US_ASCII);
      case DXF_BINARY -> CadText.binaryDxf(dxf(corners));
      case DAE -> dae(corners).getBytes(StandardCharsets.US_ASCII);
      case FBX_TEXT -> fbx(corners).getBytes(StandardCharsets.US_ASCII);
      case FBX_BINARY -> CadText.binaryFbx(numbers(corners).toArray());
    };
  }

  private static byte[] text(String head, List<Vec3> corners, String triangle, String tail) {
    StringBuilder text = new StringBuilder(head);
    List<String> points = corners.stream().map(p -> p.x() + " " + p.y() + " " + p.z()).toList();
    for (int at = 0; at < points.size(); at += 3) {
      text.append(triangle.formatted(points.get(at), points.get(at + 1), points.get(at + 2)));
    }
    return text.append(tail).toString().getBytes(StandardCharsets.US_ASCII);
  }

  private static String plyHeader(String format, int corners) {
    return "ply\nformat "
        + format
        + " 1.0\nelement vertex "
        + corners
        + "\nproperty double x\nproperty double y\nproperty double z\nelement face "
        + corners / 3
        + "\nproperty list uchar int vertex_indices\nend_header\n";
  }

  private static byte[] textPly(List<Vec3> corners) {
    StringBuilder faces = new StringBuilder();
    for (int at = 0; at < corners.size(); at += 3) {
      faces.append("3 " + at + " " + (at + 1) + " " + (at + 2) + "\n");
    }
    return text(plyHeader("ascii", corners.size()), corners, "%s\n%s\n%s\n", faces.toString());
  }

  private static byte[] binaryPly(List<Vec3> corners, String format, ByteOrder order) {
    byte[] header = plyHeader(format, corners.size()).getBytes(StandardCharsets.US_ASCII);
    ByteBuffer file = ByteBuffer.allocate(header.length + corners.size() / 3 * (72 + 13));
    file.order(order).put(header);
    corners.forEach(point -> file.putDouble(point.x()).putDouble(point.y()).putDouble(point.z()));
    for (int at = 0; at < corners.size(); at += 3) {
      file.put((byte) 3).putInt(at).putInt(at + 1).putInt(at + 2);
    }
    return file.array();
  }

  private static byte[] binaryStl(List<Vec3> corners) {
    ByteBuffer file = ByteBuffer.allocate(84 + corners.size() / 3 * 50);
    file.order(ByteOrder.LITTLE_ENDIAN).put("solid".getBytes(StandardCharsets.US_ASCII));
    file.putInt(80, corners.size() / 3);
    for (int at = 0; at < corners.size(); at++) {
      Vec3 point = corners.get(at);
      file.position(84 + at / 3 * 50 + 12 + at % 3 * 12);
      file.putFloat((float) point.x()).putFloat((float) point.y()).putFloat((float) point.z());
    }
    return file.array();
  }

  private static DoubleStream numbers(List<Vec3> corners) {
    return corners.stream().flatMapToDouble(p -> DoubleStream.of(p.x(), p.y(), p.z()));
  }

  private static String joined(Stream<?> values, String separator) {
    return values.map(Object::toString).collect(Collectors.joining(separator));
  }

  private static String dxf(List<Vec3> corners) {
    double[] xyz = numbers(corners).toArray();
    Stream<String> pairs =
        IntStream.range(0, xyz.length)
            .mapToObj(
                at ->
                    (at % 9 == 0 ? "0 3DFACE " : "")
                        + (10 + at % 3 * 10 + at / 3 % 3)
                        + " "
                        + xyz[at]);
    return CadText.dxf("", joined(pairs, " "));
  }

  private static String dae(List<Vec3> corners) {
    String indices = joined(IntStream.range(0, corners.size()).boxed(), " ");
    return CadText.dae(
        joined(numbers(corners).boxed(), " "),
        "<triangles><input semantic='VERTEX' offset='0'/><p>" + indices + "</p></triangles>",
        "",
        "<node><instance_geometry url='#g'/></node>");
  }

  private static String fbx(List<Vec3> corners) {
    IntStream indices = IntStream.range(0, corners.size()).map(at -> at % 3 == 2 ? ~at : at);
    return CadText.fbx(
        joined(numbers(corners).boxed(), ","), joined(indices.boxed(), ","), "", "", "");
  }
}
