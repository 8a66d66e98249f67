package gargoyle.materials.internal;

import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Shade;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Vec3;

/** The colour, vertex colours and texture that the model's file gives, multiplied together. */
public final class Source implements Material<Source.Parameters> {

  /** No real surface reflects more, and a whiter one would glow in its own hollows. */
  private static final double BRIGHTEST = 0.85;

  /** The parameters of {@link Source}. */
  public record Parameters(
      @Parameter(byDefault = "0.8", min = 0, max = 1, help = "From 0, high gloss, to 1, matt.")
          double roughness) {}

  @Override
  public Look look(Parameters parameters) {
    return (point, shade) -> {
      Mesh mesh = point.mesh();
      int triangle = point.triangle();
      SourceMaterial material = mesh.materials().get(mesh.material(triangle));
      Vec3 weights = point.barycentric();
      tint(shade.colour(1, 1, 1), material.colour());
      if (mesh.hasColours()) {
        tint(
            shade,
            mesh.colour(mesh.vertex(triangle, 0))
                .times(weights.x())
                .plus(mesh.colour(mesh.vertex(triangle, 1)).times(weights.y()))
                .plus(mesh.colour(mesh.vertex(triangle, 2)).times(weights.z())));
      }
      if (material.texture().isPresent() && mesh.hasUvs()) {
        Vec3 u = new Vec3(mesh.u(triangle, 0), mesh.u(triangle, 1), mesh.u(triangle, 2));
        Vec3 v = new Vec3(mesh.v(triangle, 0), mesh.v(triangle, 1), mesh.v(triangle, 2));
        tint(shade, material.texture().get().colour(u.dot(weights), v.dot(weights)));
      }
      shade
          .colour(real(shade.red()), real(shade.green()), real(shade.blue()))
          .roughness(parameters.roughness());
    };
  }

  private static void tint(Shade shade, Vec3 colour) {
    shade.tint(colour.x(), colour.y(), colour.z());
  }

  /** Files do hold colours and texture coordinates that are no numbers. Those show grey. */
  private static double real(double channel) {
    return Double.isNaN(channel) ? 0.5 : Math.max(0, Math.min(BRIGHTEST, channel));
  }
}
