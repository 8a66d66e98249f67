package gargoyle.io.internal.ifc;

import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.io.internal.step.Entity;
import java.util.List;
import java.util.Optional;

/**
 * The materials that a file gives an element.
 *
 * @param materials their names; layers are in their order
 * @param set the name of the set of layers, or empty
 * @param stacking from the first layer to the last, as a unit vector in the model, if it is given
 */
record Makeup(List<String> materials, boolean layered, String set, Optional<Vec3> stacking) {

  /** From what an IfcRelAssociatesMaterial relates to a product. */
  static Makeup of(Entity definition, Entity product) {
    return switch (definition.type()) {
      case "IFCMATERIALLAYERSETUSAGE" ->
          layers(definition.entity(0), Optional.of(stacking(definition, Placements.of(product))));
      case "IFCMATERIALLAYERSET" -> layers(definition, Optional.empty());
      case "IFCMATERIALLAYER" -> plain(List.of(definition.entity(0)));
      case "IFCMATERIALLIST" -> plain(definition.entities(0));
      case "IFCMATERIALCONSTITUENT", "IFCMATERIALPROFILE" -> members(List.of(definition));
      case "IFCMATERIALCONSTITUENTSET", "IFCMATERIALPROFILESET" -> members(definition.entities(2));
      case "IFCMATERIALPROFILESETUSAGE", "IFCMATERIALPROFILESETUSAGETAPERING" ->
          members(definition.entity(0).entities(2));
      default -> plain(List.of(definition));
    };
  }

  private static Makeup members(List<Entity> members) {
    return plain(members.stream().map(member -> member.entity(2)).toList());
  }

  private static Makeup plain(List<Entity> materials) {
    List<String> names =
        materials.stream().map(Makeup::name).filter(name -> !name.isEmpty()).distinct().toList();
    return new Makeup(names, false, "", Optional.empty());
  }

  /** A membrane has no thickness, and an air gap is ventilated and has no material. */
  private static Makeup layers(Entity set, Optional<Vec3> stacking) {
    List<String> names =
        set.entities(0).stream()
            .filter(layer -> layer.number(1).orElse(1) > 0)
            .filter(layer -> layer.entity(0).exists() || !layer.constant(2).equals("T"))
            .map(layer -> layer.entity(0).exists() ? name(layer.entity(0)) : layer.text(3))
            .toList();
    return new Makeup(names, true, set.text(1), stacking);
  }

  private static String name(Entity material) {
    return material.is("IFCMATERIAL") ? material.text(0) : "";
  }

  private static Vec3 stacking(Entity usage, Transform frame) {
    Vec3 axis =
        switch (usage.constant(1)) {
          case "AXIS1" -> frame.x();
          case "AXIS3" -> frame.z();
          default -> frame.y();
        };
    return axis.times(usage.constant(2).equals("NEGATIVE") ? -1 : 1);
  }

  /** Whether it matters which side is outdoors, and the file says enough to find out. */
  boolean hasTwoFaces() {
    return stacking.isPresent()
        && !(shown(false).equals(shown(true)) && beneath(false).equals(beneath(true)));
  }

  /** The layer under the first or the last, or empty. It is what a layer of paint lies on. */
  String beneath(boolean last) {
    return layered && materials.size() > 1 ? materials.get(last ? materials.size() - 2 : 1) : "";
  }

  /** What shows on the side of the first layer or of the last. */
  List<String> shown(boolean last) {
    if (!layered || materials.isEmpty()) {
      return materials;
    }
    String layer = materials.get(last ? materials.size() - 1 : 0);
    return layer.isEmpty() ? List.of() : List.of(layer);
  }
}
