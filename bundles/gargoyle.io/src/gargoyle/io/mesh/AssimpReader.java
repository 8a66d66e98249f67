package gargoyle.io.mesh;

import gargoyle.api.InputException;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Texture;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.io.internal.assimp.AssimpProcess;
import gargoyle.io.internal.assimp.Outcome;
import gargoyle.io.internal.assimp.Outcome.Material;
import gargoyle.io.internal.assimp.Outcome.Node;
import gargoyle.io.internal.assimp.Outcome.Scene;
import gargoyle.io.internal.assimp.Outcome.Shape;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The formats that Assimp parses. Instances are placed here, in double precision. */
final class AssimpReader {

  private final Sources sources;
  private final Format format;
  private final Hierarchy hierarchy;
  private final Textures textures;
  private final Map<Integer, Branch> shapes = new HashMap<>();
  private final Map<Integer, Finish> finishes = new HashMap<>();
  private final Map<String, Optional<Texture>> embedded = new HashMap<>();

  AssimpReader(Sources sources, Format format) {
    this.sources = sources;
    this.format = format;
    hierarchy = new Hierarchy(sources);
    textures = new Textures(sources);
  }

  ImportedMesh read() {
    if (format.isGltf()) {
      Frame frame = Frame.of(Optional.of(Axis.Y), 1);
      GltfUnpacker unpacker = new GltfUnpacker(sources);
      return unpacker.isVersionOne() ? readWhole(frame) : readMeshes(unpacker.unpack(), frame);
    }
    requireWhole3ds();
    return readWhole(Frame.turnedBack(0));
  }

  /** Reads a copy of an IFC2x3 model, which Assimp gives in metres whatever its unit. */
  Mesh readIfc(Path copy) {
    return build(scene(AssimpProcess.read(copy, sources::checkCancelled)), Frame.turnedBack(1));
  }

  /** Assimp takes a cut-off file for whole. It is one chunk, whose length follows a two-byte id. */
  private void requireWhole3ds() {
    ByteBuffer chunk =
        ByteBuffer.wrap(sources.read(sources.model())).order(ByteOrder.LITTLE_ENDIAN);
    if (chunk.limit() < 6 || Integer.toUnsignedLong(chunk.getInt(2)) > chunk.limit()) {
      throw sources.error(
          "byte " + chunk.limit(),
          "The file is cut off, or is not of the kind that its name says.",
          Sources.COPY_AGAIN);
    }
  }

  private ImportedMesh readWhole(Frame frame) {
    Mesh mesh = build(scene(AssimpProcess.read(sources.model(), sources::checkCancelled)), frame);
    return sources.result(mesh, frame.up(), frame.unit());
  }

  private ImportedMesh readMeshes(GltfUnpacker.Plain plain, Frame frame) {
    if (!plain.nodes().meshes().isEmpty()) {
      Scene scene = scene(AssimpProcess.readGlb(plain.glb(), sources::checkCancelled));
      for (Node node : scene.nodes()) {
        for (int index : node.shapes()) {
          plain.nodes().meshes().get(Integer.valueOf(node.name())).add(shape(scene, index));
        }
      }
    }
    Mesh mesh = hierarchy.build(plain.nodes().top());
    Faces.warnOfRounding(sources, mesh, hierarchy.reach());
    return sources.result(mesh, frame.up(), frame.unit());
  }

  private Scene scene(Outcome outcome) {
    if (outcome instanceof Outcome.Failure failure) {
      throw damaged(failure.reason());
    }
    return (Scene) outcome;
  }

  private Mesh build(Scene scene, Frame frame) {
    Branch top = new Branch("", frame.fromFile());
    List<Branch> branches = new ArrayList<>();
    for (Node node : scene.nodes()) {
      Branch branch =
          new Branch(format.isIfc() ? element(scene, node) : node.name(), transform(node.matrix()));
      (node.parent() < 0 ? top : branches.get(node.parent())).add(branch);
      branches.add(branch);
      for (int index : node.shapes()) {
        branch.add(shape(scene, index));
      }
    }
    Mesh mesh = hierarchy.build(top);
    Faces.warnOfRounding(sources, mesh, mesh.bounds().centre().length());
    return mesh;
  }

