package gargoyle.geometry.surface;

import gargoyle.geometry.Internal;

/** Thrown, before any large allocation, when a surface would pass its limit of texels. */
@Internal
public final class TooManyTexelsException extends RuntimeException {

  private static final long serialVersionUID = 1L;

  private final long texels;
  private final double size;

  TooManyTexelsException(long texels, double size) {
    super("About " + texels + " texels at a base size of " + size + " m");
    this.texels = texels;
    this.size = size;
  }

  /** About how many it would have. */
  public long texels() {
    return texels;
  }

  /** The base size that gave so many, in metres. */
  public double size() {
    return size;
  }
}
