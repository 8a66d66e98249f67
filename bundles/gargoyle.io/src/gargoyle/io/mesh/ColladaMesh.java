package gargoyle.io.mesh;

import gargoyle.api.InputException;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.shape.Polygons;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The polygons of one COLLADA mesh, with a slot for each material symbol. */
final class ColladaMesh {
  /**
   * A source, as an input reads it.
   *
   * @param offset the place of its index among those of a corner
   */
  private record Input(double[] values, int first, int stride, int offset) {
    boolean has(double index, int width) {
      return index >= 0 && first + index * stride + width <= values.length;
    }

    double get(double index, int component) {
      return values[first + (int) index * stride + component];
    }
  }

  private final Sources sources;
  private final ColladaLinks links;
  private final Markup mesh;
  private final Polymesh polygons = new Polymesh();
  private final List<String> symbols = new ArrayList<>();
  private final Map<Markup, double[]> arrays = new HashMap<>();
  private Markup primitive;
  private int width;
  private int vertexOffset;
  private Optional<Input> uvs = Optional.empty();
  private Optional<Input> colours = Optional.empty();

  ColladaMesh(Sources sources, ColladaLinks links, Markup mesh) {
    this.sources = sources;
    this.links = links;
    this.mesh = mesh;
    primitive = mesh;
    mesh.child("vertices")
        .flatMap(vertices -> input(vertices, "POSITION", 0))
        .ifPresent(
            xyz -> {
              for (int at = 0; xyz.has(at, 3); at++) {
                polygons.vertex(xyz.get(at, 0), xyz.get(at, 1), xyz.get(at, 2));
              }
            });
    for (Markup child : mesh.children()) {
      if (child.tag().matches("triangles|polylist|polygons|tristrips|trifans")) {
        begin(child);
        read();
      }
    }
    arrays.clear();
  }

  Polymesh polygons() {
    return polygons;
  }

  List<String> symbols() {
    return symbols;
  }

  private void begin(Markup next) {
    primitive = next;
    symbols.add(next.attribute("material"));
    width = 1;
    vertexOffset = 0;
    for (Markup input : next.children("input")) {
      int offset = whole(input, "offset", 0);
      width = Math.max(width, offset + 1);
      vertexOffset = input.attribute("semantic").equals("VERTEX") ? offset : vertexOffset;
    }
    uvs = cornerInput("TEXCOORD");
    colours = cornerInput("COLOR");
  }

  private Optional<Input> cornerInput(String semantic) {
    return input(primitive, semantic, 0)
        .or(() -> mesh.child("vertices").flatMap(each -> input(each, semantic, vertexOffset)));
  }

  private Optional<Input> input(Markup owner, String semantic, int offset) {
    return owner.children("input").stream()
        .filter(input -> input.attribute("semantic").equals(semantic))
        .findFirst()
        .flatMap(
            input ->
                source(input.attribute("source"))
                    .flatMap(source -> input(source, whole(input, "offset", offset))));
  }

  /** Some exporters use the same ids again in each mesh. */
  private Optional<Markup> source(String url) {
    return mesh.children("source").stream()
        .filter(source -> url.equals("#" + source.attribute("id")))
        .findFirst()
        .or(() -> links.find("source", url));
  }

  private Optional<Input> input(Markup source, int offset) {
    Markup accessor = source.child("technique_common", "accessor").orElse(source);
    int params = accessor.children("param").size();
    int stride = Math.max(1, whole(accessor, "stride", params == 0 ? 3 : params));
    return source
        .child("float_array")
        .or(() -> links.find("float_array", accessor.attribute("source")))
        .map(array -> arrays.computeIfAbsent(array, Markup::numbers))
        .map(values -> new Input(values, whole(accessor, "offset", 0), stride, offset));
  }

  private int whole(Markup element, String attribute, int byDefault) {
    String text = element.attribute(attribute);
    double value = text.isEmpty() ? byDefault : Decimals.parse(text);
    if (!(value >= 0 && value <= Faces.MAX_VERTICES)) {
      throw sources.error(
          element.place(),
          "The " + attribute + " is " + Words.quote(text) + ", which cannot be.",
          Sources.EXPORT_AGAIN);
    }
    return (int) value;
  }

