package gargoyle.mould.internal.wood;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.geometry.Vec3;
import java.util.Optional;

/**
 * A species of wood as a material. Its defaults are pine's, unless its contribution gives others.
 */
public abstract class Sawn implements Material<Sawn.Parameters> {

  /** The parameters of every wood. */
  public record Parameters(
      @Parameter(byDefault = "#c4a57e", help = "The mean colour of the wood.") Colour colour,
      @Parameter(
              unit = "m",
              byDefault = "0.004",
              min = 0.0002,
              max = 0.1,
              help = "The mean width of a year's growth.")
          double ring,
      @Parameter(
              unit = "1/m",
              byDefault = "7",
              min = 0,
              max = 10,
              help = "Branches on each metre of the trunk. A board cuts about one in four.")
          double knots,
      @Parameter(
              byDefault = "0.45",
              min = 0,
              max = 1,
              help = "From 0, high gloss, to 1, matt. Oiled wood is about 0.35.")
          double roughness,
      @Parameter(help = "The direction of the fibres. Unset, they run along each piece.")
          Optional<Vec3> grain,
      @Parameter(
              unit = "m",
              byDefault = "0.15",
              min = 0.01,
              max = 100,
              help = "A much wider piece is shown as made of boards of about this width.")
          double board) {}

  private final Species species;

  Sawn(Species species) {
    this.species = species;
  }

  @Override
  public final Look look(Parameters given) {
    Vec3 grain = given.grain().orElse(Vec3.ZERO).unit();
    return new Timber(
        species,
        given.colour(),
        given.ring(),
        given.knots(),
        given.roughness(),
        grain,
        given.board());
  }
}
