package gargoyle.io.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Rewrites glTF as a plain GLB, with one node for each mesh that is named by that mesh's index.
 * Assimp cannot decode meshopt, takes quantised coordinates for floats, and does not find a buffer
 * whose name is escaped, as any with a space is.
 */
final class GltfUnpacker {

  private static final List<String> MESHOPT =
      List.of("EXT_meshopt_compression", "KHR_meshopt_compression");
  private static final int BYTE = 5120;
  private static final int UNSIGNED_BYTE = 5121;
  private static final int SHORT = 5122;
  private static final int UNSIGNED_SHORT = 5123;
  private static final int FLOAT = 5126;
  private static final int JSON_CHUNK = 0x4e4f534a;
  private static final int BINARY_CHUNK = 0x004e4942;

  /** The meshes for Assimp, and the places where they go. */
  record Plain(byte[] glb, GltfNodes nodes) {}

  private final Sources sources;
  private final GltfFile file;
  private final ObjectNode root;
  private final JsonNode oldViews;
  private final List<ByteBuffer> views = new ArrayList<>();
  private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
  private String place = "";

  GltfUnpacker(Sources sources) {
    this.sources = sources;
    file = new GltfFile(sources);
    root = file.root();
    oldViews = root.path("bufferViews");
  }

  /** In glTF 1 things are named, not listed, and Assimp gets the file as it is. */
  boolean isVersionOne() {
    return root.path("meshes").isObject();
  }

  Plain unpack() {
    Set<Integer> quantised = quantisedAccessors();
    ArrayNode newViews = root.putArray("bufferViews");
    GltfNodes nodes;
    try {
      for (JsonNode view : oldViews) {
        place = "buffer view " + views.size();
        views.add(packing(view).map(this::decode).orElseGet(() -> file.range(view)));
        ObjectNode added = append(newViews, views.get(views.size() - 1));
        if (view.has("byteStride")) {
          added.set("byteStride", view.get("byteStride"));
        }
      }
      nodes = new GltfNodes(sources, root, (index, width) -> floats(index, width).asFloatBuffer());
      for (int index : quantised) {
        if (root.path("accessors").path(index) instanceof ObjectNode accessor) {
          append(newViews, floats(index, accessor.path("type").asText().equals("VEC2") ? 2 : 3));
          accessor.remove(List.of("byteOffset", "normalized", "min", "max"));
          accessor.put("componentType", FLOAT).put("bufferView", newViews.size() - 1);
        }
      }
    } catch (IndexOutOfBoundsException | BufferUnderflowException outOfRange) {
      throw sources.error(place, "Its data is damaged or cut off.", Sources.COPY_AGAIN);
    } catch (IllegalArgumentException unsupported) {
      throw sources.error(place, unsupported.getMessage(), "Export the model uncompressed.");
    }
    ArrayNode flat = root.putArray("nodes");
    ArrayNode listed = root.put("scene", 0).putArray("scenes").addObject().putArray("nodes");
    for (int mesh : nodes.meshes().keySet()) {
      listed.add(flat.size());
      flat.addObject().put("name", Integer.toString(mesh)).put("mesh", mesh);
    }
    root.path("textures").forEach(GltfUnpacker::exposeImage);
    return new Plain(glb(), nodes);
  }

  /** Assimp passes in silence over an image that only an extension unknown to it names. */
  private static void exposeImage(JsonNode texture) {
    JsonNode image = texture.path("extensions").findValue("source");
    if (image != null && !texture.has("source") && texture instanceof ObjectNode plain) {
      plain.set("source", image);
    }
  }

  private static Optional<JsonNode> packing(JsonNode within) {
    return MESHOPT.stream().flatMap(name -> within.findValues(name).stream()).findFirst();
  }

