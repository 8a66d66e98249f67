package gargoyle.io.mesh;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.Deflater;

/** Writes small DXF, COLLADA and FBX files. */
final class CadText {
  private CadText() {}

  /** A drawing in metres. Its parts are group codes and values, with spaces between them. */
  static String dxf(String blocks, String entities) {
    return ("0 SECTION 2 HEADER 9 $INSUNITS 70 6 0 ENDSEC 0 SECTION 2 BLOCKS " + blocks)
        .concat(" 0 ENDSEC 0 SECTION 2 ENTITIES " + entities + " 0 ENDSEC 0 EOF ")
        .replaceAll("\\s+", "\n");
  }

  /** The same pairs as a binary DXF holds them. */
  static byte[] binaryDxf(String text) {
    ByteBuffer file = little(8 * text.length());
    file.put(ascii("AutoCAD Binary DXF\r\n\u001a\0"));
    String[] lines = text.split("\n");
    for (int at = 0; at < lines.length; at += 2) {
      short code = Short.parseShort(lines[at]);
      file.putShort(code);
      if (code < 10) {
        file.put(ascii(lines[at + 1] + "\0"));
      } else if (code < 60) {
        file.putDouble(Double.parseDouble(lines[at + 1]));
      } else {
        file.putShort(Short.parseShort(lines[at + 1]));
      }
    }
    return Arrays.copyOf(file.array(), file.position());
  }

  /** A model in metres with Z up, whose one geometry has the id g. */
  static String dae(String positions, String primitives, String libraries, String nodes) {
    return """
    <?xml version="1.0"?>
    <COLLADA><asset><up_axis>Z_UP</up_axis></asset>
    <library_geometries><geometry id="g"><mesh>
    <source id="p"><float_array id="a">%s</float_array>
    <technique_common><accessor source="#a" stride="3"/></technique_common></source>
    <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
    %s</mesh></geometry></library_geometries>%s
    <library_visual_scenes><visual_scene id="s">%s</visual_scene></library_visual_scenes>
    </COLLADA>\
    """
        .formatted(positions, primitives, libraries, nodes);
  }

  /** A model whose geometry has the id 1, and belongs to the model 2. */
  static String fbx(
      String positions, String corners, String properties, String more, String links) {
    return """
    ; FBX 7.4.0 project file
    Objects:  {
      Geometry: 1, "Geometry::", "Mesh" {
        Vertices: *0 { a: %s }
        PolygonVertexIndex: *0 { a: %s }
        LayerElementMaterial: 0 {
          MappingInformationType: "ByPolygon"
          Materials: *2 { a: 1,0 }
        }
      }
      Model: 2, "Model::wall", "Mesh" { Properties70:  { %s } }
      %s
    }
    Connections:  {
      C: "OO",2,0
      C: "OO",1,2
      %s
    }\
    """
        .formatted(positions, corners, properties, more, links);
  }

  /** Separate triangles as binary FBX, with their arrays compressed. */
  static byte[] binaryFbx(double[] positions) {
    ByteBuffer xyz = little(8 * positions.length);
    xyz.asDoubleBuffer().put(positions);
    ByteBuffer corners = little(4 * positions.length / 3);
    IntStream.range(0, positions.length / 3).forEach(at -> corners.putInt(at % 3 == 2 ? ~at : at));
    ByteBuffer file = little(1000 + 16 * positions.length);
    file.put(ascii("Kaydara FBX Binary  \0\u001a\0")).putInt(7400);
    Runnable nothing = () -> {};
    Runnable arrays =
        () -> {
          record(file, "Vertices", nothing, array('d', positions.length, xyz));
          record(file, "PolygonVertexIndex", nothing, array('i', positions.length / 3, corners));
        };
    Runnable objects =
        () -> {
          record(file, "Geometry", arrays, id(1), text("\0\u0001Geometry"), text("Mesh"));
          record(file, "Model", nothing, id(2), text("wall\0\u0001Model"), text("Mesh"));
        };
    Runnable connections =
        () -> {
          record(file, "C", nothing, text("OO"), id(2), id(0));
          record(file, "C", nothing, text("OO"), id(1), id(2));
        };
    record(file, "Objects", objects, new byte[0][]);
    record(file, "Connections", connections, new byte[0][]);
    return Arrays.copyOf(file.array(), file.position() + 13);
  }

  private static void record(ByteBuffer file, String name, Runnable children, byte[]... values) {
    int start = file.position();
    file.putInt(0).putInt(values.length);
    file.putInt(Arrays.stream(values).mapToInt(value -> value.length).sum());
    file.put((byte) name.length()).put(ascii(name));
    Arrays.stream(values).forEach(file::put);
    children.run();
    file.put(new byte[13]);
    file.putInt(start, file.position());
  }

  private static byte[] array(char type, int count, ByteBuffer plain) {
    Deflater deflater = new Deflater();
    deflater.setInput(plain.array());
    deflater.finish();
    byte[] packed = new byte[plain.capacity() + 64];
    int length = deflater.deflate(packed);
    deflater.end();
    ByteBuffer value = little(13 + length).put((byte) type).putInt(count).putInt(1);
    return value.putInt(length).put(packed, 0, length).array();
  }

  private static byte[] id(long id) {
    return little(9).put((byte) 'L').putLong(id).array();
  }

  private static byte[] text(String text) {
    return little(5 + text.length()).put((byte) 'S').putInt(text.length()).put(ascii(text)).array();
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  private static ByteBuffer little(int length) {
    return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
  }
}
