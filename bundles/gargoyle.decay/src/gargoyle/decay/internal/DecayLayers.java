package gargoyle.decay.internal;

import gargoyle.api.layer.Assessment;
import gargoyle.api.layer.Assessment.Basis;
import gargoyle.api.layer.Assessment.Concern;
import gargoyle.api.layer.Assessment.Limit;
import gargoyle.api.layer.ColourScale;
import gargoyle.api.layer.Driver;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Upkeep;

/** The layers of {@link Decay}, and what they mean for durability. */
final class DecayLayers {

  static final LayerKey MOISTURE =
      LayerKey.of(
              "decay.moisture",
              "%",
              "Water just under the face of wood, over its dry mass, as the year's mean.")
          .withScale(ColourScale.WATER)
          .withSource("Wood Handbook");

  static final LayerKey MASS_LOSS =
      LayerKey.of("decay.mass-loss", "%", "The share of the wood's mass that fungi have taken.")
          .withScale(ColourScale.EARTH)
          .withSource("Viitanen and others (2010)")
          .withAssessment(
              Assessment.of(
                      "Wood decay",
                      Concern.INTEGRITY,
                      new Basis(
                          "Viitanen and others (2010), from the hourly temperature and humidity"
                              + " just under the face, which is an estimate. Other woods take"
                              + " longer by a factor from their durability class.",
                          "Brown rot of pine sapwood above ground, at 0 to 30 °C. End grain, joints"
                              + " that trap water, contact with soil and insects are left out, and"
                              + " wood usually fails there first.",
                          "The model was fitted in a laboratory, and has not been compared here"
                              + " with buildings. Joints and end grain fail sooner. The factor of 3"
                              + " in years is the spread of life between the durability classes"
                              + " that EN 350 gives to oak alone."))
                  .forMaterials(Wood.class, Wood::isWood)
                  .withLimit(
                      new Limit(
                          10,
                          "decay that leaves wood brittle",
                          "Wilcox (1978), who found toughness almost wholly gone before 10 % of the"
                              + " mass is lost",
                          3))
                  .withBand(0, "under 1 % lost")
                  .withBand(1, "early decay")
                  .withBand(10, "brittle")
                  .withCause(
                      "Fungi eat wood that stays wet in mild weather.",
                      "Keep water off it, or choose a more durable wood. By their classes,"
                          + " heartwood of larch lasts 1.5 times as long as pine sapwood, oak or"
                          + " cedar 3 times, and treated pine 5.",
                      Driver.RAIN,
                      Driver.RUNOFF,
                      Driver.STANDING_WATER,
                      Driver.SHADE));

  static final LayerKey GREYING =
      LayerKey.of("decay.greying", "", "How far sun and rain have turned wood grey, from 0 to 1.")
          .withSource("An estimate")
          .resetBy(Upkeep.RECOATING)
          .withAssessment(
              Assessment.of(
                      "Greying of wood",
                      Concern.APPEARANCE,
                      new Basis(
                          "A first-order response to each place's sun and rain.",
                          "Bare or stained wood. All species grey alike.",
                          "Its constants are estimates, chosen so that an open wall greys in two to"
                              + " three years. It shows where wood will look uneven, and not"
                              + " when."))
                  .forMaterials(Wood.class, Wood::isWood)
                  .asQualitative()
                  .withCause(
                      "Sunlight breaks down the lignin at the surface, and rain washes it out.",
                      "Expose a facade evenly, use pre-greyed boards, or keep up a pigmented"
                          + " coating.",
                      Driver.SUN,
                      Driver.RAIN));

  private DecayLayers() {}
}
