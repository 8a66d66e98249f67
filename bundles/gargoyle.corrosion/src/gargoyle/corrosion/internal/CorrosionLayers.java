package gargoyle.corrosion.internal;

import gargoyle.api.layer.Assessment;
import gargoyle.api.layer.Assessment.Basis;
import gargoyle.api.layer.Assessment.Concern;
import gargoyle.api.layer.Assessment.Limit;
import gargoyle.api.layer.ColourScale;
import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.Driver;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Upkeep;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The layers of {@link Corrosion}, and what they mean for durability. */
final class CorrosionLayers {

  private static final String SOURCE = "Follows ISO 9223 and ISO 9224";

  private static final Basis BASIS =
      new Basis(
          "Follows the dose-response functions of ISO 9223 for the first year, and ISO 9224 after"
              + " it.",
          "Bare carbon steel, zinc and copper in the open, at yearly means of −17.1 to 28.7 °C and"
              + " 34 to 93 % humidity, with 0.7 to 150.4 mg/m² of sulphur dioxide and 0.4 to 760.5"
              + " of chloride a day. Loss is even: pitting, crevices and contact between metals are"
              + " left out.",
          "In two field cases the standard came out 30 to 40 % low, so any years have a factor of"
              + " 2. The effects of shelter and standing water are estimates, and unwashed metal by"
              + " the sea can fare worse than shown.");

  private static final String WHY = "Damp air, salt and sulphur dioxide attack bare metal.";

  static final LayerKey CATEGORY =
      key(
          "category",
          "",
          "The category of ISO 9223, from 1 for C1 to 6 for CX. The fraction is the way to the"
              + " next.");

  static final LayerKey DEPTH =
      key("depth", "µm", "The thickness of metal that has been lost.")
          .withAssessment(
              Assessment.of("Loss of metal", Concern.INTEGRITY, BASIS)
                  .forMaterials(Corrodible.class, Corrodible::isMetal)
                  .withBandsOf(CATEGORY)
                  .withBand(1, "category C1, very low")
                  .withBand(2, "category C2, low")
                  .withBand(3, "category C3, medium")
                  .withBand(4, "category C4, high")
                  .withBand(5, "category C5, very high")
                  .withBand(6, "category CX, extreme")
                  .withCause(
                      WHY,
                      "Allow for this loss in its thickness. Steel can be galvanised or painted.",
                      Driver.STANDING_WATER));

  static final LayerKey COATING =
      key(
              "coating",
              "",
              "The share of the zinc coating that has gone. Above 1 it says how much thicker it had"
                  + " to be.")
          .withAssessment(
              Assessment.of("Loss of galvanising", Concern.INTEGRITY, BASIS)
                  .forMaterials(Corrodible.class, Corrodible::isGalvanised)
                  .withLimit(
                      new Limit(
                          1,
                          "loss of the zinc coating",
                          "The coating's stated thickness, at the rate of ISO 9224",
                          2))
                  .withBand(0, "under half gone")
                  .withBand(0.5, "over half gone")
                  .withBand(1, "bare steel")
                  .withCause(
                      WHY, "Specify thicker zinc, or paint over it.", Driver.STANDING_WATER));

  static final LayerKey RUST = film("rust", "How far steel has rusted over, from 0 to 1.");

  static final LayerKey DULLING =
      film("dulling", "How far zinc has turned matt grey, from 0 to 1.");

  static final LayerKey TARNISH = film("tarnish", "How far copper has turned brown, from 0 to 1.");

  static final LayerKey PATINA =
      film("patina", "How far copper is on its way to green, from 0 to 1.");

  static final LayerKey SHED_RUST = CommonLayers.depositSource("rust");

  static final LayerKey SHED_VERDIGRIS = CommonLayers.depositSource("verdigris");

  private CorrosionLayers() {}

  private static LayerKey key(String name, String unit, String help) {
    return LayerKey.of("corrosion." + name, unit, help)
        .withScale(ColourScale.EARTH)
        .withSource(SOURCE);
  }

  private static LayerKey film(String name, String help) {
    return key(name, "", help)
        .withSource("An estimate, from the depth of ISO 9224")
        .resetBy(Upkeep.RECOATING);
  }

  /** The layers that some materials need, but for what they shed. */
  static List<LayerKey> written(List<Corrodible> materials) {
    List<LayerKey> keys = new ArrayList<>(List.of(DEPTH, CATEGORY));
    if (materials.stream().anyMatch(Corrodible::isGalvanised)) {
      keys.add(COATING);
    }
    if (has(materials, Metal.STEEL)) {
      keys.add(RUST);
    }
    if (has(materials, Metal.ZINC)) {
      keys.add(DULLING);
    }
    if (has(materials, Metal.COPPER)) {
      keys.addAll(List.of(TARNISH, PATINA));
    }
    return keys;
  }

  /** The sources of the deposits that they shed. */
  static List<LayerKey> shed(List<Corrodible> materials) {
    return Stream.of(Metal.STEEL, Metal.COPPER)
        .filter(metal -> has(materials, metal))
        .map(metal -> metal == Metal.STEEL ? SHED_RUST : SHED_VERDIGRIS)
        .toList();
  }

  static boolean has(List<Corrodible> materials, Metal metal) {
    return materials.stream().anyMatch(each -> each.metal() == metal || each.outer() == metal);
  }
}
