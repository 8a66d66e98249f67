package gargoyle.engine.assembly;

import gargoyle.api.InputException;
import gargoyle.engine.limits.Allowance;
import gargoyle.engine.limits.Memory;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.Variant;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Census;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.TooManyTexelsException;
import gargoyle.model.Literals;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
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

  /** A sample's count is believed only when it is this many times too large. */
  private static final double CLEARLY = 1.05;

  /** A budget that gives way doubles the texels' size, and so spends a quarter at most. */
  private static final double UNSPENT = 1.0 / 3;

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
    refuseHopeless(texels, allowance, workers);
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

  /** What to tell of a surface whose texels are much coarser than their budget would give. */
  public Optional<String> shortfall(Plan.Texels texels, Surface surface) {
    if (texels.size() > 0 || surface.texels() == 0) {
      return Optional.empty();
    }
    // By area, since a thin part has more texels than it fills.
    double spent = 0;
    for (int texel = 0; texel < surface.texels(); texel++) {
      double size = details.get(surface.triangle(texel)).texelSize(surface.texelSize());
      spent += surface.area(texel) / (size * size);
    }
    return spent >= UNSPENT * Math.min(cap(texels), texels.budget())
        ? Optional.empty()
        : Optional.of(
            ("Texels are %s m, which is coarser than the budget would give. Thin or hollow parts"
                    + " take more memory than their area says, and a budget gives way to that. For"
                    + " the same texels on every machine, give a texel size.")
                .formatted(Literals.rounded(surface.texelSize(), 2)));
  }

  private static double cap(Plan.Texels texels) {
    return texels.cap() > 0 ? texels.cap() : Double.POSITIVE_INFINITY;
  }

  /** Refuses what needs no search for the outside, which takes a large model minutes. */
  private void refuseHopeless(Plan.Texels texels, Allowance allowance, Workers workers) {
    if (cap(texels) <= allowance.texels()) {
      return;
    }
    if (texels.size() == 0 && texels.budget() > allowance.texels()) {
      // Coarser texels would fit, but the results would then depend on the machine.
      throw placed(
          texels,
          allowance.exceeded(
              "The budget is "
                  + Memory.millions(Math.min(cap(texels), texels.budget()))
                  + " million texels",
              "Lower the scene's texel-budget, or give a texel size"));
    }
    // Under a budget, only the zones with a size of their own count.
    ToDoubleFunction<Detail> density =
        detail -> {
          double size = detail.weathered() ? detail.texelSize(texels.size()) : 0;
          return size > 0 ? 1 / (size * size) : 0;
        };
    double oneSide =
        IntStream.range(0, mesh.triangles())
            .mapToDouble(
                at -> mesh.areaVector(at).length() * density.applyAsDouble(details.get(at)))
            .sum();
    if (2 * oneSide <= CLEARLY * allowance.texels()) {
      return;
    }
    double finest = 1 / Math.sqrt(details.stream().mapToDouble(density).max().orElseThrow());
    double size = texels.size() > 0 ? texels.size() : finest;
    if (LEAST_OUTDOORS * oneSide > allowance.texels()) {
      throw tooFine(texels, allowance, size, "up to", Math.min(cap(texels), oneSide));
    }
    double sampled = Census.texels(mesh, details::get, density, workers);
    if (sampled > CLEARLY * allowance.texels()) {
      throw tooFine(texels, allowance, size, "about", Math.min(cap(texels), sampled));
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
