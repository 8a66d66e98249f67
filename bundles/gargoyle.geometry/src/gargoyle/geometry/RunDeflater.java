package gargoyle.geometry;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.Adler32;

/**
 * Writes a zlib stream (RFC 1950 and 1951) that any inflater reads, for differences between
 * neighbouring values. Those are noise or runs, so it looks for no repeat but that of one byte, and
 * only eight bytes at a time. That makes it several times as fast as zlib's quickest setting.
 */
@Internal
public final class RunDeflater {

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EVERY_BYTE = 0x0101010101010101L;
  private static final int ZLIB_HEADER = 0x0178;
  private static final int END = 256;
  private static final int SYMBOLS = 285;
  private static final int LONGEST_RUN = 256;

  /** Four such words fit in a long beside the bits of an unfinished byte. */
  private static final int LONGEST_WORD = 14;

  /** The header and the end of a block take less. */
  private static final int OVERHEAD = 256;

  private final Adler32 checksum = new Adler32();
  private byte[] packed = new byte[OVERHEAD];
  private int size;

  /** The bits that do not yet fill a byte, and how many they are. */
  private long pending;

  private int pendingBits;

  public RunDeflater() {
    put(ZLIB_HEADER, 16);
  }

  /** Adds some bytes as a block with a code of its own, which costs about 150 bytes. */
  public void add(byte[] plain, int start, int end) {
    if (start == end) {
      return;
    }
    checksum.update(plain, start, end - start);
    int[] counts = count(plain, start, end);
    int[] lengths = PrefixCode.lengths(counts, LONGEST_WORD);
    int[] words = PrefixCode.words(lengths);
    long bits = 0;
    for (int symbol = 0; symbol < SYMBOLS; symbol++) {
      bits += (long) counts[symbol] * (lengths[symbol] + (symbol > END ? 6 : 0));
    }
    int needed = Math.toIntExact(size + bits / 8 + OVERHEAD);
    if (needed > packed.length) {
      packed = Arrays.copyOf(packed, Math.max(needed, 2 * size));
    }
    header(lengths);
    int[] table = new int[256];
    for (int value = 0; value < table.length; value++) {
      table[value] = words[value] << 8 | lengths[value];
    }
    int at = start;
    while (at < end) {
      int next = nextRun(plain, start, at, end);
      literals(plain, at, next, table);
      int run = run(plain, next, end);
      if (run > 0) {
        int extra = extraBits(run);
        put(words[symbol(run)], lengths[symbol(run)]);
        // The last bit is the word for a distance of 1.
        put(run - 3 & (1 << extra) - 1, extra + 1);
      }
      at = next + run;
    }
    put(words[END], lengths[END]);
  }

  /** The bytes that are ready and have not been taken yet. */
  public byte[] take() {
    byte[] ready = Arrays.copyOf(packed, size);
    size = 0;
    return ready;
  }

  /** Ends the stream, and takes the rest of it. */
  public byte[] finish() {
    // An empty last block in the fixed code.
    put(0b011, 10);
    put(0, -pendingBits & 7);
    put(Integer.toUnsignedLong(Integer.reverseBytes((int) checksum.getValue())), 32);
    return take();
  }

  private static int[] count(byte[] plain, int start, int end) {
    int[] counts = new int[SYMBOLS];
    // Alternate bytes count apart, so that equal ones need not wait for each other.
    int[] tallies = new int[4 * 256];
    int at = start;
    while (at < end) {
      int next = nextRun(plain, start, at, end);
      tally(plain, at, next, tallies);
      int run = run(plain, next, end);
      if (run > 0) {
        counts[symbol(run)]++;
      }
      at = next + run;
    }
    for (int index = 0; index < tallies.length; index++) {
      counts[index & 255] += tallies[index];
    }
    counts[END] = 1;
    return counts;
  }

  private static void tally(byte[] plain, int start, int end, int[] tallies) {
    int at = start;
    for (; at <= end - 4; at += 4) {
      tallies[plain[at] & 255]++;
      tallies[256 + (plain[at + 1] & 255)]++;
      tallies[512 + (plain[at + 2] & 255)]++;
      tallies[768 + (plain[at + 3] & 255)]++;
    }
    for (; at < end; at++) {
      tallies[plain[at] & 255]++;
    }
  }

  /** Where eight bytes next repeat the one before them, in steps of eight, or else the end. */
  private static int nextRun(byte[] plain, int start, int from, int end) {
    for (int at = Math.max(from, start + 1); at <= end - 8; at += 8) {
      if ((long) WORDS.get(plain, at) == (long) WORDS.get(plain, at - 1)) {
        return at;
      }
    }
    return end;
  }

  /** The length of the run that starts there. */
  private static int run(byte[] plain, int start, int end) {
    long repeated = (plain[start - 1] & 255) * EVERY_BYTE;
    int last = Math.min(end, start + LONGEST_RUN) - 8;
    int at = start;
    for (; at <= last; at += 8) {
      long unlike = (long) WORDS.get(plain, at) ^ repeated;
      if (unlike != 0) {
        return at - start + Long.numberOfTrailingZeros(unlike) / 8;
      }
    }
    return at - start;
  }

  private static int extraBits(int run) {
    return 29 - Integer.numberOfLeadingZeros(run - 3);
  }

  private static int symbol(int run) {
    return END + 1 + 4 * extraBits(run) + (run - 3 >> extraBits(run));
  }

  /** The lengths are written plainly, in four bits each. */
  private void header(int[] lengths) {
    put(0b100, 3);
    put(SYMBOLS - 257, 5);
    put(2 - 1, 5);
    put(19 - 4, 4);
    put(0, 3 * 3);
    for (int length = 0; length < 16; length++) {
      put(4, 3);
    }
    for (int index = 0; index < SYMBOLS + 2; index++) {
      put(Integer.reverse(index < SYMBOLS ? lengths[index] : 1) >>> 28, 4);
    }
  }

  private void literals(byte[] plain, int start, int end, int[] table) {
    byte[] out = packed;
    int written = size;
    long bits = pending;
    int count = pendingBits;
    int at = start;
    for (; at <= end - 4; at += 4) {
      int first = table[plain[at] & 255];
      int second = table[plain[at + 1] & 255];
      int third = table[plain[at + 2] & 255];
      int fourth = table[plain[at + 3] & 255];
      // A shift reads only the low bits of its distance, which hold the length.
      long front = first >>> 8 | second >>> 8 << first;
      long back = third >>> 8 | fourth >>> 8 << third;
      bits |= (front | back << first + second) << count;
      count += first + second + third + fourth & 255;
      WORDS.set(out, written, bits);
      written += count >> 3;
      bits >>>= count & 56;
      count &= 7;
    }
    size = written;
    pending = bits;
    pendingBits = count;
    for (; at < end; at++) {
      int entry = table[plain[at] & 255];
      put(entry >>> 8, entry & 255);
    }
  }

  private void put(long bits, int count) {
    pending |= bits << pendingBits;
    pendingBits += count;
    WORDS.set(packed, size, pending);
    size += pendingBits >> 3;
    pending >>>= pendingBits & 56;
    pendingBits &= 7;
  }
}
