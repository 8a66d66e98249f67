package gargoyle.io.export;

import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import gargoyle.api.Colour;
import gargoyle.api.material.Shade;
import gargoyle.api.render.ShapeShader;
import gargoyle.api.render.Subject;
import gargoyle.api.shape.Crossing;
import gargoyle.api.shape.Optics;
import gargoyle.api.shape.Shape;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Shares;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Puts a shape into a glTF file, as a mesh with smooth normals. */
final class ShapeExport {
  private ShapeExport() {}

  /** The mesh is measured from {@code anchor}. */
  static void add(Subject subject, Shape shape, Vec3 anchor, Glb glb, Workers workers) {
    Mesh mesh = shape.mesh(workers);
    Vec3[] normals = mesh.vertexNormals();
    Triangles triangles = new Triangles();
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      workers.checkCancelled();
      for (int corner = 0; corner < 3; corner++) {
        Vec3 normal = normals[mesh.vertex(triangle, corner)];
        triangles.corner(
            mesh.corner(triangle, corner).minus(anchor), normal.length() > 0.5 ? normal : Vec3.UP);
      }
    }
    if (mesh.triangles() > 0) {
      glb.add(
          triangles,
          shape.covering().isPresent() ? worn(subject, shape, glb) : material(shape, glb));
    }
  }

  /** The mean of its covering at a few places. */
  private static Material worn(Subject subject, Shape shape, Glb glb) {
    ShapeShader shader = new ShapeShader(subject, shape);
    int triangles = shape.covering().orElseThrow().rest().triangles();
    List<Shade> shades =
        IntStream.iterate(
                0, each -> each < triangles, each -> each + 1 + triangles / ContextMaterial.SAMPLES)
            .mapToObj(each -> new Crossing().on(each, 1.0 / 3, 1.0 / 3))
            .map(place -> shader.shade(place, ContextMaterial.FOOTPRINT, new Shade()))
            .toList();
    Material material = ContextMaterial.plain(shape.name(), shades);
    float sheen = ContextMaterial.mean(shades, Shade::sheen);
    if (sheen > 0) {
      glb.extend(
          material,
          "KHR_materials_sheen",
          new TreeMap<>(
              Map.of(
                  "sheenColorFactor", List.of(sheen, sheen, sheen), "sheenRoughnessFactor", 0.5)));
    }
    return material;
  }

  private static Material material(Shape shape, Glb glb) {
    Optics optics = shape.optics();
    MaterialPbrMetallicRoughness look = new MaterialPbrMetallicRoughness();
    Colour colour = optics.colour();
    look.setBaseColorFactor(
        new float[] {unit(colour.red()), unit(colour.green()), unit(colour.blue()), 1});
    look.setMetallicFactor(0f);
    look.setRoughnessFactor(optics.clear() ? 0 : (float) optics.roughness());
    Material material = new Material();
    material.setName(shape.name());
    material.setPbrMetallicRoughness(look);
    glb.extend(material, "KHR_materials_ior", "ior", optics.index());
    if (optics.clear()) {
      glb.extend(material, "KHR_materials_transmission", "transmissionFactor", 1);
      // Without a thickness a viewer takes the skin for that of a bubble.
      Vec3 size = shape.pieces() > 0 ? shape.bounds(0).size() : Vec3.ZERO;
      glb.extend(material, "KHR_materials_volume", "thicknessFactor", size.length() / 4);
    }
    return material;
  }

  private static float unit(double value) {
    return (float) Shares.clamp(value);
  }
}
