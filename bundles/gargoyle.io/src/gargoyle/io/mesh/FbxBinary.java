package gargoyle.io.mesh;

import gargoyle.api.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.InflaterInputStream;

/** Parses binary FBX. No count is trusted further than the bytes that follow could hold. */
final class FbxBinary {
  private static final String MAGIC = "Kaydara FBX Binary";
  private static final int VERSION_AT = 23;
  private static final int FIRST_WIDE_VERSION = 7500;

  private final Sources sources;
  private final ByteBuffer bytes;
  private boolean wide;

  FbxBinary(Sources sources, byte[] file) {
    this.sources = sources;
    bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
  }

  static boolean recognises(byte[] file) {
    return file.length >= MAGIC.length()
        && new String(file, 0, MAGIC.length(), StandardCharsets.ISO_8859_1).equals(MAGIC);
  }

  List<FbxRecord> read() {
    try {
      take(VERSION_AT);
      wide = bytes.getInt() >= FIRST_WIDE_VERSION;
      return records(Long.MAX_VALUE, 0);
    } catch (BufferUnderflowException ended) {
      throw sources.error(
          "byte " + bytes.limit(), "The file is cut off or damaged.", Sources.COPY_AGAIN);
    }
  }

  /** A list stops at its end, or at a record of zeros. */
  private List<FbxRecord> records(long end, int depth) {
    List<FbxRecord> records = new ArrayList<>();
    while (bytes.position() < end) {
      sources.checkCancelled();
      String place = "byte " + bytes.position();
      if (depth > Hierarchy.DEEPEST) {
        throw Hierarchy.tooDeep(sources, place);
      }
      long stop = size();
      long count = size();
      size();
      String name = text(take(Byte.toUnsignedInt(bytes.get())));
      if (stop == 0) {
        break;
      }
      if (stop > bytes.limit()) {
        throw new BufferUnderflowException();
      }
      List<Object> values = new ArrayList<>();
      while (values.size() < count) {
        values.add(value(place));
      }
      List<FbxRecord> children = records(stop, depth + 1);
      if (bytes.position() > stop) {
        throw damaged(place);
      }
      bytes.position((int) stop);
      records.add(new FbxRecord(name, place, values, children));
    }
    return records;
  }

  private long size() {
    return wide ? bytes.getLong() : Integer.toUnsignedLong(bytes.getInt());
  }

  private Object value(String place) {
    char type = (char) bytes.get();
    return switch (type) {
      case 'B', 'C', 'Z' -> Byte.valueOf(bytes.get());
      case 'Y' -> Short.valueOf(bytes.getShort());
      case 'I' -> Integer.valueOf(bytes.getInt());
      case 'L' -> Long.valueOf(bytes.getLong());
      case 'F' -> Float.valueOf(bytes.getFloat());
      case 'D' -> Double.valueOf(bytes.getDouble());
      case 'S' -> text(take(bytes.getInt()));
      case 'R' -> {
        ByteBuffer raw = take(bytes.getInt());
        yield Arrays.copyOfRange(raw.array(), raw.arrayOffset(), raw.arrayOffset() + raw.limit());
      }
      case 'b', 'c', 'i', 'l', 'f', 'd' -> {
        int count = bytes.getInt();
        boolean packed = bytes.getInt() != 0;
        ByteBuffer data = take(bytes.getInt());
        Supplier<double[]> array = () -> numbers(type, count, data, packed, place);
        yield array;
      }
      default -> throw damaged(place);
    };
  }

  private double[] numbers(char type, int count, ByteBuffer data, boolean packed, String place) {
    long length = (long) count * (type == 'l' || type == 'd' ? 8 : type < 'd' ? 1 : 4);
    if (count < 0 || length > Sources.MAX_BYTES) {
      throw damaged(place);
    }
    ByteBuffer plain = packed ? inflate(data, (int) length, place) : data.duplicate();
    if (plain.remaining() < length) {
      throw damaged(place);
    }
    plain.order(ByteOrder.LITTLE_ENDIAN);
    double[] numbers = new double[count];
    for (int at = 0; at < count; at++) {
      numbers[at] =
          switch (type) {
            case 'd' -> plain.getDouble();
            case 'f' -> plain.getFloat();
            case 'i' -> plain.getInt();
            case 'l' -> plain.getLong();
            default -> plain.get();
          };
    }
    return numbers;
  }

  /** The result grows as data arrives, and not by what the file claims. */
  private ByteBuffer inflate(ByteBuffer data, int length, String place) {
    try (InputStream in =
        new InflaterInputStream(
            new ByteArrayInputStream(data.array(), data.arrayOffset(), data.limit()))) {
      return ByteBuffer.wrap(in.readNBytes(length));
    } catch (IOException broken) {
      throw damaged(place);
    }
  }

  private ByteBuffer take(int length) {
    if (length < 0 || length > bytes.remaining()) {
      throw new BufferUnderflowException();
    }
    ByteBuffer taken = bytes.slice(bytes.position(), length);
    bytes.position(bytes.position() + length);
    return taken;
  }

  private static String text(ByteBuffer range) {
    return Encodings.decode(
        range.array(), range.arrayOffset(), range.arrayOffset() + range.limit());
  }

  private InputException damaged(String place) {
    return sources.error(place, "A record is damaged.", Sources.COPY_AGAIN);
  }
}