  private void read() {
    for (Markup list : primitive.children("p")) {
      double[] indices = list.numbers();
      int corners = indices.length / width;
      switch (primitive.tag()) {
        case "polygons" -> polygon(indices, IntStream.range(0, corners).toArray());
        case "polylist" -> polylist(indices);
        case "triangles" -> {
          for (int at = 0; at < corners; at += 3) {
            polygon(indices, at, at + 1, at + 2);
          }
        }
        default -> {
          boolean fan = primitive.tag().equals("trifans");
          for (int at = 2; at < corners; at++) {
            // Every second triangle of a strip is listed the other way round.
            polygon(indices, fan ? 0 : at - 2 + at % 2, fan ? at - 1 : at - 1 - at % 2, at);
          }
        }
      }
    }
    primitive.children("ph").forEach(this::pierced);
  }

  private void polylist(double[] indices) {
    int start = 0;
    for (double count : primitive.child("vcount").map(Markup::numbers).orElse(new double[0])) {
      if (!(count >= 0 && start + count <= indices.length)) {
        throw tooFew();
      }
      polygon(indices, IntStream.range(start, start + (int) count).toArray());
      start += (int) count;
    }
  }

  /** A polygon with holes, as SketchUp writes a wall with windows. */
  private void pierced(Markup element) {
    DoubleStream.Builder joined = DoubleStream.builder();
    List<List<Vec3>> rings = new ArrayList<>();
    int corners = 0;
    for (Markup ring : element.children()) {
      double[] indices = ring.numbers();
      int size = indices.length / width;
      Arrays.stream(indices, 0, size * width).forEach(joined);
      rings.add(
          IntStream.range(0, size).mapToObj(at -> polygons.position(vertex(indices, at))).toList());
      corners += size;
    }
    if (corners > Faces.MAX_CORNERS) {
      throw Faces.tooManyCorners(sources, element.place());
    }
    double[] indices = joined.build().toArray();
    int[] triangles = Polygons.triangulatePierced(rings);
    int outline = rings.isEmpty() ? 0 : rings.get(0).size();
    if (corners > outline && Arrays.stream(triangles).allMatch(corner -> corner < outline)) {
      sources.warn("Holes that cross the edge of their face are filled. Export triangles instead.");
    }
    for (int at = 0; at < triangles.length; at += 3) {
      polygon(indices, triangles[at], triangles[at + 1], triangles[at + 2]);
    }
  }

  private void polygon(double[] indices, int... corners) {
    sources.checkCancelled();
    for (int corner : corners) {
      polygons.corner(vertex(indices, corner));
      if (uvs.isPresent()) {
        Input uv = uvs.get();
        double index = indices[corner * width + uv.offset()];
        if (uv.has(index, 2)) {
          polygons.uv(uv.get(index, 0), uv.get(index, 1));
        }
      }
      if (colours.isPresent()) {
        Input rgb = colours.get();
        double index = indices[corner * width + rgb.offset()];
        if (rgb.has(index, 3)) {
          polygons.colour(Faces.fromSrgb(rgb.get(index, 0), rgb.get(index, 1), rgb.get(index, 2)));
        }
      }
    }
    polygons.close(symbols.size() - 1);
  }

  private int vertex(double[] indices, int corner) {
    if ((corner + 1L) * width > indices.length) {
      throw tooFew();
    }
    double index = indices[corner * width + vertexOffset];
    if (!(index >= 0 && index < polygons.vertices())) {
      throw sources.error(
          primitive.place(),
          "A face names a vertex that its mesh does not have.",
          Sources.EXPORT_AGAIN);
    }
    return (int) index;
  }

  private InputException tooFew() {
    return sources.error(
        primitive.place(), "A list of faces stops within a face.", Sources.EXPORT_AGAIN);
  }
}
