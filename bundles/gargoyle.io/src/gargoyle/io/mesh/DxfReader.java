package gargoyle.io.mesh;

import gargoyle.api.InputException;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The faces and meshes of a DXF drawing's model space, with its blocks in their places. */
final class DxfReader {
  /** The codes of $INSUNITS in the DXF reference, in metres. */
  private static final List<Double> METRES =
      List.of(
          0.0,
          0.0254,
          0.3048,
          1609.344,
          0.001,
          0.01,
          1.0,
          1000.0,
          0.0,
          0.0,
          0.9144,
          0.0,
          0.0,
          0.0,
          0.1,
          10.0,
          100.0,
          0.0,
          0.0,
          0.0,
          0.0,
          1200.0 / 3937);

  private static final Pattern ACIS = Pattern.compile("3DSOLID|BODY|REGION|\\w*SURFACE");

  /** Walls, slabs and the like, whose shape only the program that made them can work out. */
  private static final Pattern CUSTOM = Pattern.compile("ACAD_PROXY_ENTITY|AEC\\w*");

  private static final int POLYGON_MESH = 16;
  private static final int POLYFACE = 64;
  private static final int FACE_RECORD = 128;
  private static final int MOST_IN_A_ROW = 32_767;

  /** The polygons that one block has on one layer and in one colour. */
  private record Batch(Branch block, String layer, Optional<Integer> colour) {}

  private final Sources sources;
  private final DxfTags tags;
  private final Branch space = Branch.plain();
  private final Map<String, Branch> blocks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Integer> layers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<Batch, Polymesh> batches = new HashMap<>();
  private final Set<String> leftOut = new TreeSet<>();
  private final Set<String> hidden = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private Branch block = space;
  private boolean drawn = true;
  private int unit;
  private long points;

  DxfReader(Sources sources) {
    this.sources = sources;
    tags = new DxfTags(sources);
  }

  ImportedMesh read() {
    while (tags.next()) {
      sources.checkCancelled();
    }
    while (!tags.text().equalsIgnoreCase("EOF")) {
      sources.checkCancelled();
      take(new DxfEntity(tags));
    }
    blocks.forEach(
        (name, each) -> {
          if (each.children().isEmpty()) {
            leftOut.add("the block " + Words.quote(name) + ", which is in another file");
          }
        });
    requireFaces();
    Frame frame =
        Frame.of(Optional.of(Axis.Z), unit > 0 && unit < METRES.size() ? METRES.get(unit) : 0);
    Mesh mesh = new Hierarchy(sources).build(new Branch("", frame.fromFile()).add(space));
    Hierarchy.warnOfHidden(sources, mesh, hidden);
    return sources.result(mesh, frame.up(), frame.unit());
  }

  private void requireFaces() {
    String remedy = "Convert them to meshes (in AutoCAD, MESHSMOOTH), or export FBX or OBJ.";
    String list = leftOut.stream().limit(4).collect(Collectors.joining("; "));
    if (batches.isEmpty() && !leftOut.isEmpty()) {
      throw sources.error("", "The drawing has no meshes, and only " + list + ".", remedy);
    } else if (batches.isEmpty()) {
      throw sources.error(
          "",
          points > 0
              ? "The drawing has " + points + " points and no faces: it is a point cloud or a plan."
              : "The drawing has no faces: it is empty, or holds only lines and text.",
          "Export the 3D model as polygon meshes.");
    } else if (!leftOut.isEmpty()) {
      sources.warn("These are left out: " + list + ". " + remedy);
    }
  }

  private void take(DxfEntity entity) {
    switch (entity.type()) {
      case "SECTION" -> {
        unit = Math.max(unit, entity.unit());
        drawn = !entity.name().equalsIgnoreCase("OBJECTS");
      }
      case "LAYER" -> {
        entity.colour().ifPresent(colour -> layers.put(entity.name(), colour));
        if (entity.isHidden()) {
          hidden.add(entity.name());
        }
      }
      case "BLOCK" -> {
        block = new Branch("", Transform.translation(entity.point(DxfEntity.POINT).times(-1)));
        boolean external = (entity.whole(DxfEntity.FLAGS) & 4) != 0;
        Branch named = named(entity.name());
        if (!external) {
          named.add(block);
        }
      }
      case "ENDBLK" -> block = space;
      case "POINT" -> points++;
      default -> {
        boolean onPaper = entity.whole(67) == 1;
        if (drawn && !onPaper && entity.whole(60) == 0) {
          draw(entity);
        }
      }
    }
  }

