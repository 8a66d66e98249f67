package gargoyle.api.material;

import gargoyle.api.Colour;

/** How one point answers light. It is reused from point to point, by one thread. */
public final class Shade {

  private double red;
  private double green;
  private double blue;
  private double roughness;
  private double metalness;
  private double reflectance;
  private double bump;
  private double porosity;
  private double tooth;
  private double translucency;
  private double clarity;
  private double sheen;
  private double redReach;
  private double greenReach;
  private double blueReach;

  public Shade() {
    reset();
  }

  /** Returns to a flat, matt, porous mid grey. */
  public Shade reset() {
    return colour(0.5, 0.5, 0.5)
        .roughness(1)
        .metalness(0)
        .reflectance(0.04)
        .bump(0)
        .porosity(1)
        .tooth(1)
        .translucency(0)
        .clarity(0)
        .sheen(0)
        .reach(0, 0, 0);
  }

  /** Whether none of its values is NaN or infinite. */
  public boolean isFinite() {
    return Double.isFinite(
        red
            + green
            + blue
            + roughness
            + metalness
            + reflectance
            + bump
            + porosity
            + tooth
            + translucency
            + clarity
            + sheen
            + redReach
            + greenReach
            + blueReach);
  }

  public double red() {
    return red;
  }

  public double green() {
    return green;
  }

  public double blue() {
    return blue;
  }

  /** Sets the linear base colour. */
  public Shade colour(double r, double g, double b) {
    red = r;
    green = g;
    blue = b;
    return this;
  }

  public Shade colour(Colour colour) {
    return colour(colour.red(), colour.green(), colour.blue());
  }

  /** Multiplies the colour. */
  public Shade tint(double r, double g, double b) {
    return colour(red * r, green * g, blue * b);
  }

  public Shade brighten(double factor) {
    return tint(factor, factor, factor);
  }

  /** Lays another colour over a share of the point, from 0 to 1. */
  public Shade cover(Colour colour, double share) {
    clarity *= 1 - share;
    return colour(
        red + (colour.red() - red) * share,
        green + (colour.green() - green) * share,
        blue + (colour.blue() - blue) * share);
  }

  /** As {@link #cover}, for a film that is no metal and has a roughness of its own. */
  public Shade film(Colour colour, double share, double filmRoughness) {
    return cover(colour, share)
        .metalness(metalness * (1 - share))
        .roughness(roughness + (filmRoughness - roughness) * share);
  }

  /** The lightness of its colour. */
  public double luminance() {
    return Colour.luminance(red, green, blue);
  }

  /** From 0, a mirror, to 1, as in glTF. */
  public double roughness() {
    return roughness;
  }

  public Shade roughness(double value) {
    roughness = value;
    return this;
  }

  /** From 0 to 1, as in glTF. */
  public double metalness() {
    return metalness;
  }

  public Shade metalness(double value) {
    metalness = value;
    return this;
  }

  /** The share of light that a non-metal mirrors head on: 0.04 for most. */
  public double reflectance() {
    return reflectance;
  }

  public Shade reflectance(double value) {
    reflectance = value;
    return this;
  }

  /**
   * Fine grain on top of the {@link Look#maps relief}, in metres. Its slope tilts the normal. It
   * casts no shadow, and solvers do not see it.
   */
  public double bump() {
    return bump;
  }

  public Shade bump(double metres) {
    bump = metres;
    return this;
  }

  /**
   * How much of a deposit lodges here, beside the material's mean of 1: more in a pit or a joint.
   */
  public double tooth() {
    return tooth;
  }

  public Shade tooth(double value) {
    tooth = value;
    return this;
  }

  /** How much water darkens it: 0 for glass, 1 for brick. */
  public double porosity() {
    return porosity;
  }

  public Shade porosity(double value) {
    porosity = value;
    return this;
  }

  /**
   * The share of the diffuse light, from 0 to 1, that travels under the surface and comes out some
   * way off. It moves light about and leaves the colour of an evenly lit surface as it is.
   */
  public double translucency() {
    return translucency;
  }

  public Shade translucency(double share) {
    translucency = share;
    return this;
  }

  /** Sets the mean free paths of that light, in metres: 1 / (σa + σs′) for each colour. */
  public Shade reach(double r, double g, double b) {
    redReach = r;
    greenReach = g;
    blueReach = b;
    return this;
  }

  /**
   * The share of the light that is not mirrored which goes straight on, as through a pane. It
   * counts only in a look that {@link Look#isClear is clear}. What {@link #cover covers} the point
   * lowers it. The colour scatters light as ever, so a wholly clear point is black.
   */
  public double clarity() {
    return clarity;
  }

  public Shade clarity(double share) {
    clarity = share;
    return this;
  }

  /** From 0 to 1: how much loose fibres pale it where it is seen at a slant, as on cloth. */
  public double sheen() {
    return sheen;
  }

  public Shade sheen(double value) {
    sheen = value;
    return this;
  }

  public double redReach() {
    return redReach;
  }

  public double greenReach() {
    return greenReach;
  }

  public double blueReach() {
    return blueReach;
  }
}
