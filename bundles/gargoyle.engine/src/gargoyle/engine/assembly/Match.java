package gargoyle.engine.assembly;

import gargoyle.engine.plan.Zone;
import gargoyle.geometry.Mesh;
import java.util.BitSet;
import java.util.List;

/**
 * A zone, with what its patterns and picks make of one copy.
 *
 * @param mesh the copy's, in the scene's frame
 * @param picked for each of the zone's picks, the triangles of that mesh that it takes
 * @param reversed the triangles whose slope and facing are those of their back
 */
record Match(
    Zone zone,
    Mesh mesh,
    List<Boolean> parts,
    List<Boolean> materials,
    List<BitSet> picked,
    BitSet reversed) {

  static Match of(Zone zone, Copy copy, Mesh mesh, List<BitSet> picked, BitSet reversed) {
    Zone.Rule rule = zone.rule();
    return new Match(
        zone,
        mesh,
        mesh.parts().stream().map(group -> rule.takesPart(copy.placement(), group)).toList(),
        mesh.materials().stream()
            .map(own -> rule.takesSource(copy.placement(), own.name()))
            .toList(),
        picked,
        reversed);
  }

  /** Whether the zone takes as much of a triangle as lies within its region. */
  boolean selects(int triangle) {
    return parts.get(mesh.part(triangle))
        && materials.get(mesh.material(triangle))
        && isPicked(triangle)
        && zone.rule()
            .takes(mesh.areaVector(triangle).unit().times(reversed.get(triangle) ? -1 : 1));
  }

  private boolean isPicked(int triangle) {
    for (BitSet each : picked) {
      if (each.get(triangle)) {
        return true;
      }
    }
    return picked.isEmpty();
  }
}
