package gargoyle.io.mesh;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What the header of a PLY file declares.
 *
 * @param order of the bytes in the body; empty when that is text
 * @param textures the images named by MeshLab's {@code comment TextureFile}
 */
record PlyHeader(Optional<ByteOrder> order, List<Element> elements, List<String> textures) {

  /** A type of number, with its size and the value that stands for a full colour channel. */
  enum Type {
    CHAR("int8", 1, 127),
    UCHAR("uint8", 1, 255),
    SHORT("int16", 2, 255),
    USHORT("uint16", 2, 65_535),
    INT("int32", 4, 255),
    UINT("uint32", 4, 255),
    LONG("int64", 8, 255),
    ULONG("uint64", 8, 255),
    FLOAT("float32", 4, 1),
    DOUBLE("float64", 8, 1);

    private final String alias;
    private final int bytes;
    private final int full;

    Type(String alias, int bytes, int full) {
      this.alias = alias;
      this.bytes = bytes;
      this.full = full;
    }

    int bytes() {
      return bytes;
    }

    int full() {
      return full;
    }
  }

  /** A column, which is a list when it has a type for its length. */
  record Property(String name, Type type, Optional<Type> length) {}

  /** A table, and the line that declares it. */
  record Element(String name, long count, List<Property> properties, String place) {

    /** The column with the first of the names that occurs, or -1. */
    int column(boolean list, String... names) {
      for (String wanted : names) {
        for (int column = 0; column < properties.size(); column++) {
          Property property = properties.get(column);
          if (property.name().equals(wanted) && property.length().isPresent() == list) {
            return column;
          }
        }
      }
      return -1;
    }
  }

  /** Reads the header, and leaves {@code words} at the first byte of the body. */
  static PlyHeader read(Words words) {
    if (!words.nextAnywhere() || !words.is("ply")) {
      throw words.error("The file does not begin with \"ply\".", Sources.EXPORT_AGAIN);
    }
    Optional<ByteOrder> order = Optional.empty();
    List<Element> elements = new ArrayList<>();
    List<String> textures = new ArrayList<>();
    while (true) {
      words.skipLine();
      if (!words.nextAnywhere()) {
        throw words.cutOff();
      }
      if (words.is("end_header")) {
        words.skipLine();
        return new PlyHeader(order, elements, textures);
      } else if (words.is("format")) {
        order = order(words);
      } else if (words.is("element")) {
        elements.add(element(words));
      } else if (words.is("property") && !elements.isEmpty()) {
        elements.get(elements.size() - 1).properties().add(property(words));
      } else if (words.is("comment") && words.next() && words.is("texturefile")) {
        textures.add(words.rest());
      }
    }
  }

  private static Optional<ByteOrder> order(Words words) {
    return switch (nextWord(words)) {
      case "ascii" -> Optional.empty();
      case "binary_little_endian" -> Optional.of(ByteOrder.LITTLE_ENDIAN);
      case "binary_big_endian" -> Optional.of(ByteOrder.BIG_ENDIAN);
      default -> throw words.error(words.quoted() + " is no PLY format.", Sources.EXPORT_AGAIN);
    };
  }

  private static Element element(Words words) {
    String name = nextWord(words);
    double count = words.nextNumber();
    if (count < 0 || count != Math.rint(count)) {
      throw words.error(words.quoted() + " is not a count.", Sources.EXPORT_AGAIN);
    }
    return new Element(name, (long) count, new ArrayList<>(), words.place());
  }

  private static Property property(Words words) {
    Optional<Type> length = Optional.empty();
    String first = nextWord(words);
    if (first.equals("list")) {
      length = Optional.of(type(nextWord(words), words));
    }
    Type type = type(length.isPresent() ? nextWord(words) : first, words);
    return new Property(nextWord(words), type, length);
  }

  private static Type type(String name, Words words) {
    for (Type type : Type.values()) {
      if (type.name().equalsIgnoreCase(name) || type.alias.equals(name)) {
        return type;
      }
    }
    throw words.error(words.quoted() + " is no PLY type.", Sources.EXPORT_AGAIN);
  }

  private static String nextWord(Words words) {
    boolean found = words.next();
    if (words.isAtEnd()) {
      throw words.cutOff();
    }
    if (!found) {
      throw words.error("The line is incomplete.", Sources.EXPORT_AGAIN);
    }
    return words.word().toLowerCase(Locale.ROOT);
  }
}
