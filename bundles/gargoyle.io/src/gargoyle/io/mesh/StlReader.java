package gargoyle.io.mesh;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** STL, as text or binary. Stated normals are ignored: the order of the corners gives the front. */
final class StlReader {

  private static final int HEADER_BYTES = 84;
  private static final int FACET_BYTES = 50;
  private static final int NORMAL_BYTES = 12;

  private final Sources sources;

  StlReader(Sources sources) {
    this.sources = sources;
  }

  /** Binary files often begin with "solid" too, so the length and the zero bytes decide. */
  Mesh read() {
    byte[] bytes = sources.read(sources.model());
    ByteBuffer binary = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    long claimed =
        bytes.length < HEADER_BYTES ? -1 : Integer.toUnsignedLong(binary.getInt(HEADER_BYTES - 4));
    if (bytes.length != HEADER_BYTES + FACET_BYTES * claimed) {
      byte[] text = Encodings.narrow(bytes);
      if (startsAsText(text)) {
        return readText(new Words(sources.model(), text));
      }
    }
    return readBinary(binary, claimed);
  }

  private static boolean startsAsText(byte[] text) {
    int length = Math.min(text.length, HEADER_BYTES + FACET_BYTES);
    String head = new String(text, 0, length, StandardCharsets.ISO_8859_1);
    return head.indexOf(0) < 0 || head.contains("facet normal");
  }

  private Mesh readBinary(ByteBuffer bytes, long claimed) {
    int held = (bytes.limit() - HEADER_BYTES) / FACET_BYTES;
    if (claimed < 0 || claimed > held) {
      throw sources.error(
          "byte " + bytes.limit(),
          claimed < 0
              ? "The file is cut off within its header."
              : "The file is cut off: its header promises "
                  + claimed
                  + " triangles, and it holds "
                  + held
                  + ".",
          Sources.COPY_AGAIN);
    }
    // A program that streams its output cannot go back to fill in the count.
    long facets = claimed == 0 ? held : claimed;
    if (facets < held) {
      sources.warn("Data after the " + facets + " triangles that the header promises is ignored.");
    }
    Faces faces = new Faces(sources, () -> "byte " + bytes.position());
    if (facets > Faces.MAX_TRIANGLES) {
      throw faces.tooLarge();
    }
    faces.requireMemory(facets, 3 * facets);
    for (int facet = 0; facet < facets; facet++) {
      bytes.position(HEADER_BYTES + FACET_BYTES * facet + NORMAL_BYTES);
      for (int corner = 0; corner < 3; corner++) {
        faces.corner(faces.vertex(new Vec3(bytes.getFloat(), bytes.getFloat(), bytes.getFloat())));
      }
      faces.close();
    }
    Mesh mesh = faces.build();
    Faces.warnOfRounding(sources, mesh, mesh.bounds().centre().length());
    return mesh;
  }

  private Mesh readText(Words words) {
    Faces faces = new Faces(sources, words::place);
    boolean inSolid = false;
    while (words.nextAnywhere()) {
      if (words.is("solid")) {
        faces.mesh().part(words.rest());
        inSolid = true;
      } else if (words.is("facet")) {
        readFacet(words, faces);
        inSolid = true;
      } else if (words.is("endsolid") || words.is("end")) {
        words.skipLine();
        inSolid = false;
      } else if (words.is("color")) {
        words.skipLine();
      } else if (words.isAtEnd()) {
        throw words.cutOff();
      } else {
        throw words.error(words.quoted() + " is no STL keyword.", Sources.EXPORT_AGAIN);
      }
    }
    if (inSolid) {
      throw words.error("The file is cut off before \"endsolid\".", Sources.COPY_AGAIN);
    }
    return faces.build();
  }

  private static void readFacet(Words words, Faces faces) {
    int corners = 0;
    while (!words.is("endfacet")) {
      if (!words.nextAnywhere()) {
        throw words.cutOff();
      }
      if (words.is("vertex")) {
        faces.corner(
            faces.vertex(new Vec3(words.nextNumber(), words.nextNumber(), words.nextNumber())));
        corners++;
      } else if (words.is("facet")) {
        throw words.error("The facet before this one has no \"endfacet\".", Sources.EXPORT_AGAIN);
      }
    }
    if (corners < 3) {
      throw words.error("A facet has only " + corners + " vertices.", Sources.EXPORT_AGAIN);
    }
    faces.close();
  }
}
