package gargoyle.engine.assembly;

import gargoyle.api.InputException;
import gargoyle.engine.plan.Placement;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.io.mesh.Axis;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.io.mesh.LengthUnit;
import gargoyle.model.Literals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A model with Z up, in metres and without {@link Strays}, and what had to be guessed to get it so.
 */
public record Upright(Mesh mesh, List<Guess> guesses) {

  /** No building is longer than this many metres, and no carving smaller than the next. */
  private static final double LONGEST = 500;

  private static final double SHORTEST = 0.05;

  /** Nor is one this large along every axis, as a house in inches is. */
  private static final double THICKEST = 100;

  /** A unit that gives a length between these two is offered first. */
  private static final double STATUE = 1.5;

  private static final double BLOCK = 150;

  private static final int MOST_OFFERED = 3;

  private static final List<LengthUnit> COMMONEST_FIRST =
      List.of(
          LengthUnit.METRE,
          LengthUnit.MILLIMETRE,
          LengthUnit.CENTIMETRE,
          LengthUnit.INCH,
          LengthUnit.FOOT);

  /**
   * Something that the scene could settle.
   *
   * @param doubtful whether it is probably wrong, and not merely assumed
   * @param attribute of the model's element
   * @param predicate the end of a sentence about the model
   * @param byOption the remedy on the command line
   * @param byEditor the remedy in the workbench
   */
  public record Guess(
      boolean doubtful, String attribute, String predicate, String byOption, String byEditor) {}

  /**
   * Turns and scales what a file holds.
   *
   * @throws InputException if it is to have a height, and is flat
   */
  public static Upright of(Placement.Model model, ImportedMesh imported) {
    List<Guess> guesses = new ArrayList<>();
    Optional<Axis> up = model.up().or(imported::up);
    Transform turn = up.orElse(Axis.Z).toZUp();
    Mesh whole =
        imported.ifc().map(ifc -> Skirt.around(imported.mesh(), ifc)).orElse(imported.mesh());
    Strays strays = Strays.of(whole);
    Bounds own = whole == imported.mesh() ? strays.rest() : Strays.of(imported.mesh()).rest();
    Vec3 size = Bounds.EMPTY.with(turn.point(own.min())).with(turn.point(own.max())).size();
    if (up.isEmpty()) {
      guesses.add(assumedUp(Posture.likelyUp(model.file(), imported.mesh(), own)));
    }
    Optional<LengthUnit> unit = model.unit().or(imported::unit);
    double scale = unit.orElse(LengthUnit.METRE).metres();
    if (model.height().isPresent()) {
      if (size.z() <= 1e-9 * size.length()) {
        throw model
            .origin()
            .error(
                model.file().getFileName() + " is flat, so it has no height to scale.",
                "Give its up axis or its unit.");
      }
      scale = model.height().get() / size.z();
    } else if (unit.isEmpty()) {
      guesses.add(
          new Guess(
              false,
              "unit",
              "does not give its unit, so it is taken as metres, which makes it %s."
                  .formatted(inWords(size)),
              "Otherwise give --unit or --height (in a scene, unit or height).",
              "Otherwise set its unit or its height."));
    }
    Mesh rest = strays.removeFrom(whole);
    Optional<Guess> odd = doubt(size, scale);
    if (model.height().isEmpty()
        && model.unit().isEmpty()
        && odd.isPresent()
        && !District.is(rest, up.orElse(Axis.Z), scale)) {
      guesses.add(odd.get());
    }
    Transform stand = turn.then(Transform.scaling(new Vec3(scale, scale, scale)));
    strays.guess(whole, scale).ifPresent(guesses::add);
    return new Upright(rest.transformed(stand), List.copyOf(guesses));
  }

  /**
   * Z is taken whatever seems likely, so that a scene does not turn over as its model is edited.
   */
  private static Guess assumedUp(Axis likely) {
    String taken = "does not say which way is up, so it is taken as z.";
    return likely == Axis.Z
        ? new Guess(
            false,
            "up",
            taken,
            "If the model lies on its side, give --up y (in a scene, up=\"y\") or another axis.",
            "If the model lies on its side, choose another axis as up.")
        : new Guess(
            true,
            "up",
            taken + " It looks like a model with y up, and would then lie on its side.",
            "Give --up y (in a scene, up=\"y\"), or z if it stands as it should.",
            "Choose y as up, or z if it stands as it should.");
  }

  /** See {@link Models#doubt}. */
  static Optional<Guess> doubt(Vec3 size, double metres) {
    if (isLikely(size.times(metres))) {
      return Optional.empty();
    }
    String odd =
        "measures %s, which is unlikely for a building or a statue."
            .formatted(inWords(size.times(metres)));
    List<String> others =
        COMMONEST_FIRST.stream()
            .filter(unit -> isLikely(size.times(unit.metres())))
            .sorted(Comparator.comparing(unit -> !isUsual(size.times(unit.metres()))))
            .limit(MOST_OFFERED)
            .map(unit -> unit.id() + " it is " + inWords(size.times(unit.metres())))
            .toList();
    String then = String.join("; with ", others) + ".";
    return Optional.of(
        others.isEmpty()
            ? new Guess(true, "height", odd, "Give its real --height.", "Set its real height.")
            : new Guess(true, "unit", odd, "With --unit " + then, "With the unit " + then));
  }

  private static boolean isLikely(Vec3 size) {
    double least = Math.min(size.x(), Math.min(size.y(), size.z()));
    return longest(size) >= SHORTEST && longest(size) <= LONGEST && least <= THICKEST;
  }

  private static boolean isUsual(Vec3 size) {
    return longest(size) >= STATUE && longest(size) <= BLOCK;
  }

  private static double longest(Vec3 size) {
    return Math.max(size.x(), Math.max(size.y(), size.z()));
  }

  private static String inWords(Vec3 size) {
    return Stream.of(size.x(), size.y(), size.z())
        .map(side -> Literals.rounded(side, 3))
        .collect(Collectors.joining(" × ", "", " m"));
  }
}
