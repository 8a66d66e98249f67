package gargoyle.api.layer;

/** The layers that many phenomena read. Any solver may be the one that writes them. */
public final class CommonLayers {

  public static final LayerKey RAIN =
      LayerKey.of("rain", "l/m² a year", "All rain that strikes the surface.")
          .withScale(ColourScale.WATER);

  public static final LayerKey DRIVING_RAIN =
      LayerKey.of("driving-rain", "l/m² a year", "The part of the rain that wind drives onto it.")
          .withScale(ColourScale.WATER);

  public static final LayerKey SUN =
      LayerKey.of("sun", "kWh/m² a year", "Sunlight and skylight that reach the surface.")
          .withScale(ColourScale.HEAT);

  public static final LayerKey SKY_VIEW =
      LayerKey.of("sky-view", "", "How much of the sky the surface sees: 1 on open, level ground.");

  /** See {@link gargoyle.api.microclimate.Drying}. */
  public static final LayerKey DRYING =
      LayerKey.of("drying", "l/m² a year", "What sun and wind would dry from a surface kept wet.")
          .withScale(ColourScale.HEAT)
          .withSource("Penman (1948)");

  public static final LayerKey TIME_OF_WETNESS =
      LayerKey.of("time-of-wetness", "h a year", "How long rain, runoff and dew keep it wet.")
          .withScale(ColourScale.WATER);

  /** Its writer also offers the hours behind it: see {@link gargoyle.api.solver.Step#climate}. */
  public static final LayerKey SURFACE_HUMIDITY =
      LayerKey.of("surface-humidity", "%", "Relative humidity at the surface, as the year's mean.")
          .withScale(ColourScale.WATER);

  public static final LayerKey SURFACE_TEMPERATURE =
      LayerKey.of("surface-temperature", "°C", "The surface's temperature, as the year's mean.")
          .withScale(ColourScale.HEAT);

  public static final LayerKey STANDING_WATER =
      LayerKey.of(
              "standing-water",
              "",
              "The share of the year in which water stands or leaks there under a dry sky.")
          .withScale(ColourScale.WATER);

  public static final LayerKey RUNOFF =
      LayerKey.of("runoff", "l/m a year", "Water that runs over each metre of the surface's width.")
          .withScale(ColourScale.WATER);

  public static final LayerKey SATURATION =
      LayerKey.of("saturation", "", "Water in the outer pores, from 0 to 1, as the year's mean.")
          .withScale(ColourScale.WATER);

  public static final LayerKey DIRT =
      LayerKey.of("dirt", "g/m²", "Airborne dirt that lies on the surface.")
          .withScale(ColourScale.EARTH);

  /** A sum: each writer {@code addsTo} it. It lies on top of the materials' own relief. */
  public static final LayerKey HEIGHT =
      LayerKey.of("height", "m", "How far weathering has built the surface up, or worn it down.");

  /**
   * A sum that changes a property texel by texel: it is added to each material's {@link
   * gargoyle.api.material.Wetting#absorption}, and may be negative. Runoff and the surface's hours
   * feel it from the next step on. See {@link gargoyle.api.microclimate.Absorption}.
   */
  public static final LayerKey ADDED_ABSORPTION =
      LayerKey.of(
              "added-absorption",
              "l/m²",
              "How much more water the surface can hold than when it was new.")
          .withScale(ColourScale.WATER);

  private CommonLayers() {}

  /** What lies on the surface of a substance other than dirt, such as "rust". */
  public static LayerKey deposit(String substance) {
    return LayerKey.of(
            "deposit." + substance, "g/m²", "The " + substance + " that lies on the surface.")
        .withScale(ColourScale.EARTH);
  }

  /** What processes set free of a substance, such as "rust" or "dirt". Solvers add to it. */
  public static LayerKey depositSource(String substance) {
    return LayerKey.of(
            "deposit-source." + substance,
            "g/m² a year",
            "The loose " + substance + " that forms on the surface.")
        .withScale(ColourScale.EARTH);
  }
}
