package gargoyle.geometry;

/**
 * Random numbers as functions of their keys, so that they do not depend on the order of work. The
 * mixer is that of SplitMix64 (Steele, Lea and Flood 2014).
 */
public final class Hashes {

  private static final long GOLDEN = 0x9e3779b97f4a7c15L;

  private Hashes() {}

  /** A new key from a key and an index. */
  public static long mix(long key, long index) {
    long bits = key + (index + 1) * GOLDEN;
    bits = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
    return bits ^ bits >>> 31;
  }

  /** A new key from a key and a cell of a grid. */
  public static long mix(long key, long x, long y, long z) {
    return mix(key + x * 0xd1b54a32d192ed03L + y * 0xaef17502108ef2d9L, z);
  }

  /** A number from 0 up to 1. */
  public static double unit(long key, long index) {
    return (mix(key, index) >>> 11) * 0x1p-53;
  }
}
