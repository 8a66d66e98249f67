package gargoyle.io.mesh;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Wavefront OBJ. One pass reads vertices and material libraries and a second reads faces, so a face
 * may come before what it uses.
 */
final class ObjReader {

  /** Statements of the format that say nothing about a polygon's shape or colour. */
  private static final Set<String> IGNORED =
      Set.of(
          ("vp s mg usemap maplib bevel c_interp d_interp lod shadow_obj trace_obj ctech stech"
                  + " cstype deg bmat step curv curv2 parm trim hole scrv sp end con")
              .split(" "));

  /** MeshLab and others count the faces in a comment at the top. */
  private static final Pattern STATED_FACES = Pattern.compile("(?im)^# *faces: *(\\d{1,12}) *$");

  private static final int HEADER_BYTES = 500;

  private final Sources sources;
  private final byte[] text;
  private final Faces faces;
  private final MtlLibrary library;
  private final BitSet used = new BitSet();
  private Words words;
  private float[] uvs = new float[64];
  private int uvCount;
  private int verticesPassed;
  private int uvsPassed;
  private int verticesAtLastFace;

  /** The first of the vertices that no face separates from the last one. */
  private int lastRun;

  private String object = "";
  private String group = "";
  private Finish finish = Finish.NONE;
  private boolean readsLibraries = true;
  private boolean hasFreeForms;
  private boolean hasUnknownStatements;

  ObjReader(Sources sources) {
    this(sources, Encodings.narrow(sources.read(sources.model())));
  }

  ObjReader(Sources sources, byte[] text) {
    this.sources = sources;
    this.text = text;
    words = new Words(sources.model(), text);
    faces = new Faces(sources, () -> words.place());
    library = new MtlLibrary(sources);
  }

  /** Materials then have their names and nothing else, and no other file is opened. */
  ObjReader withoutLibraries() {
    readsLibraries = false;
    return this;
  }

  Mesh read() {
    for (; words.nextAnywhere(); words.skipLine()) {
      sources.checkCancelled();
      readDefinition();
    }
    if (readsLibraries) {
      library.complete();
    }
    words = new Words(sources.model(), text);
    boolean endsInGeometry = false;
    for (; words.nextAnywhere(); words.skipLine()) {
      endsInGeometry = words.is("f") || words.is("v") || words.is("vt") || words.is("vn");
      readElement();
    }
    if (hasFreeForms) {
      String remedy = "Export them as a polygon mesh.";
      if (faces.mesh().triangles() == 0) {
        throw sources.error("", "The file holds only NURBS surfaces.", remedy);
      }
      sources.warn("Its NURBS surfaces are left out. " + remedy);
    }
    Mesh mesh = faces.build();
    if (endsInGeometry && words.endsInMidLine()) {
      judgeOpenEnd(mesh.vertices());
    } else {
      judgeClosedEnd(mesh.vertices());
    }
    return mesh;
  }

  /**
   * OBJ has no counts and no end mark, and whole files may lack the last line end too. What gives a
   * cut away is vertices still waiting for their faces.
   */
  private void judgeOpenEnd(int vertices) {
    int waiting = vertices - used.cardinality();
    if (!used.get(vertices - 1) || waiting > vertices / 20) {
      throw words.error(
          "The file is cut off: it stops within a line, with " + waiting + " vertices in no face.",
          Sources.COPY_AGAIN + " If it is whole, end its last line with a line break.");
    }
    sources.warn("The last line has no line end. Check that the file is not cut off.");
  }

  /**
   * A cut between two lines leaves vertices of the last object without their faces, or fewer faces
   * than the header says. Whole files can have either too, so this only warns.
   */
  private void judgeClosedEnd(int vertices) {
    int last = vertices - lastRun;
    int waiting = last - used.get(lastRun, vertices).cardinality();
    Matcher stated =
        STATED_FACES.matcher(Encodings.decode(text, 0, Math.min(text.length, HEADER_BYTES)));
    String advice = " Check that the file is not cut off.";
    if (stated.find() && Long.parseLong(stated.group(1)) > faces.mesh().triangles()) {
      sources.warn("Its header says " + stated.group(1) + " faces, and it has fewer." + advice);
    } else if (!used.get(vertices - 1) || waiting > last / 20) {
      sources.warn("Of its last " + last + " vertices, " + waiting + " are in no face." + advice);
    }
  }

