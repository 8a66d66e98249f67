package gargoyle.io.ifc;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What an IFC file says of its model, beyond the triangles.
 *
 * @param reader the program that made the triangles
 * @param groundFloor the height in metres of the storey that is nearest to the building's zero
 * @param surfaces one for each of the mesh's materials, in their order
 */
public record IfcModel(
    String schema,
    String reader,
    Optional<North> north,
    OptionalDouble groundFloor,
    List<Facts> surfaces) {

  /** Stands between the fields of a part's name and of a material's, and never within one. */
  public static final String SEPARATOR = "/";

  public IfcModel {
    surfaces = List.copyOf(surfaces);
  }

  /**
   * Where north is.
   *
   * @param degrees clockwise from +Y, seen from above, from 0 up to 360
   * @param source such as "TrueNorth"
   */
  public record North(double degrees, String source) {}

  /** What an element is to the building. */
  public enum Setting {
    BUILDING,
    TERRAIN,
    /** Neighbours, trees and cars. */
    SURROUNDINGS
  }

  /**
   * All that hints at what some surfaces are made of.
   *
   * @param ifcClass such as "IfcWall"
   * @param style the name of their surface style, or empty
   * @param clear whether that style is transparent
   * @param materials the outer layer alone, or else all the element's materials
   * @param layered whether the material is a layer
   * @param names of the element, its type and its layer set, without their numbers
   * @param beneath the layer under the outer one, or empty
   */
  public record Facts(
      Setting setting,
      String ifcClass,
      String style,
      boolean clear,
      List<String> materials,
      boolean layered,
      List<String> names,
      String beneath) {}

  /** The fields of a part's name or a material's. */
  public static List<String> fields(String name) {
    return List.of(name.split(SEPARATOR));
  }
}
