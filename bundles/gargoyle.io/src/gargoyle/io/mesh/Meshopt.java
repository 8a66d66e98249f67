package gargoyle.io.mesh;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/**
 * Decodes one buffer view of glTF's EXT_ or KHR_meshopt_compression. Data that runs out gives the
 * unchecked exceptions of {@link ByteBuffer}, and an unknown version an {@link
 * IllegalArgumentException}.
 */
final class Meshopt {

  private static final int GROUP = 16;
  private static final int FIFO = 16;
  private static final int EXPLICIT = 15;

  /** The best case of any mode: two bits for a lane of 256 bytes. */
  private static final int MAX_RATIO = 1024;

  /** The bits of a value for each mode of a group: in version 0, and for version 1's controls. */
  private static final List<String> BITS = List.of("0248", "0124", "1248");

  private final ByteBuffer in;
  private final int count;
  private final int stride;
  private final ByteBuffer out;
  private final int[] vertices = new int[FIFO];
  private final int[] edgeStarts = new int[FIFO];
  private final int[] edgeEnds = new int[FIFO];
  private int vertexCount;
  private int edgeCount;
  private int next;
  private int last;

  Meshopt(ByteBuffer in, int count, int stride) {
    long size = (long) count * stride;
    if (count < 0
        || stride < 1
        || stride > 256
        || size > Math.min(Integer.MAX_VALUE, (long) MAX_RATIO * in.limit())) {
      throw new BufferUnderflowException();
    }
    this.in = in;
    this.count = count;
    this.stride = stride;
    out = ByteBuffer.allocate((int) size).order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * Each element is a difference from the one before. The first element comes last, and in version
   * 1 it is followed by the way in which each four bytes differ.
   */
  ByteBuffer attributes() {
    boolean first = in.get(0) == (byte) 0xa0;
    requireHeader(first ? 0xa0 : 0xa1);
    if (stride % 4 != 0) {
      throw new BufferUnderflowException();
    }
    int tail = in.limit() - (first ? 0 : stride / 4);
    int[] previous = new int[stride / 4];
    Arrays.setAll(previous, word -> in.getInt(tail - stride + 4 * word));
    int block = Math.min(256, 8192 / stride / GROUP * GROUP);
    for (int start = 0; start < count; start += block) {
      int length = Math.min(block, count - start);
      byte[] controls = new byte[first ? 0 : previous.length];
      in.get(controls);
      for (int word = 0; word < previous.length; word++) {
        int[] deltas = new int[length + GROUP];
        for (int lane = 0; lane < 4; lane++) {
          addLane(deltas, length, 8 * lane, first ? 0 : 1 + (controls[word] >> 2 * lane & 3));
        }
        int channel = first ? 0 : in.get(tail + word) & 255;
        for (int item = 0; item < length; item++) {
          previous[word] = advance(previous[word], deltas[item], channel);
          out.putInt((start + item) * stride + 4 * word, previous[word]);
        }
      }
    }
    return out;
  }

  /** A word differs byte by byte, half by half, or by a rotated exclusive or. */
  private static int advance(int word, int delta, int channel) {
    if ((channel & 3) >= 2) {
      return word ^ Integer.rotateRight(delta, channel >> 4);
    }
    int bits = 8 << (channel & 1);
    int mask = (1 << bits) - 1;
    int sum = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += bits) {
      sum |= ((word >>> shift) + signed(delta >>> shift & mask) & mask) << shift;
    }
    return sum;
  }

  /** Forms 0 to 2 are groups of few bits, where all ones defer to a byte. 3 is zeros, 4 bytes. */
  private void addLane(int[] deltas, int length, int shift, int form) {
    for (int item = 0; form == 4 && item < length; item++) {
      deltas[item] |= nextByte() << shift;
    }
    int groups = form < BITS.size() ? (length + GROUP - 1) / GROUP : 0;
    byte[] modes = new byte[(groups + 3) / 4];
    in.get(modes);
    for (int group = 0; group < groups; group++) {
      int bits = BITS.get(form).charAt(modes[group / 4] >> group % 4 * 2 & 3) - '0';
      int packed = in.position();
      if (in.remaining() < 2 * bits) {
        throw new BufferUnderflowException();
      }
      in.position(packed + 2 * bits);
      int ones = (1 << bits) - 1;
      for (int item = 0; item < GROUP && bits > 0; item++) {
        int low = bits == 1 ? item % 8 : 8 - bits - item * bits % 8;
        int value = in.get(packed + item * bits / 8) >> low & ones;
        deltas[GROUP * group + item] |= (value == ones && bits < 8 ? nextByte() : value) << shift;
      }
    }
  }