  /** Assimp hangs the shape that an element shares with others below it, in a node of its own. */
  private static String element(Scene scene, Node node) {
    Node owner = node;
    while (owner.name().equals("IfcMappedItem") && owner.parent() >= 0) {
      owner = scene.nodes().get(owner.parent());
    }
    return owner.name();
  }

  private static Transform transform(float[] rows) {
    return new Transform(column(rows, 0), column(rows, 1), column(rows, 2), column(rows, 3));
  }

  private static Vec3 column(float[] rows, int column) {
    return new Vec3(rows[column], rows[4 + column], rows[8 + column]);
  }

  private Branch shape(Scene scene, int index) {
    if (index < 0 || index >= scene.shapes().size()) {
      throw damaged("a node names a mesh that the file does not have");
    }
    Shape shape = scene.shapes().get(index);
    return shapes.computeIfAbsent(
        index,
        added ->
            Branch.plain()
                .holding(polygons(shape))
                .finished(List.of(finish(scene, shape.material()))));
  }

  private Polymesh polygons(Shape shape) {
    Polymesh polygons = new Polymesh();
    float[] xyz = shape.positions();
    for (int at = 0; at < xyz.length; at += 3) {
      polygons.vertex(xyz[at], xyz[at + 1], xyz[at + 2]);
    }
    int[] list = shape.polygons();
    for (int start = 0; start < list.length; start += list[start] + 1) {
      sources.checkCancelled();
      for (int corner = 1; corner <= list[start]; corner++) {
        int vertex = list[start + corner];
        if (vertex < 0 || vertex >= polygons.vertices()) {
          throw damaged("a face names a vertex that the file does not have");
        }
        polygons.corner(vertex);
        if (shape.uvs().length > 0) {
          polygons.uv(shape.uvs()[3 * vertex], shape.uvs()[3 * vertex + 1]);
        }
        if (shape.colours().length > 0) {
          polygons.colour(colour(shape.colours(), 4 * vertex));
        }
      }
      polygons.close(0);
    }
    return polygons;
  }

  private Finish finish(Scene scene, int material) {
    return material < 0 || material >= scene.materials().size()
        ? Finish.NONE
        : finishes.computeIfAbsent(material, index -> create(scene.materials().get(index)));
  }

  private Finish create(Material material) {
    if (material.name().matches("DefaultMaterial|%%%DEFAULT") && material.texture().isEmpty()) {
      return Finish.NONE;
    }
    Optional<Texture> texture = texture(material);
    // Only in glTF does the colour tint the texture. Elsewhere it stands in for it.
    Vec3 colour =
        texture.isPresent() && !format.isGltf()
            ? SourceMaterial.NONE.colour()
            : colour(material.colour(), 0);
    float[] placing = material.placing();
    return new Finish(
        new SourceMaterial(material.name(), colour, texture),
        placing[2],
        placing[3],
        placing[0],
        placing[1]);
  }

  private Optional<Texture> texture(Material material) {
    if (material.image().length > 0) {
      return embedded.computeIfAbsent(
          material.texture(),
          name -> textures.decode("embedded in \"" + material.name() + "\"", material.image()));
    }
    return material.texture().isEmpty()
        ? Optional.empty()
        : textures.load(sources.model(), material.texture());
  }

  private Vec3 colour(float[] values, int at) {
    return format.isGltf()
        ? new Vec3(
            Faces.share(values[at]), Faces.share(values[at + 1]), Faces.share(values[at + 2]))
        : Faces.fromSrgb(values[at], values[at + 1], values[at + 2]);
  }

  private InputException damaged(String reason) {
    String plain = reason.replaceAll("\\p{C}+", " ").strip().replaceFirst("[.!]$", "");
    return sources.error(
        "",
        "The model is damaged or cut off, or uses something that cannot be read (" + plain + ").",
        Sources.COPY_AGAIN);
  }
}
