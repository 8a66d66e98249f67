package gargoyle.io.mesh;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gargoyle.api.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** The JSON and the buffers of a glTF or GLB model, checked to be whole and within limits. */
final class GltfFile {

  static final int GLB_MAGIC = 0x46546c67;
  static final int FILE_HEADER_BYTES = 12;
  static final int CHUNK_HEADER_BYTES = 8;

  private final Sources sources;
  private final ObjectNode root;
  private final List<ByteBuffer> buffers = new ArrayList<>();

  GltfFile(Sources sources) {
    this.sources = sources;
    byte[] bytes = sources.read(sources.model());
    ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer own = ByteBuffer.allocate(0);
    if (bytes.length >= Integer.BYTES && file.getInt(0) == GLB_MAGIC) {
      if (bytes.length < FILE_HEADER_BYTES
          || Integer.toUnsignedLong(file.getInt(8)) > bytes.length) {
        throw cutOff(sources.model(), bytes.length);
      }
      ByteBuffer text = chunk(file.position(FILE_HEADER_BYTES));
      root = parse(bytes, text.arrayOffset(), text.limit());
      own = file.position() < file.getInt(8) ? chunk(file) : own;
    } else {
      root = parse(bytes, 0, bytes.length);
    }
    checkCounts();
    for (JsonNode buffer : root.path("buffers")) {
      buffers.add(buffer.has("uri") ? load(buffer) : own);
    }
  }

  ObjectNode root() {
    return root;
  }

  /** The bytes that a buffer view, or the like, names by buffer, offset and length. */
  ByteBuffer range(JsonNode view) {
    ByteBuffer buffer = buffers.get(view.path("buffer").asInt());
    return buffer
        .slice(view.path("byteOffset").asInt(), view.path("byteLength").asInt())
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  private ByteBuffer chunk(ByteBuffer file) {
    int start = file.position() + CHUNK_HEADER_BYTES;
    if (start > file.limit()
        || Integer.toUnsignedLong(file.getInt(file.position())) > file.limit() - start) {
      throw cutOff(sources.model(), file.limit());
    }
    int length = file.getInt();
    return file.position(start + length).slice(start, length);
  }

  private ObjectNode parse(byte[] bytes, int from, int length) {
    ObjectMapper json = new ObjectMapper();
    // A whole buffer may be embedded as one string.
    json.getFactory()
        .setStreamReadConstraints(
            StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build());
    try {
      if (json.readTree(bytes, from, length) instanceof ObjectNode object) {
        return object;
      }
      throw sources.error("line 1", "The file holds no glTF object.", Sources.EXPORT_AGAIN);
    } catch (JsonProcessingException malformed) {
      JsonLocation at = malformed.getLocation();
      throw sources.error(
          at == null ? "" : "line " + at.getLineNr(),
          malformed instanceof JsonEOFException
              ? "The file is cut off."
              : "The text is cut off or is not valid JSON.",
          Sources.COPY_AGAIN);
    } catch (IOException undecodable) {
      throw sources.error("", "The file is not text, as glTF must be.", Sources.COPY_AGAIN);
    }
  }

  private void checkCounts() {
    JsonNode accessors = root.path("accessors");
    for (int index = 0; index < accessors.size(); index++) {
      long count = accessors.path(index).path("count").asLong();
      if (count > Faces.MAX_VERTICES || count < 0) {
        throw sources.error(
            "accessor " + index,
            "It claims " + count + " values, and the limit is " + Faces.MAX_VERTICES + ".",
            "Reduce the model, or export it again.");
      }
    }
  }

  private ByteBuffer load(JsonNode buffer) {
    String uri = buffer.path("uri").asText();
    if (uri.startsWith("data:")) {
      try {
        return ByteBuffer.wrap(Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1)));
      } catch (IllegalArgumentException notBase64) {
        throw sources.error("buffers", "An embedded buffer is damaged.", Sources.COPY_AGAIN);
      }
    }
    Path file =
        sources
            .find(sources.model(), uri)
            .orElseThrow(
                () ->
                    sources.error(
                        "buffers",
                        "The geometry is in " + uri + ", which is missing.",
                        "Put that file beside the model."));
    byte[] bytes = sources.read(file);
    if (bytes.length < buffer.path("byteLength").asLong()) {
      throw cutOff(file, bytes.length);
    }
    return ByteBuffer.wrap(bytes);
  }

  private static InputException cutOff(Path file, int length) {
    return new InputException(file, "byte " + length, "The file is cut off.", Sources.COPY_AGAIN);
  }
}
