package gargoyle.engine.assembly;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.io.ifc.IfcModel;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Closes the sides of terrain that is only a sheet. Light would otherwise get under it, and cellars
 * and foundations would count as outdoors.
 */
final class Skirt {

  /** Metres below the model, so that it passes through a ground plane that lies just under that. */
  private static final double DEPTH = 1;

  private record Edge(Vec3 from, Vec3 to) {}

  private Skirt() {}

  /** The mesh, with a wall hanging from each open edge of its terrain. */
  static Mesh around(Mesh mesh, IfcModel model) {
    Map<Edge, Integer> open = new LinkedHashMap<>();
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      boolean terrain =
          model.surfaces().get(mesh.material(triangle)).setting() == IfcModel.Setting.TERRAIN;
      for (int corner = 0; terrain && corner < 3; corner++) {
        Edge edge =
            new Edge(mesh.corner(triangle, corner), mesh.corner(triangle, (corner + 1) % 3));
        if (open.remove(new Edge(edge.to, edge.from)) == null && open.remove(edge) == null) {
          open.put(edge, triangle);
        }
      }
    }
    if (open.isEmpty()) {
      return mesh;
    }
    double bottom = Strays.of(mesh).rest().min().z() - DEPTH;
    MeshBuilder builder = new MeshBuilder().add(mesh, Transform.IDENTITY);
    open.forEach(
        (edge, triangle) -> {
          builder.part(mesh.parts().get(mesh.part(triangle)));
          builder.material(mesh.materials().get(mesh.material(triangle)));
          int from = builder.vertex(edge.from);
          int belowTo = builder.vertex(new Vec3(edge.to.x(), edge.to.y(), bottom));
          builder.triangle(from, belowTo, builder.vertex(edge.to));
          builder.triangle(
              from, builder.vertex(new Vec3(edge.from.x(), edge.from.y(), bottom)), belowTo);
        });
    return builder.build();
  }
}
