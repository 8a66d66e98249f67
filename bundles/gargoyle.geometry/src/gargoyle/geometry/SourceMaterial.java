package gargoyle.geometry;

import java.util.Optional;

/**
 * A material as a model file gives it. Its colour multiplies its texture and any vertex colours.
 *
 * @param colour linear red, green and blue
 */
public record SourceMaterial(String name, Vec3 colour, Optional<Texture> texture) {

  /** For triangles to which the file gives no material. */
  public static final SourceMaterial NONE =
      new SourceMaterial("", new Vec3(1, 1, 1), Optional.empty());
}
