package gargoyle.io.mesh;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gargoyle.api.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Checks that a glTF model is whole and within limits, and lists its buffers as sources. */
final class GltfCheck {

  private static final int GLB_MAGIC = 0x46546c67;
  private static final int GLB_HEADER_BYTES = 20;

  private final Sources sources;

  GltfCheck(Sources sources) {
    this.sources = sources;
  }

  void check(byte[] bytes) {
    JsonNode root = root(bytes);
    for (JsonNode extension : root.path("extensionsRequired")) {
      if (extension.asText().endsWith("_meshopt_compression")) {
        throw sources.error(
            "extensionsRequired",
            "The model is compressed with meshopt, which cannot be read.",
            "Export it with Draco compression or with none.");
      }
    }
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
    root.path("buffers").forEach(this::checkBuffer);
  }

  private JsonNode root(byte[] bytes) {
    ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.length < Integer.BYTES || header.getInt(0) != GLB_MAGIC) {
      return parse(bytes, 0, bytes.length);
    }
    if (bytes.length < GLB_HEADER_BYTES
        || Integer.toUnsignedLong(header.getInt(8)) > bytes.length
        || Integer.toUnsignedLong(header.getInt(12)) > bytes.length - GLB_HEADER_BYTES) {
      throw sources.error("byte " + bytes.length, "The file is cut off.", Sources.COPY_AGAIN);
    }
    // Some exporters pad the text with zeros instead of spaces, which is harmless after the root.
    return parse(bytes, GLB_HEADER_BYTES, header.getInt(12));
  }

  private JsonNode parse(byte[] bytes, int from, int length) {
    ObjectMapper json = new ObjectMapper();
    // A whole buffer may be embedded as one string.
    json.getFactory()
        .setStreamReadConstraints(
            StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build());
    try {
      return json.readTree(bytes, from, length);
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

  private void checkBuffer(JsonNode buffer) {
    String uri = buffer.path("uri").asText();
    if (uri.isEmpty() || uri.startsWith("data:")) {
      return;
    }
    Path file = besideModel(uri);
    int length = sources.read(file).length;
    if (length < buffer.path("byteLength").asLong()) {
      throw new InputException(file, "byte " + length, "The file is cut off.", Sources.COPY_AGAIN);
    }
  }

  private Path besideModel(String uri) {
    InputException missing =
        sources.error(
            "buffers",
            "The geometry is in " + uri + ", which is missing.",
            "Put that file beside the model.");
    String name = References.unescaped(uri).replace('\\', '/');
    try {
      Path file = sources.model().resolveSibling(name);
      if (name.startsWith("//") || !file.toFile().isFile()) {
        throw missing;
      }
      return file;
    } catch (InvalidPathException notOnThisSystem) {
      throw missing;
    }
  }
}
