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
 * Rewrites glTF as a plain GLB. Assimp cannot decode meshopt, takes quantised coordinates for
 * floats, and does not find a buffer whose name is escaped, as any with a space is.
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

  private final Sources sources;
  private final GltfFile file;
  private final ObjectNode root;
  private final List<ByteBuffer> views = new ArrayList<>();
  private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
  private String place = "";

  GltfUnpacker(Sources sources) {
    this.sources = sources;
    file = new GltfFile(sources);
    root = file.root();
  }

  /** The plain model, or nothing when the file is plain already. */
  Optional<byte[]> unpack() {
    if (root.path("nodes").findValue("EXT_mesh_gpu_instancing") != null) {
      sources.warn("Only one copy of each GPU instance is read. Export without GPU instancing.");
    }
    Set<Integer> quantised = quantisedAccessors();
    JsonNode oldViews = root.path("bufferViews");
    boolean selfContained = root.path("buffers").findValue("uri") == null;
    // In glTF 1 the views are named, not listed, and Assimp gets the file as it is.
    if (!oldViews.isArray()
        || selfContained && quantised.isEmpty() && packing(oldViews).isEmpty()) {
      return Optional.empty();
    }
    ArrayNode newViews = root.putArray("bufferViews");
    try {
      for (JsonNode view : oldViews) {
        place = "buffer view " + views.size();
        views.add(packing(view).map(this::decode).orElseGet(() -> file.range(view)));
        ObjectNode added = append(newViews, views.get(views.size() - 1));
        if (view.has("byteStride")) {
          added.set("byteStride", view.get("byteStride"));
        }
      }
      for (int index : quantised) {
        place = "accessor " + index;
        if (root.path("accessors").path(index) instanceof ObjectNode accessor) {
          append(newViews, floats(accessor, oldViews));
          accessor.remove(List.of("byteOffset", "normalized", "min", "max"));
          accessor.put("componentType", FLOAT).put("bufferView", newViews.size() - 1);
        }
      }
    } catch (IndexOutOfBoundsException | BufferUnderflowException outOfRange) {
      throw sources.error(place, "Its data is damaged or cut off.", Sources.COPY_AGAIN);
    } catch (IllegalArgumentException unsupported) {
      throw sources.error(place, unsupported.getMessage(), "Export the model uncompressed.");
    }
    return Optional.of(glb());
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

  /** The other filters serve normals and rotations, which are not imported. */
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
    if (packing.path("filter").asText().equals("EXPONENTIAL")) {
      Meshopt.expandExponents(plain);
    }
    return plain;
  }

  private ByteBuffer floats(JsonNode accessor, JsonNode oldViews) {
    int type = accessor.path("componentType").asInt();
    if (accessor.has("sparse") || type < BYTE || type > UNSIGNED_SHORT) {
      throw new IllegalArgumentException(
          "Its coordinates are stored in a way that cannot be read.");
    }
    int width = accessor.path("type").asText().equals("VEC2") ? 2 : 3;
    int size = type < SHORT ? 1 : 2;
    int view = accessor.path("bufferView").asInt();
    int stride = Math.max(width * size, oldViews.path(view).path("byteStride").asInt());
    int count = accessor.path("count").asInt();
    int offset = accessor.path("byteOffset").asInt();
    ByteBuffer in = views.get(view);
    if (offset + (count - 1L) * stride + width * size > in.limit()) {
      throw new BufferUnderflowException();
    }
    boolean signed = type == BYTE || type == SHORT;
    boolean normalised = accessor.path("normalized").asBoolean();
    float full = (1 << (8 * size - (signed ? 1 : 0))) - 1;
    ByteBuffer out = ByteBuffer.allocate(4 * width * count).order(ByteOrder.LITTLE_ENDIAN);
    for (int item = 0; item < width * count; item++) {
      int at = offset + item / width * stride + item % width * size;
      int value =
          switch (type) {
            case BYTE -> in.get(at);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(in.get(at));
            case SHORT -> in.getShort(at);
            default -> Short.toUnsignedInt(in.getShort(at));
          };
      out.putFloat(normalised ? Math.max(-1, value / full) : value);
    }
    return out.flip();
  }

  private ObjectNode append(ArrayNode newViews, ByteBuffer bytes) {
    ObjectNode view = newViews.addObject().put("buffer", 0).put("byteOffset", binary.size());
    binary.write(bytes.array(), bytes.arrayOffset(), bytes.limit());
    binary.writeBytes(new byte[-binary.size() & 3]);
    return view.put("byteLength", bytes.limit());
  }

  private byte[] glb() {
    root.putArray("buffers").addObject().put("byteLength", binary.size());
    root.remove(List.of("animations", "extensionsRequired"));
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