  /** An accessor without a view is filled by Draco, or with zeros. */
  private Set<Integer> quantisedAccessors() {
    Set<Integer> found = new TreeSet<>();
    for (JsonNode attributes : root.path("meshes").findValues("attributes")) {
      for (String name : List.of("POSITION", "TEXCOORD_0", "TEXCOORD_1")) {
        int index = attributes.path(name).asInt(-1);
        JsonNode accessor = root.path("accessors").path(index);
        if (accessor.has("bufferView") && accessor.path("componentType").asInt() != FLOAT) {
          found.add(index);
        }
      }
    }
    return found;
  }

  /** The octahedral filter serves normals, which are not imported. */
  private ByteBuffer decode(JsonNode packing) {
    Meshopt packed =
        new Meshopt(
            file.range(packing), packing.path("count").asInt(), packing.path("byteStride").asInt());
    ByteBuffer plain =
        switch (packing.path("mode").asText()) {
          case "TRIANGLES" -> packed.triangles();
          case "INDICES" -> packed.indices();
          default -> packed.attributes();
        };
    MeshoptFilters.undo(packing.path("filter").asText(), plain, packing.path("byteStride").asInt());
    return plain;
  }

  private ByteBuffer floats(int index, int width) {
    place = "accessor " + index;
    JsonNode accessor = root.path("accessors").path(index);
    int type = accessor.path("componentType").asInt();
    if (accessor.has("sparse") || type < BYTE || type > UNSIGNED_SHORT && type != FLOAT) {
      throw new IllegalArgumentException(
          "Its coordinates are stored in a way that cannot be read.");
    }
    int size = type == FLOAT ? 4 : type < SHORT ? 1 : 2;
    int view = accessor.path("bufferView").asInt();
    int stride = Math.max(width * size, oldViews.path(view).path("byteStride").asInt());
    int count = accessor.path("count").asInt();
    int offset = accessor.path("byteOffset").asInt();
    ByteBuffer in = views.get(view);
    if (offset < 0 || offset + (count - 1L) * stride + width * size > in.limit()) {
      throw new BufferUnderflowException();
    }
    boolean signed = type == BYTE || type == SHORT;
    boolean normalised = type != FLOAT && accessor.path("normalized").asBoolean();
    float full = (1 << (8 * size - (signed ? 1 : 0))) - 1;
    ByteBuffer out = ByteBuffer.allocate(4 * width * count).order(ByteOrder.LITTLE_ENDIAN);
    for (int item = 0; item < width * count; item++) {
      int at = offset + item / width * stride + item % width * size;
      float value =
          switch (type) {
            case FLOAT -> in.getFloat(at);
            case BYTE -> in.get(at);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(in.get(at));
            case SHORT -> in.getShort(at);
            default -> Short.toUnsignedInt(in.getShort(at));
          };
      out.putFloat(normalised ? Math.max(-1, value / full) : value);
    }
    return out.flip().order(ByteOrder.LITTLE_ENDIAN);
  }

  private ObjectNode append(ArrayNode newViews, ByteBuffer bytes) {
    ObjectNode view = newViews.addObject().put("buffer", 0).put("byteOffset", binary.size());
    binary.write(bytes.array(), bytes.arrayOffset(), bytes.limit());
    binary.writeBytes(new byte[-binary.size() & 3]);
    return view.put("byteLength", bytes.limit());
  }

  private byte[] glb() {
    root.putArray("buffers").addObject().put("byteLength", binary.size());
    root.remove(List.of("animations", "skins", "extensionsRequired"));
    byte[] text = root.toString().getBytes(StandardCharsets.UTF_8);
    byte[] padding = " ".repeat(-text.length & 3).getBytes(StandardCharsets.UTF_8);
    int textLength = text.length + padding.length;
    int length =
        GltfFile.FILE_HEADER_BYTES + 2 * GltfFile.CHUNK_HEADER_BYTES + textLength + binary.size();
    ByteBuffer glb = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    glb.putInt(GltfFile.GLB_MAGIC).putInt(2).putInt(length);
    glb.putInt(textLength).putInt(JSON_CHUNK).put(text).put(padding);
    return glb.putInt(binary.size()).putInt(BINARY_CHUNK).put(binary.toByteArray()).array();
  }
}
