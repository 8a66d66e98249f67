package gargoyle.ui.importing;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What becomes of a source material.
 *
 * @param material the id of a stock material
 */
record Treatment(Role role, String material, String label) {
  private static final String SOURCE = "source";

  /** Words this long are also found at the start of longer ones, as in "brickwork". */
  private static final int STEM = 5;

  static final Treatment OWN_LOOK = new Treatment(Role.WEATHERED, SOURCE, "Keep its own look");
  static final Treatment CONTEXT = new Treatment(Role.CONTEXT, SOURCE, "Context: shelters only");
  static final Treatment HIDDEN = new Treatment(Role.HIDDEN, SOURCE, "Hidden");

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

  /** The stock material that a source material's name suggests. An id outranks any keyword. */
  static Optional<Treatment> suggestedBy(String name, Catalogue catalogue) {
    List<String> words =
        Arrays.stream(name.split("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})"))
            .map(word -> word.toLowerCase(Locale.ROOT))
            .toList();
    return stock(catalogue).stream()
        .filter(material -> score(material, words) > 0)
        .max(Comparator.comparingInt(material -> score(material, words)))
        .map(Treatment::of);
  }

  private static int score(Contribution material, List<String> words) {
    int keywords = (int) material.keywords().stream().filter(key -> holds(words, key)).count();
    return (holds(words, material.id()) ? 100 : 0) + keywords;
  }

  private static boolean holds(List<String> words, String keyword) {
    String key = keyword.toLowerCase(Locale.ROOT);
    return words.stream()
        .anyMatch(
            word ->
                word.equals(key)
                    || word.equals(key + "s")
                    || key.length() >= STEM && word.startsWith(key));
  }

  private static List<Contribution> stock(Catalogue catalogue) {
    return catalogue.all(Kind.MATERIAL).stream().filter(each -> !each.id().equals(SOURCE)).toList();
  }

  /** The name of the zone that applies it. */
  String zone() {
    return role == Role.WEATHERED ? material : role.name().toLowerCase(Locale.ROOT);
  }
}
