package gargoyle.api.layer;

import gargoyle.api.Colour;

/**
 * How the substance that a layer measures looks. It is stored with the results.
 *
 * @param colour that of a thick coat
 * @param hiding the amount, in the layer's unit, that would just cover a surface if spread evenly
 */
public record Pigment(Colour colour, double hiding) {

  public Pigment {
    if (!(hiding > 0)) {
      throw new IllegalArgumentException("A pigment's hiding is above 0, unlike " + hiding);
    }
  }
}