  private void draw(DxfEntity entity) {
    switch (entity.type()) {
      case "3DFACE" -> face(entity);
      case "POLYLINE" -> polyline(entity);
      case "MESH" -> mesh(entity);
      case "INSERT" -> insert(entity);
      default -> {
        if (ACIS.matcher(entity.type()).matches()) {
          leftOut.add("ACIS solids or surfaces");
        } else if (CUSTOM.matcher(entity.type()).matches()) {
          leftOut.add("objects of AutoCAD Architecture or another add-on, to be exploded first");
        }
      }
    }
    if (entity.number(39, 0) != 0) {
      leftOut.add("lines with a thickness");
    }
  }

  private Branch named(String name) {
    return blocks.computeIfAbsent(name, added -> Branch.plain());
  }

  /** Within a block, what lies on layer 0 takes the layer of the block's insertion. */
  private Branch onLayer(DxfEntity entity, Transform transform) {
    if (block != space && entity.layer().equals("0")) {
      return new Branch("", transform);
    }
    int rgb = entity.colour().orElse(layers.getOrDefault(entity.layer(), 0xffffff));
    Vec3 colour =
        Faces.fromSrgb((rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0);
    SourceMaterial material = new SourceMaterial(entity.layer(), colour, Optional.empty());
    return new Branch(entity.layer(), transform).finished(List.of(Finish.plain(material)));
  }

  private Polymesh batch(DxfEntity entity) {
    return batches.computeIfAbsent(
        new Batch(block, entity.layer(), entity.colour()),
        added -> {
          Polymesh polygons = new Polymesh();
          block.add(onLayer(entity, Transform.IDENTITY).holding(polygons));
          return polygons;
        });
  }

  /** A triangle repeats a corner, or lacks the fourth. */
  private void face(DxfEntity entity) {
    int corners = Double.isNaN(entity.number(DxfEntity.POINT + 3, Double.NaN)) ? 3 : 4;
    polygon(
        entity,
        IntStream.range(0, corners).mapToObj(at -> entity.point(DxfEntity.POINT + at)).toList());
  }

  private void polygon(DxfEntity entity, List<Vec3> corners) {
    Polymesh polygons = batch(entity);
    for (int at = 0; at < corners.size(); at++) {
      Vec3 corner = corners.get(at);
      if (corner.minus(corners.get((at + 1) % corners.size())).length() > 0) {
        polygons.corner(polygons.vertex(corner.x(), corner.y(), corner.z()));
      }
    }
    polygons.close(0);
  }

  private void polyline(DxfEntity entity) {
    int flags = entity.whole(DxfEntity.FLAGS);
    boolean fitted = entity.whole(75) != 0 && (flags & 4) != 0;
    List<Vec3> vertices = new ArrayList<>();
    List<DxfEntity> faces = new ArrayList<>();
    while (tags.text().equalsIgnoreCase("VERTEX")) {
      sources.checkCancelled();
      DxfEntity vertex = new DxfEntity(tags);
      int kind = vertex.whole(DxfEntity.FLAGS);
      boolean control = (kind & 16) != 0;
      if ((kind & (FACE_RECORD | POLYFACE)) == FACE_RECORD && vertex.whole(71) != 0) {
        faces.add(vertex);
      } else if (!fitted || !control) {
        vertices.add(vertex.point(DxfEntity.POINT));
      }
    }
    for (DxfEntity face : faces) {
      // A negative number hides the edge that follows.
      polygon(
          entity,
          IntStream.rangeClosed(71, 74)
              .map(face::whole)
              .filter(number -> number != 0)
              .mapToObj(number -> vertex(vertices, Math.abs(number) - 1, face))
              .toList());
    }
    if ((flags & POLYGON_MESH) != 0 && faces.isEmpty()) {
      grid(entity, vertices, entity.whole(fitted ? 73 : 71), entity.whole(fitted ? 74 : 72));
    }
  }

  private void grid(DxfEntity entity, List<Vec3> vertices, int rows, int columns) {
    if (rows < 1 || columns < 1 || (long) rows * columns > vertices.size()) {
      throw error(entity, "A polygon mesh has fewer vertices than its rows and columns need.");
    }
    int flags = entity.whole(DxfEntity.FLAGS);
    for (int row = 0; row < ((flags & 1) == 0 ? rows - 1 : rows); row++) {
      for (int column = 0; column < ((flags & 32) == 0 ? columns - 1 : columns); column++) {
        int here = row * columns;
        int above = (row + 1) % rows * columns;
        int next = (column + 1) % columns;
        polygon(
            entity,
            Stream.of(here + column, here + next, above + next, above + column)
                .map(vertices::get)
                .toList());
      }
    }
  }

  /** Code 92 leads the vertices, and 93 the faces, each a count and then its vertices. */
  private void mesh(DxfEntity entity) {
    double[] x = entity.after(92, 10);
    double[] y = entity.after(92, 20);
    double[] z = entity.after(92, 30);
    List<Vec3> vertices =
        IntStream.range(0, Math.min(x.length, Math.min(y.length, z.length)))
            .mapToObj(at -> new Vec3(x[at], y[at], z[at]))
            .toList();
    double[] list = entity.after(93, 90);
    int length = Math.min(list.length, entity.whole(93));
    for (int at = 0; at < length; at += (int) list[at] + 1) {
      if (list[at] < 0 || at + list[at] >= list.length) {
        throw error(entity, "A mesh's list of faces stops within a face.");
      }
      polygon(
          entity,
          Arrays.stream(list, at + 1, at + 1 + (int) list[at])
              .mapToObj(index -> vertex(vertices, (int) index, entity))
              .toList());
    }
    if (entity.whole(91) > 0) {
      sources.warn("Smoothed meshes are read at level 0. Refine them first to keep their curves.");
    }
  }

  private Vec3 vertex(List<Vec3> vertices, int index, DxfEntity entity) {
    if (index < 0 || index >= vertices.size()) {
      throw error(entity, "A face names a vertex that its mesh does not have.");
    }
    return vertices.get(index);
  }

  /** An insertion may be an array, whose spacing turns with the block and is not scaled. */
  private void insert(DxfEntity entity) {
    Vec3 scale = new Vec3(entity.number(41, 1), entity.number(42, 1), entity.number(43, 1));
    Branch one = new Branch("", Transform.scaling(scale)).add(named(entity.name()));
    Branch row = repeat(one, entity.whole(70), new Vec3(entity.number(44, 0), 0, 0), entity);
    Branch all = repeat(row, entity.whole(71), new Vec3(0, entity.number(45, 0), 0), entity);
    Transform placing =
        Transform.rotation(Vec3.UP, entity.number(50, 0))
            .then(Transform.translation(entity.point(DxfEntity.POINT)))
            .then(entity.plane());
    block.add(onLayer(entity, placing).add(all));
  }

  private Branch repeat(Branch one, int count, Vec3 step, DxfEntity entity) {
    if (count <= 1 || step.length() == 0) {
      return one;
    }
    if (count > MOST_IN_A_ROW) {
      throw error(entity, "An array has more than " + MOST_IN_A_ROW + " blocks in a row.");
    }
    Branch all = Branch.plain();
    for (int copy = 0; copy < count; copy++) {
      all.add(new Branch("", Transform.translation(step.times(copy))).add(one));
    }
    return all;
  }

  private InputException error(DxfEntity entity, String problem) {
    return sources.error(entity.place(), problem, Sources.EXPORT_AGAIN);
  }
}
