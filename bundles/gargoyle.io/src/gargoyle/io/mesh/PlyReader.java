package gargoyle.io.mesh;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Vec3;
import gargoyle.io.mesh.PlyHeader.Element;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Stanford PLY, with polygons or triangle strips, vertex colours and textures. */
final class PlyReader {

  private static final int STRIP_END = -1;

  private final Sources sources;
  private final byte[] file;
  private final Faces faces;
  private final List<SourceMaterial> materials = new ArrayList<>();
  private PlyBody body;
  private boolean isSingle;
  private float[] uvs = new float[0];

  PlyReader(Sources sources) {
    this.sources = sources;
    file = Encodings.narrow(sources.read(sources.model()));
    body = new PlyBody(sources, file);
    faces = new Faces(sources, () -> body.place());
  }

  /** Elements may come in any order, so the vertices are fetched in a pass of their own. */
  Mesh read() {
    List<Element> elements = body.header().elements();
    for (Element element : elements) {
      if (element.name().equals("vertex")) {
        readVertices(element);
        break;
      }
      body.skip(element);
    }
    loadTextures();
    body = new PlyBody(sources, file);
    for (Element element : elements) {
      switch (element.count() == 0 ? "" : element.name()) {
        case "face" -> readFaces(element);
        case "tristrips" -> readStrips(element);
        default -> body.skip(element);
      }
    }
    body.requireEnd();
    Mesh mesh = faces.build();
    if (isSingle) {
      Faces.warnOfRounding(sources, mesh, mesh.bounds().centre().length());
    }
    return mesh;
  }

  private void loadTextures() {
    Textures textures = new Textures(sources);
    for (String name : body.header().textures()) {
      materials.add(
          new SourceMaterial(
              name, SourceMaterial.NONE.colour(), textures.load(sources.model(), name)));
    }
    if (!materials.isEmpty()) {
      faces.mesh().material(materials.get(0));
    }
  }

  private void readVertices(Element element) {
    int x = required(element, false, "x");
    int y = required(element, false, "y");
    int z = required(element, false, "z");
    int red = element.column(false, "red", "diffuse_red", "r");
    int green = element.column(false, "green", "diffuse_green", "g");
    int blue = element.column(false, "blue", "diffuse_blue", "b");
    int u = element.column(false, "s", "u", "texture_u", "texture_s");
    int v = element.column(false, "t", "v", "texture_v", "texture_t");
    isSingle =
        body.header().order().isPresent()
            && element.properties().get(x).type() == PlyHeader.Type.FLOAT;
    if (element.count() > Faces.MAX_VERTICES) {
      throw faces.tooLarge();
    }
    uvs = new float[u >= 0 && v >= 0 ? 2 * (int) element.count() : 0];
    for (int vertex = 0; vertex < element.count(); vertex++) {
      body.nextRow(element);
      faces.vertex(new Vec3(body.value(x, 0), body.value(y, 0), body.value(z, 0)));
      if (red >= 0 && green >= 0 && blue >= 0) {
        Vec3 colour =
            Faces.fromSrgb(channel(element, red), channel(element, green), channel(element, blue));
        faces.mesh().colour(vertex, colour);
      }
      if (uvs.length > 0) {
        uvs[2 * vertex] = (float) body.value(u, 0);
        uvs[2 * vertex + 1] = (float) body.value(v, 0);
      }
    }
  }

  private double channel(Element element, int column) {
    return body.value(column, 0) / element.properties().get(column).type().full();
  }

  private void readFaces(Element element) {
    int indices = required(element, true, "vertex_indices", "vertex_index");
    int cornerUvs = element.column(true, "texcoord");
    int texture = element.column(false, "texnumber");
    for (long face = 0; face < element.count(); face++) {
      body.nextRow(element);
      double number = texture < 0 ? -1 : body.value(texture, 0);
      if (number >= 0 && number < materials.size()) {
        faces.mesh().material(materials.get((int) number));
      }
      for (int corner = 0; corner < body.length(indices); corner++) {
        corner(body.value(indices, corner));
        if (cornerUvs >= 0 && 2 * corner + 1 < body.length(cornerUvs)) {
          faces.uv(body.value(cornerUvs, 2 * corner), body.value(cornerUvs, 2 * corner + 1));
        }
      }
      faces.close();
    }
  }

  private void readStrips(Element element) {
    int indices = required(element, true, "vertex_indices", "vertex_index");
    for (long strip = 0; strip < element.count(); strip++) {
      body.nextRow(element);
      int start = 0;
      for (int item = 0; item < body.length(indices); item++) {
        if (body.value(indices, item) == STRIP_END) {
          start = item + 1;
        } else if (item - start >= 2) {
          // Every second triangle of a strip is listed the other way round.
          int odd = (item - start) % 2;
          stripTriangle(
              body.value(indices, item - 2 + odd),
              body.value(indices, item - 1 - odd),
              body.value(indices, item));
        }
      }
    }
  }

  /** A strip repeats a vertex to turn a corner, which makes no triangle. */
  private void stripTriangle(double a, double b, double c) {
    if (a != b && b != c && a != c) {
      corner(a);
      corner(b);
      corner(c);
      faces.close();
    }
  }

  private void corner(double index) {
    int vertex = (int) index;
    int count = faces.mesh().vertices();
    if (vertex != index || vertex < 0 || vertex >= count) {
      String shown =
          Double.isFinite(index)
              ? BigDecimal.valueOf(index).stripTrailingZeros().toPlainString()
              : "NaN";
      throw sources.error(
          body.place(),
          "A face names vertex " + shown + ", but the file has " + count + ", counted from 0.",
          Sources.EXPORT_AGAIN);
    }
    faces.corner(vertex);
    if (uvs.length > 0) {
      faces.uv(uvs[2 * vertex], uvs[2 * vertex + 1]);
    }
  }

  private int required(Element element, boolean list, String... names) {
    int column = element.column(list, names);
    if (column < 0) {
      throw sources.error(
          element.place(),
          "The element \"" + element.name() + "\" has no property \"" + names[0] + "\".",
          Sources.EXPORT_AGAIN);
    }
    return column;
  }
}
