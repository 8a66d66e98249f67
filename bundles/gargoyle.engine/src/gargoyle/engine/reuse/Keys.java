package gargoyle.engine.reuse;

import gargoyle.api.solver.Solver;
import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Site;
import gargoyle.engine.assembly.Assembly;
import gargoyle.engine.plan.Bound;
import gargoyle.engine.plan.Plan;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Texture;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Detail;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** All that a surface, or a steady solver's layers, can follow from. */
final class Keys {

  private Keys() {}

  static String surface(Builds builds, Assembly assembly, Plan.Texels texels) {
    Fingerprint print = builds.start(List.of());
    print.add(texels.size()).add(texels.budget()).add(texels.cap());
    Mesh mesh = assembly.mesh();
    print.add(mesh.vertices());
    for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
      add(print, mesh.position(vertex));
    }
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      for (int corner = 0; corner < 3; corner++) {
        print.add(mesh.vertex(triangle, corner));
      }
      Detail detail = assembly.details().get(triangle);
      print.add(mesh.part(triangle)).add(detail.weathered() ? detail.scale() : -1);
      print.add(detail.size());
    }
    return print.hex();
  }

  /** The seed and the materials are left out, since a solver that asks for them is not kept. */
  static String layers(
      Builds builds, String surface, Mesh mesh, Bound<Solver<Record>> solver, Plan plan) {
    String parameters = solver.parameters().toString();
    Site site = plan.site();
    Fingerprint print = builds.start(List.of(solver.contribution().bundle()));
    print.add(surface).add(plan.effort()).add(solver.contribution().id()).add(parameters);
    addLooks(print, mesh);
    print.add(site.north()).add(site.particles()).add(site.terrain() + " " + site.pollution());
    print.add(site.weather().rainUncertainty());
    for (Quantity quantity : Quantity.values()) {
      for (float value : site.weather().hours(quantity)) {
        print.add(Float.floatToRawIntBits(value));
      }
    }
    try {
      for (Path file : plan.files()) {
        if (parameters.contains(file.toString())) {
          print.addFile(file);
        }
      }
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
    return print.hex();
  }

  /** What a solver can see of a mesh beyond its shape. */
  private static void addLooks(Fingerprint print, Mesh mesh) {
    mesh.parts().forEach(print::add);
    List<Texture> textures =
        mesh.materials().stream().flatMap(each -> each.texture().stream()).distinct().toList();
    for (SourceMaterial material : mesh.materials()) {
      print.add(material.name()).add(material.texture().map(textures::indexOf).orElse(-1));
      add(print, material.colour());
    }
    for (Texture texture : textures) {
      print.add(texture.width()).add(texture.height());
      for (int row = 0; row < texture.height(); row++) {
        for (int column = 0; column < texture.width(); column++) {
          print.add(texture.pixel(column, row));
        }
      }
    }
    for (int vertex = 0; vertex < mesh.vertices() && mesh.hasColours(); vertex++) {
      add(print, mesh.colour(vertex));
    }
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      print.add(mesh.material(triangle));
      for (int corner = 0; corner < 3 && mesh.hasUvs(); corner++) {
        print.add(mesh.u(triangle, corner)).add(mesh.v(triangle, corner));
      }
    }
  }

  private static void add(Fingerprint print, Vec3 vector) {
    print.add(vector.x()).add(vector.y()).add(vector.z());
  }
}
