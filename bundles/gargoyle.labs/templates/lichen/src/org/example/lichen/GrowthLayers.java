package org.example.lichen;

import gargoyle.api.layer.Assessment;
import gargoyle.api.layer.ColourScale;
import gargoyle.api.layer.Driver;
import gargoyle.api.layer.LayerKey;

/** What the solver writes. Each layer gets a map, a false-colour view and a line in the summary. */
final class GrowthLayers {

  /** An assessment gives a layer verdicts, and a section of the report. */
  private static final Assessment ASSESSMENT =
      Assessment.of(
              "Lichen",
              Assessment.Concern.APPEARANCE,
              new Assessment.Basis(
                  "Round colonies that start at random, at a steady rate.",
                  "Any surface that rain reaches.",
                  "None: it is a teaching model, and its constants are invented."))
          .asQualitative()
          .withCause("It spreads where rain wets the surface.", "Keep the rain off.", Driver.RAIN);

  static final LayerKey COVER =
      LayerKey.of("lichen.cover", "", "The share of the surface that lichen covers.")
          .withAssessment(ASSESSMENT);

  static final LayerKey AGE =
      LayerKey.of("lichen.age", "years", "How long ago the first colony arrived.")
          .withScale(ColourScale.EARTH);

  private GrowthLayers() {}
}
