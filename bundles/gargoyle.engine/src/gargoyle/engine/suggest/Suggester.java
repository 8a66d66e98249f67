package gargoyle.engine.suggest;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import gargoyle.io.ifc.IfcModel;
import gargoyle.io.ifc.IfcModel.Facts;
import gargoyle.model.Guesses;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Suggests a material for surfaces of an IFC model: by style, outer layer, name, and class. */
final class Suggester {

  /**
   * A material, and why.
   *
   * @param evidence to follow "from"
   * @param clue the name that it rests on, or empty
   * @param coating the id of one that lies on it, or empty
   */
  record Suggestion(String material, String evidence, String clue, String coating) {

    Suggestion(String material, String evidence, String clue) {
      this(material, evidence, clue, "");
    }

    /** Whether the file says nothing that is understood. */
    boolean isByClass() {
      return evidence.startsWith(BY_CLASS);
    }
  }

  private static final String BY_CLASS = "the class alone";

  /** The material that stands for a painted surface whose substrate is not known. */
  private static final String PAINT = "paint";

  private static final String STYLE = "the surface style";
  private static final String GLASS = "glass";

  /** These hint at a material in other formats. Here the class says more than they do. */
  private static final List<String> KINDS_OF_ELEMENT = List.of("roof", "window", "railing");

  private final List<String> installed;
  private final Vocabulary usual;
  private final Vocabulary onRoof;
  private final Vocabulary substrates;
  private final Vocabulary finishes;
  private final List<Contribution> coatings;

  /** Whether the model draws its glass as such, so that what is opaque is something else. */
  private final boolean showsGlass;

  Suggester(IfcModel model, Catalogue catalogue) {
    installed = catalogue.baseMaterials().stream().map(Contribution::id).toList();
    usual = Vocabulary.of(catalogue).without(KINDS_OF_ELEMENT);
    onRoof = usual.onRoof();
    substrates =
        Vocabulary.of(
                catalogue.baseMaterials().stream()
                    .filter(each -> !each.id().equals(PAINT))
                    .toList())
            .without(KINDS_OF_ELEMENT);
    coatings = catalogue.all(Kind.MATERIAL).stream().filter(Contribution::isCoating).toList();
    finishes = Vocabulary.of(coatings);
    showsGlass = model.surfaces().stream().anyMatch(Facts::clear);
  }

  Suggestion suggest(Facts facts) {
    return switch (facts.setting()) {
      case TERRAIN -> new Suggestion(firstInstalled("ground"), "its being terrain", "");
      case SURROUNDINGS -> new Suggestion(Vocabulary.SOURCE, "its standing apart", "");
      case BUILDING -> coated(facts).orElseGet(() -> bare(facts, isRoof(facts) ? onRoof : usual));
    };
  }

  private static boolean isRoof(Facts facts) {
    return facts.ifcClass().equals("IfcRoof");
  }

  private Suggestion bare(Facts facts, Vocabulary words) {
    return named(words, STYLE, List.of(facts.style()), false)
        .or(() -> transparent(facts))
        .or(() -> byMaterial(facts, words))
        .or(() -> named(words, "the name", facts.names(), showsGlass))
        .orElseGet(() -> byClass(facts));
  }

  /** Where the style or the outer layer names a finish: what lies below, with a coating for it. */
  private Optional<Suggestion> coated(Facts facts) {
    List<String> names =
        Stream.concat(Stream.of(facts.style()), facts.materials().stream()).toList();
    for (int index = 0; index < names.size(); index++) {
      String name = names.get(index);
      List<String> named = finishes.mentioned(name);
      if (!named.isEmpty() && !facts.clear()) {
        Suggestion below = substrate(facts);
        String said = (index == 0 ? STYLE : kind(facts)) + " " + quoted(name);
        return coatings.stream()
            .filter(each -> named.contains(each.id()) && each.suits().contains(below.material()))
            .findFirst()
            .map(
                coating ->
                    new Suggestion(
                        below.material(),
                        Guesses.coated(below.evidence(), coating.id(), said),
                        below.clue(),
                        coating.id()));
      }
    }
    return Optional.empty();
  }

  private Suggestion substrate(Facts facts) {
    Vocabulary words = isRoof(facts) ? substrates.onRoof() : substrates;
    boolean film = facts.materials().stream().anyMatch(each -> !finishes.mentioned(each).isEmpty());
    return named(words, STYLE, List.of(facts.style()), false)
        .or(() -> byMaterial(facts, words))
        .or(() -> named(words, "the layer", List.of(film ? facts.beneath() : ""), false))
        .orElseGet(() -> bare(facts, words));
  }

  private static String kind(Facts facts) {
    return facts.layered() ? "the outer layer" : "the material";
  }

  private Optional<Suggestion> transparent(Facts facts) {
    return Optional.of(new Suggestion(GLASS, "a transparent surface style", "glazing"))
        .filter(glass -> facts.clear() && installed.contains(GLASS));
  }

  /** A window lists the materials of its frame and of its panes together. */
  private Optional<Suggestion> byMaterial(Facts facts, Vocabulary words) {
    boolean frame =
        showsGlass && (facts.materials().size() > 1 || facts.ifcClass().equals("IfcWindow"));
    return named(words, kind(facts), facts.materials(), frame);
  }

  private static Optional<Suggestion> named(
      Vocabulary vocabulary, String kind, List<String> names, boolean opaque) {
    return names.stream()
        .flatMap(
            name ->
                vocabulary
                    .material(name)
                    .filter(id -> !opaque || !id.equals(GLASS))
                    .map(id -> new Suggestion(id, kind + " " + quoted(name), name))
                    .stream())
        .findFirst();
  }

  private Suggestion byClass(Facts facts) {
    String material =
        switch (facts.ifcClass()) {
          case "IfcWall", "IfcCovering", "IfcChimney" -> firstInstalled("render");
          case "IfcRoof" -> firstInstalled("clay-tile", "slate");
          case "IfcWindow", "IfcCurtainWall" -> firstInstalled(showsGlass ? PAINT : GLASS);
          case "IfcDoor", "IfcMember", "IfcPlate", "IfcShadingDevice" -> firstInstalled(PAINT);
          case "IfcRailing",
              "IfcPipeSegment",
              "IfcPipeFitting",
              "IfcFlowSegment",
              "IfcFlowFitting" ->
              firstInstalled("zinc", PAINT);
          case "IfcSolarDevice" -> firstInstalled(GLASS);
          default -> firstInstalled("concrete");
        };
    List<String> unknown =
        Stream.concat(Stream.of(facts.style()), facts.materials().stream())
            .filter(name -> !name.isEmpty() && finishes.mentioned(name).isEmpty())
            .distinct()
            .toList();
    String tried = unknown.stream().map(Suggester::quoted).collect(Collectors.joining(", "));
    return new Suggestion(
        material,
        BY_CLASS + (unknown.isEmpty() ? "" : " (not known: " + tried + ")"),
        unknown.stream().findFirst().orElse(""));
  }

  /** Failing all of them, the model keeps its own look. */
  private String firstInstalled(String... ids) {
    return Stream.of(ids).filter(installed::contains).findFirst().orElse(Vocabulary.SOURCE);
  }

  private static String quoted(String name) {
    return "'" + name.replaceAll("\\p{C}", " ") + "'";
  }
}
