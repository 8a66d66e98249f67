package gargoyle.engine.assembly;

import gargoyle.api.InputException;
import gargoyle.engine.limits.Allowance;
import gargoyle.engine.limits.Memory;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.Variant;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.TooManyTexelsException;
import gargoyle.model.Literals;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All the objects of a scene as one mesh, with its zones applied.
 *
 * @param materialOf for each triangle, an index into the plan's materials
 * @param zoneOf for each triangle, the last zone that took it and has verdicts of its own, or -1
 * @param details for each triangle
 * @param variants what zones make of the materials, for {@link Plan#with}
 */
public record Assembly(
    Mesh mesh, int[] materialOf, int[] zoneOf, List<Detail> details, List<Variant> variants) {

  /** No model has so few of its faces outdoors, so it need not be searched for them. */
  private static final double LEAST_OUTDOORS = 0.02;

  Assembly with(Finishing finishing) {
    return new Assembly(mesh, finishing.materialOf(), zoneOf, details, finishing.variants());
  }

  /** Lays out the texels, as many as fit with the usual solvers. */
  public Surface surface(Plan.Texels texels, Workers workers) {
    return surface(texels, Allowance.usual(mesh.triangles()), workers);
  }

  /**
   * Lays out the texels.
   *
   * @throws InputException if there would be none, or more than are allowed
   */
  public Surface surface(Plan.Texels texels, Allowance allowance, Workers workers) {
    if (details.stream().noneMatch(Detail::weathered)) {
      return Surface.build(mesh, details::get, Resolution.of(1), workers);
    }
    refuseHopeless(texels, allowance);
    try {
      Resolution resolution =
          new Resolution(texels.size(), texels.budget(), allowance.texels(), texels.cap());
      Surface surface = Surface.build(mesh, details::get, resolution, workers);
      if (surface.texels() == 0) {
        throw texels
            .origin()
            .error(
                "No weather reaches any surface that is not context.",
                "Check that the objects have an area, and are not shut inside context.");
      }
      return surface;
    } catch (TooManyTexelsException tooMany) {
      throw tooFine(texels, allowance, tooMany.size(), "about", tooMany.texels());
    }
  }

  /** Refuses what needs no search for the outside, which takes a large model minutes. */
  private void refuseHopeless(Plan.Texels texels, Allowance allowance) {
    double cap = texels.cap() > 0 ? texels.cap() : Double.POSITIVE_INFINITY;
    if (texels.size() > 0) {
      double count =
          IntStream.range(0, mesh.triangles())
              .filter(triangle -> details.get(triangle).weathered())
              .mapToDouble(
                  triangle ->
                      mesh.areaVector(triangle).length()
                          / Math.pow(details.get(triangle).texelSize(texels.size()), 2))
              .sum();
      if (Math.min(cap, LEAST_OUTDOORS * count) > allowance.texels()) {
        throw tooFine(texels, allowance, texels.size(), "up to", Math.min(cap, count));
      }
    } else if (Math.min(cap, texels.budget()) > allowance.texels()) {
      // Coarser texels would fit, but the results would then depend on the machine.
      throw placed(
          texels,
          allowance.exceeded(
              "The budget is "
                  + Memory.millions(Math.min(cap, texels.budget()))
                  + " million texels",
              "Lower the scene's texel-budget, or give a texel size"));
    }
  }

  private static InputException tooFine(
      Plan.Texels texels, Allowance allowance, double size, String nearly, double count) {
    return placed(
        texels,
        allowance.exceeded(
            "Texels of %s m would number %s %s million"
                .formatted(Literals.rounded(size, 2), nearly, Memory.millions(count)),
            "Use larger texels, in the scene or in a zone, or make some objects context"));
  }

  private static InputException placed(Plan.Texels texels, InputException mistake) {
    return texels.origin().error(mistake.problem(), mistake.remedy());
  }
}
