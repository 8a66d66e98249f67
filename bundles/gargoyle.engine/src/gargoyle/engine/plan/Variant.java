package gargoyle.engine.plan;

import gargoyle.api.layer.Upkeep;
import gargoyle.model.Literals;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A material as zones finish it and keep it up. Each variant in use is a material of the plan.
 *
 * @param base an index into the plan's materials, as is the coating
 * @param cleanEvery in years, or 0 for never, as is {@code recoatEvery}
 */
public record Variant(int base, OptionalInt coating, int cleanEvery, int recoatEvery) {

  /** A material with no coating and no upkeep. */
  public static Variant plain(int base) {
    return new Variant(base, OptionalInt.empty(), 0, 0);
  }

  public boolean isPlain() {
    return equals(plain(base));
  }

  /** After one more zone. A new material comes bare, but is still cleaned as its place is. */
  public Variant after(Zone zone) {
    Variant below =
        zone.effect().material().isPresent()
            ? new Variant(base, OptionalInt.empty(), cleanEvery, 0)
            : this;
    Zone.Care care = zone.care();
    return new Variant(
        base,
        care.coating().map(OptionalInt::of).orElse(below.coating),
        care.cleanEvery().orElse(below.cleanEvery),
        care.recoatEvery().orElse(below.recoatEvery));
  }

  /** The same, where the materials have other indices. */
  public Variant renumbered(int[] indices) {
    return new Variant(
        indices[base],
        coating.stream().map(old -> indices[old]).findAny(),
        cleanEvery,
        recoatEvery);
  }

  /** Such as "pine with wood-stain, recoated every 8 years", given the names of the materials. */
  public String name(List<String> materials) {
    return materials.get(base)
        + (coating.isPresent() ? " with " + materials.get(coating.getAsInt()) : "")
        + every("cleaned", cleanEvery)
        + every("recoated", recoatEvery);
  }

  private static String every(String done, int years) {
    return years == 0 ? "" : ", " + done + " every " + (years == 1 ? "year" : years + " years");
  }

  /** The years since it last had this upkeep or a more thorough one. It is 0 when that is due. */
  public double age(Upkeep least, double elapsed) {
    double recoated = recoatEvery == 0 ? elapsed : elapsed % recoatEvery;
    return least == Upkeep.CLEANING && cleanEvery > 0
        ? Math.min(recoated, elapsed % cleanEvery)
        : recoated;
  }

  /** What a run takes for granted about its coating or recoating, if anything. */
  public Optional<String> assumption(List<String> materials) {
    if (coating.isPresent()) {
      return Optional.of(
          ("The coating \"%s\" is taken to stay intact, and to let all vapour through. Cracks,"
                  + " peeling and water that it traps are not modelled.")
              .formatted(materials.get(coating.getAsInt())));
    }
    return recoatEvery == 0
        ? Optional.empty()
        : Optional.of(
            "\"%s\" is recoated but has no coating, so its own surface is taken to be renewed."
                .formatted(materials.get(base)));
  }

  /**
   * Says so if a run keeps the coating for longer than it lasts.
   *
   * @param life the coating's in years, or 0 if it states none
   */
  public Optional<String> overdue(List<String> materials, double life, double years) {
    double kept = recoatEvery == 0 ? years : Math.min(years, recoatEvery);
    if (coating.isEmpty() || life == 0 || kept <= life) {
      return Optional.empty();
    }
    return Optional.of(
        ("The coating \"%s\" lasts about %s years, but is left on \"%s\" for %s, so the results"
                + " flatter it. Renew it every %s years or sooner (its zone's recoat-every).")
            .formatted(
                materials.get(coating.getAsInt()),
                Literals.format(life),
                materials.get(base),
                Literals.format(kept),
                Math.max(1, (int) life)));
  }
}
