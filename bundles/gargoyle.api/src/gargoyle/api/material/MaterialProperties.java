package gargoyle.api.material;

import gargoyle.geometry.Provided;
import java.util.List;
import java.util.Optional;

/** The physical properties of a scene's materials, before it has a surface. */
@Provided
public interface MaterialProperties {

  /**
   * A group's values for each material that is switched on, in no set order.
   *
   * @param group a record that some bundle contributes to {@code gargoyle.api.materials}
   */
  <G extends Record> List<G> of(Class<G> group);

  /** A group's values for the material of a name. Empty if that is not known, or has a mistake. */
  default <G extends Record> Optional<G> of(Class<G> group, String material) {
    return Optional.empty();
  }
}
