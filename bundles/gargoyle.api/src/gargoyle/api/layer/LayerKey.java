package gargoyle.api.layer;

import java.util.Objects;
import java.util.Optional;

/** Names a layer and says what its values mean. Keys with the same id name the same layer. */
public final class LayerKey {

  private final String id;
  private final String unit;
  private final String help;
  private final ColourScale scale;
  private final String source;
  private final Optional<Pigment> pigment;

  private LayerKey(
      String id,
      String unit,
      String help,
      ColourScale scale,
      String source,
      Optional<Pigment> pigment) {
    this.pigment = pigment;
    this.id = id;
    this.unit = Objects.requireNonNull(unit);
    this.help = Objects.requireNonNull(help);
    this.scale = Objects.requireNonNull(scale);
    this.source = Objects.requireNonNull(source);
  }

  /**
   * A key on the general colour scale.
   *
   * @param id lower-case words joined by dots or hyphens, such as {@code mould.cover}; it also
   *     names files and columns
   * @param unit empty for a pure number
   */
  public static LayerKey of(String id, String unit, String help) {
    if (!id.matches("[a-z][a-z0-9]*([.-][a-z0-9]+)*")) {
      throw new IllegalArgumentException(
          "A layer's id is lower-case words joined by dots or hyphens, unlike \"" + id + "\"");
    }
    return new LayerKey(id, unit, help, ColourScale.GENERAL, "", Optional.empty());
  }

  public LayerKey withScale(ColourScale next) {
    return new LayerKey(id, unit, help, next, source, pigment);
  }

  /** The same key, citing the literature that its values follow. */
  public LayerKey withSource(String citation) {
    return new LayerKey(id, unit, help, scale, citation, pigment);
  }

  /** The same key, for a substance that lies on the surface and shows in pictures. */
  public LayerKey withPigment(Pigment next) {
    return new LayerKey(id, unit, help, scale, source, Optional.of(next));
  }

  public String id() {
    return id;
  }

  public String unit() {
    return unit;
  }

  public String help() {
    return help;
  }

  public ColourScale scale() {
    return scale;
  }

  /** A citation, or empty. */
  public String source() {
    return source;
  }

  public Optional<Pigment> pigment() {
    return pigment;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof LayerKey key && id.equals(key.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return id;
  }
}