  private void readDefinition() {
    if (words.is("v")) {
      readVertex();
    } else if (words.is("vt")) {
      if (2 * uvCount == uvs.length) {
        uvs = Arrays.copyOf(uvs, 4 * uvCount);
      }
      uvs[2 * uvCount] = words.next() ? (float) words.value() : 0;
      uvs[2 * uvCount + 1] = words.next() ? (float) words.value() : 0;
      uvCount++;
    } else if (words.is("mtllib") && readsLibraries) {
      library.load(words.rest());
    }
  }

  /** A fourth number is a weight, which only curves use. Three more are a colour. */
  private void readVertex() {
    int vertex = faces.vertex(new Vec3(words.nextNumber(), words.nextNumber(), words.nextNumber()));
    double red = words.next() ? words.value() : 0;
    double green = words.next() ? words.value() : 0;
    if (words.next()) {
      double blue = words.value();
      double full = Math.max(red, Math.max(green, blue)) >= 2 ? 255 : 1;
      faces.mesh().colour(vertex, Faces.fromSrgb(red / full, green / full, blue / full));
    }
  }

  private void readElement() {
    if (words.is("f") || words.is("fo")) {
      readFace();
    } else if (words.is("v") || words.is("vt") || words.is("vn")) {
      lastRun = words.is("v") ? verticesAtLastFace : lastRun;
      verticesPassed += words.is("v") ? 1 : 0;
      uvsPassed += words.is("vt") ? 1 : 0;
    } else if (words.is("o")) {
      object = words.rest();
      namePart();
    } else if (words.is("g")) {
      group = words.rest();
      namePart();
    } else if (words.is("usemtl")) {
      finish = library.finish(words.rest());
      faces.mesh().material(finish.material());
    } else if (words.is("l") || words.is("p")) {
      while (words.next()) {
        used.set(vertexIndex());
      }
    } else if (words.is("surf")) {
      hasFreeForms = true;
    } else if (!words.is("mtllib") && !IGNORED.contains(words.word())) {
      passUnknown();
    }
  }

  private void passUnknown() {
    if (words.word().indexOf(0) >= 0) {
      throw words.error("The file is not text here, as an OBJ model must be.", Sources.COPY_AGAIN);
    }
    if (!hasUnknownStatements) {
      sources.warn(
          words.place() + ": " + words.quoted() + " is no OBJ statement. Such lines are skipped.");
    }
    hasUnknownStatements = true;
  }

  private void namePart() {
    if (object.isEmpty() || group.equals(object)) {
      faces.mesh().part(group);
    } else {
      faces.mesh().part(group.isEmpty() || group.equals("default") ? object : object + "/" + group);
    }
  }

  private void readFace() {
    verticesAtLastFace = verticesPassed;
    int corners = 0;
    int firstForm = 0;
    int lastForm = 0;
    for (; words.next(); corners++) {
      int vertex = vertexIndex();
      used.set(vertex);
      faces.corner(vertex);
      if (words.hasField(1)) {
        readCornerUv();
      }
      lastForm = (words.hasField(1) ? 1 : 0) + (words.hasField(2) ? 2 : 0);
      firstForm = corners == 0 ? lastForm : firstForm;
    }
    if (words.isAtEnd() && (corners < 3 || lastForm != firstForm)) {
      throw words.cutOff();
    }
    if (corners < 3) {
      sources.warn("Faces with fewer than three corners are left out.");
    }
    faces.close();
  }

  private int vertexIndex() {
    double number = words.field(0);
    double index = number < 0 ? verticesPassed + number : number - 1;
    int count = faces.mesh().vertices();
    if (index >= 0 && index < count) {
      return (int) index;
    }
    if (words.isAtEnd() && Double.isNaN(number)) {
      throw words.cutOff();
    }
    throw words.error(
        words.quoted() + " names no vertex: the file has " + count + ", counted from 1.",
        Sources.EXPORT_AGAIN);
  }

  private void readCornerUv() {
    double number = words.field(1);
    double index = number < 0 ? uvsPassed + number : number - 1;
    if (index >= 0 && index < uvCount) {
      faces.uv(finish.u(uvs[2 * (int) index]), finish.v(uvs[2 * (int) index + 1]));
    } else if (number != 0) {
      sources.warn("Some faces name texture coordinates that the file lacks, and get none.");
    }
  }
}