  /** One code for each triangle, then extra data, then a table of sixteen common codes. */
  ByteBuffer triangles() {
    requireHeader(0xe1);
    if (count % 3 != 0 || in.remaining() < count / 3 + FIFO) {
      throw new BufferUnderflowException();
    }
    in.position(1 + count / 3);
    for (int triangle = 0; triangle < count / 3; triangle++) {
      int code = in.get(1 + triangle) & 255;
      if (code < 0xf0) {
        onRecentEdge(code >> 4, code & 15);
      } else if (code < 0xfe) {
        onNewEdges(0, in.get(in.limit() - FIFO + (code & 15)) & 255);
      } else {
        int others = nextByte();
        next = others == 0 ? 0 : next;
        onNewEdges(code == 0xfe ? 0 : EXPLICIT, others);
      }
    }
    return out.flip();
  }

  private void onRecentEdge(int edge, int code) {
    int a = edgeStarts[edgeCount - 1 - edge & FIFO - 1];
    int b = edgeEnds[edgeCount - 1 - edge & FIFO - 1];
    int c;
    if (code > 0 && code < 13) {
      c = vertices[vertexCount - 1 - code & FIFO - 1];
    } else {
      if (code > 0) {
        last += code == EXPLICIT ? signed(varint()) : code == 13 ? -1 : 1;
      }
      c = code == 0 ? next++ : last;
      remember(c);
    }
    emit(a, b, c);
  }

  private void onNewEdges(int firstCode, int others) {
    int[] codes = {firstCode, others >> 4, others & 15};
    int[] corners = new int[3];
    int before = vertexCount;
    for (int corner = 0; corner < 3; corner++) {
      if (codes[corner] == EXPLICIT) {
        last += signed(varint());
        corners[corner] = last;
      } else {
        corners[corner] = codes[corner] == 0 ? next++ : vertices[before - codes[corner] & FIFO - 1];
      }
    }
    for (int corner = 0; corner < 3; corner++) {
      if (codes[corner] == 0 || codes[corner] == EXPLICIT) {
        remember(corners[corner]);
      }
    }
    remember(corners[1], corners[0]);
    emit(corners[0], corners[1], corners[2]);
  }

  private void emit(int a, int b, int c) {
    remember(c, b);
    remember(a, c);
    putIndex(a);
    putIndex(b);
    putIndex(c);
  }

  private void remember(int vertex) {
    vertices[vertexCount++ & FIFO - 1] = vertex;
  }

  private void remember(int start, int end) {
    edgeStarts[edgeCount & FIFO - 1] = start;
    edgeEnds[edgeCount++ & FIFO - 1] = end;
  }

  /** Each index is a difference from one of two running values. */
  ByteBuffer indices() {
    requireHeader(0xd1);
    int[] running = new int[2];
    for (int item = 0; item < count; item++) {
      int code = varint();
      running[code & 1] += signed(code >>> 1);
      putIndex(running[code & 1]);
    }
    return out.flip();
  }

  private void requireHeader(int header) {
    if (nextByte() != header) {
      throw new IllegalArgumentException("Its version of meshopt compression cannot be read.");
    }
  }

  private void putIndex(int index) {
    if (stride == Short.BYTES) {
      out.putShort((short) index);
    } else if (stride == Integer.BYTES) {
      out.putInt(index);
    } else {
      throw new IllegalArgumentException("Its indices are neither two nor four bytes long.");
    }
  }

  private int varint() {
    int value = 0;
    for (int shift = 0; ; shift += 7) {
      int part = nextByte();
      value |= (part & 127) << shift;
      if (part < 128) {
        return value;
      }
    }
  }

  private int nextByte() {
    return in.get() & 255;
  }

  /** Undoes the zigzag 0, -1, 1, -2, 2. */
  private static int signed(int zigzag) {
    return zigzag >>> 1 ^ -(zigzag & 1);
  }
}
