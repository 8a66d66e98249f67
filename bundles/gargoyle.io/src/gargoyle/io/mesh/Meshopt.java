package gargoyle.io.mesh;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Decodes one buffer view of glTF's EXT_meshopt_compression. Data that runs out gives the unchecked
 * exceptions of {@link ByteBuffer}, and an unknown version an {@link IllegalArgumentException}.
 */
final class Meshopt {

  private static final int GROUP = 16;
  private static final int FIFO = 16;
  private static final int EXPLICIT = 15;

  /** The best case of any mode: two bits for a group of sixteen bytes. */
  private static final int MAX_RATIO = 64;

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

  /** Each byte of an element is a difference from the one before. The first element comes last. */
  ByteBuffer attributes() {
    requireHeader(0xa0);
    byte[] previous = new byte[stride];
    in.get(in.limit() - stride, previous);
    int block = Math.min(256, 8192 / stride / GROUP * GROUP);
    for (int first = 0; first < count; first += block) {
      int length = Math.min(block, count - first);
      for (int lane = 0; lane < stride; lane++) {
        int[] deltas = deltas((length + GROUP - 1) / GROUP);
        for (int item = 0; item < length; item++) {
          previous[lane] += (byte) signed(deltas[item]);
          out.put((first + item) * stride + lane, previous[lane]);
        }
      }
    }
    return out;
  }

  /** A group takes 0, 2, 4 or 8 bits a value. All ones in 2 or 4 bits defer to a whole byte. */
  private int[] deltas(int groups) {
    byte[] modes = new byte[(groups + 3) / 4];
    in.get(modes);
    int[] deltas = new int[GROUP * groups];
    for (int group = 0; group < groups; group++) {
      int mode = modes[group / 4] >> group % 4 * 2 & 3;
      int bits = mode == 0 ? 0 : 1 << mode;
      int packed = in.position();
      if (in.remaining() < 2 * bits) {
        throw new BufferUnderflowException();
      }
      in.position(packed + 2 * bits);
      int ones = (1 << bits) - 1;
      for (int item = 0; item < GROUP && bits > 0; item++) {
        int value = in.get(packed + item * bits / 8) >> 8 - bits - item * bits % 8 & ones;
        deltas[GROUP * group + item] = value == ones && bits < 8 ? nextByte() : value;
      }
    }
    return deltas;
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

  /** Turns each 8-bit exponent and 24-bit mantissa into a float, in place. */
  static void expandExponents(ByteBuffer values) {
    for (int at = 0; at < values.limit(); at += Integer.BYTES) {
      int packed = values.getInt(at);
      values.putFloat(at, Math.scalb((float) (packed << 8 >> 8), packed >> 24));
    }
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
