package gargoyle.ui.importing;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import gargoyle.engine.suggest.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What becomes of a source material.
 *
 * @param material the id of a stock material
 */
record Treatment(Role role, String material, String label) {

  static final Treatment OWN_LOOK =
      new Treatment(Role.WEATHERED, Vocabulary.SOURCE, "Keep its own look");
  static final Treatment CONTEXT =
      new Treatment(Role.CONTEXT, Vocabulary.SOURCE, "Context: shelters only");
  static final Treatment HIDDEN = new Treatment(Role.HIDDEN, Vocabulary.SOURCE, "Hidden");

  /** Its part in the scene. */
  enum Role {
    WEATHERED,
    CONTEXT,
    HIDDEN
  }

  static Treatment of(Contribution material) {
    return new Treatment(Role.WEATHERED, material.id(), material.name());
  }

  static List<Treatment> offered(Catalogue catalogue, boolean withOwnLook) {
    List<Treatment> offered =
        new ArrayList<>(stock(catalogue).stream().map(Treatment::of).toList());
    if (withOwnLook) {
      offered.add(OWN_LOOK);
    }
    offered.addAll(List.of(CONTEXT, HIDDEN));
    return offered;
  }

  /** For the id of a stock material. */
  static Treatment of(String id, Catalogue catalogue) {
    return catalogue
        .find(Kind.MATERIAL, id)
        .filter(material -> !id.equals(Vocabulary.SOURCE))
        .map(Treatment::of)
        .orElse(OWN_LOOK);
  }

  private static List<Contribution> stock(Catalogue catalogue) {
    return catalogue.baseMaterials().stream()
        .filter(each -> !each.id().equals(Vocabulary.SOURCE))
        .toList();
  }

  /** The name of the zone that applies it. */
  String zone() {
    return role == Role.WEATHERED ? material : role.name().toLowerCase(Locale.ROOT);
  }
}
