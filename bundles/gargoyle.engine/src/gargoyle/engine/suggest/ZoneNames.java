package gargoyle.engine.suggest;

import gargoyle.engine.suggest.Suggester.Suggestion;
import gargoyle.io.ifc.IfcModel.Facts;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Names a group of IFC elements for a client: by what they are, and not by their material, which
 * may be changed.
 */
final class ZoneNames {

  private static final int WORDS_OF_CLUE = 2;

  /** What has less than this share of the area of doors or windows is their ironmongery. */
  private static final double FITTINGS = 0.05;

  /** What the name of an IfcMember may say that it is. */
  private static final Map<String, String> MEMBERS =
      Map.of(
          "rafter", "rafter",
          "sparren", "rafter",
          "chevron", "rafter",
          "purlin", "purlin",
          "pfette", "purlin",
          "mullion", "mullion");

  private ZoneNames() {}

  static boolean isGlazing(String material) {
    return material.equals("glass");
  }

  /**
   * Such as "window-frame", or with the file's own word "wall-klinker".
   *
   * @param surfaces all of one class
   * @param share of the area of the largest opaque group of that class, up to 1
   */
  static String of(List<Facts> surfaces, Suggestion suggestion, double share) {
    String ifcClass = surfaces.get(0).ifcClass();
    String kind =
        switch (ifcClass) {
          case "IfcMember" -> member(surfaces);
          case "IfcBuildingElementProxy" -> "other-element";
          default -> String.join("-", Phrase.words(ifcClass.replaceFirst("^Ifc", "")));
        };
    if (isGlazing(suggestion.material())) {
      return kind + "-glazing";
    }
    if (share == 1) {
      return ifcClass.equals("IfcWindow") ? "window-frame" : kind;
    }
    if (share < FITTINGS && List.of("IfcDoor", "IfcWindow").contains(ifcClass)) {
      return kind + "-fittings";
    }
    return kind
        + Phrase.words(suggestion.clue()).stream()
            .limit(WORDS_OF_CLUE)
            .map(word -> "-" + word)
            .collect(Collectors.joining());
  }

  private static String member(List<Facts> surfaces) {
    List<String> kinds =
        surfaces.stream()
            .map(
                facts ->
                    Phrase.words(String.join(" ", facts.names())).stream()
                        .filter(MEMBERS::containsKey)
                        .map(MEMBERS::get)
                        .findFirst()
                        .orElse("framing"))
            .distinct()
            .toList();
    return kinds.size() == 1 ? kinds.get(0) : "framing";
  }
}
