package gargoyle.io.mesh;

import gargoyle.io.mesh.PlyHeader.Element;
import gargoyle.io.mesh.PlyHeader.Property;
import gargoyle.io.mesh.PlyHeader.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** A cursor over the rows of a PLY file, in text or binary. */
final class PlyBody {

  private final Sources sources;
  private final Words words;
  private final PlyHeader header;
  private final ByteBuffer bytes;
  private final boolean isText;
  private final int[] starts;
  private double[] row = new double[16];

  PlyBody(Sources sources, byte[] file) {
    this.sources = sources;
    words = new Words(sources.model(), file);
    header = PlyHeader.read(words);
    isText = header.order().isEmpty();
    bytes = ByteBuffer.wrap(file).order(header.order().orElse(ByteOrder.BIG_ENDIAN));
    bytes.position(words.offset());
    int columns = 0;
    for (Element element : header.elements()) {
      requireRoom(element);
      columns = Math.max(columns, element.properties().size());
    }
    starts = new int[columns + 1];
  }

  /** After this, a count is small enough to allocate for. */
  private void requireRoom(Element element) {
    if (leastBytes(element) > bytes.remaining()) {
      throw sources.error(
          element.place(),
          "The file is cut off: its header promises "
              + element.count()
              + " of \""
              + element.name()
              + "\", and only "
              + bytes.remaining()
              + " bytes follow.",
          Sources.COPY_AGAIN);
    }
  }

  private double leastBytes(Element element) {
    double rowBytes = 0;
    for (Property property : element.properties()) {
      rowBytes += isText ? 1 : property.length().orElse(property.type()).bytes();
    }
    return rowBytes * element.count();
  }

  private void requireBytes(long size) {
    if (bytes.remaining() < size) {
      throw sources.error("byte " + bytes.limit(), "The file is cut off.", Sources.COPY_AGAIN);
    }
  }

  PlyHeader header() {
    return header;
  }

  void skip(Element element) {
    if (!isText && element.properties().stream().allMatch(column -> column.length().isEmpty())) {
      long size = (long) leastBytes(element);
      requireBytes(size);
      bytes.position(bytes.position() + (int) size);
      return;
    }
    for (long index = 0; index < element.count() && !element.properties().isEmpty(); index++) {
      nextRow(element);
    }
  }

  void nextRow(Element element) {
    sources.checkCancelled();
    List<Property> properties = element.properties();
    int filled = 0;
    for (int column = 0; column < properties.size(); column++) {
      Property property = properties.get(column);
      double length = property.length().isPresent() ? next(property.length().get()) : 1;
      if (!(length >= 0) || length != Math.rint(length)) {
        throw sources.error(place(), "A list has no valid length.", Sources.EXPORT_AGAIN);
      }
      if (length > bytes.capacity()) {
        throw sources.error(place(), "The file is cut off within a list.", Sources.COPY_AGAIN);
      }
      for (long item = 0; item < length; item++) {
        if (filled == row.length) {
          row = Arrays.copyOf(row, 2 * filled);
        }
        row[filled++] = next(property.type());
      }
      starts[column + 1] = filled;
    }
  }

  /** Text with words left over has been read out of step, or has counts that are too low. */
  void requireEnd() {
    if (isText && words.isAtEnd()) {
      sources.warn("The last line has no line end. Check that the file is not cut off.");
    }
    if (isText && words.nextAnywhere()) {
      throw words.error("The file holds more than its header declares.", Sources.EXPORT_AGAIN);
    }
  }

  /** A single value of the row, or an item of a list. */
  double value(int column, int item) {
    return row[starts[column] + item];
  }

  int length(int column) {
    return starts[column + 1] - starts[column];
  }

  String place() {
    return isText ? words.place() : "byte " + bytes.position();
  }

  /** A word that is no number gives NaN, which matters only in a column that is used. */
  private double next(Type type) {
    if (isText) {
      if (!words.nextAnywhere()) {
        throw words.cutOff();
      }
      return words.value();
    }
    requireBytes(type.bytes());
    return switch (type) {
      case CHAR -> bytes.get();
      case UCHAR -> Byte.toUnsignedInt(bytes.get());
      case SHORT -> bytes.getShort();
      case USHORT -> Short.toUnsignedInt(bytes.getShort());
      case INT -> bytes.getInt();
      case UINT -> (double) Integer.toUnsignedLong(bytes.getInt());
      case LONG, ULONG -> (double) bytes.getLong();
      case FLOAT -> bytes.getFloat();
      case DOUBLE -> bytes.getDouble();
    };
  }
}
