package gargoyle.engine.suggest;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the material that a name speaks of, by the ids and keywords of those that are installed.
 *
 * <p>A longer word hides those within it, so Kalksandstein is no Sandstein. In a compound the last
 * part is the thing itself, so Stahlbeton is no Stahl. An exact word beats a loose one.
 */
public final class Vocabulary {

  /** The material that keeps a model's own look, and so does not say what it is made of. */
  public static final String SOURCE = "source";

  /** Words that hold a material's name, and mean insulation, a lining or nothing of the kind. */
  private static final String FALSE_FRIENDS =
      "background underground ground-floor ground-level environment translate proof without"
          + " rendering render-material plasterboard glass-wool glass-fibre glass-fiber fibreglass"
          + " fiberglass foam-glass stone-wool wood-fibre wood-fiber wood-wool glaswolle glasfaser"
          + " schaumglas steinwolle holzfaser holzwolle bereiche zeichen verfug verfüll"
          + " laine-de-verre laine-de-bois";

  /** On a roof, a Ziegel is a Dachziegel and a tile is a roof tile. */
  private static final String ROOF = "^(dach|roof|dak)(?=.{4})";

  /** How firmly a material claims a word, the firmest first. */
  private enum Claim {
    ID,
    EXACT,
    LOOSE
  }

  /** The material is empty for a false friend. */
  private record Term(String letters, String material, Claim claim) {}

  private record Hit(int start, int end, String material, boolean exact, boolean treatment) {

    int length() {
      return end - start;
    }
  }

  /** By their letters. */
  private final Map<String, List<Term>> terms;

  private Vocabulary(Map<String, List<Term>> terms) {
    this.terms = terms;
  }

  public static Vocabulary of(Catalogue catalogue) {
    return of(catalogue.baseMaterials());
  }

  static Vocabulary of(List<Contribution> materials) {
    List<Term> terms = new ArrayList<>();
    for (Contribution material : materials) {
      if (!material.id().equals(SOURCE)) {
        terms.add(term(material.id(), material.id(), Claim.ID));
        List<String> loose = material.looseKeywords();
        for (String word : material.keywords()) {
          terms.add(term(word, material.id(), loose.contains(word) ? Claim.LOOSE : Claim.EXACT));
        }
      }
    }
    Map<String, List<Term>> byLetters = new HashMap<>(grouped(terms.stream()));
    grouped(Stream.of(FALSE_FRIENDS.split(" ")).map(word -> term(word, "", Claim.LOOSE)))
        .forEach(byLetters::putIfAbsent);
    return new Vocabulary(byLetters);
  }

  private static Term term(String word, String material, Claim claim) {
    return new Term(Phrase.of(word).letters(), material, claim);
  }

  private static Map<String, List<Term>> grouped(Stream<Term> terms) {
    return terms
        .filter(term -> !term.letters().isEmpty())
        .distinct()
        .collect(Collectors.groupingBy(Term::letters));
  }

  /** The same for the names on a roof. */
  Vocabulary onRoof() {
    Map<String, List<Term>> all = new HashMap<>(terms);
    terms.keySet().stream()
        .sorted()
        .filter(word -> !word.replaceFirst(ROOF, "").equals(word))
        .forEach(word -> all.put(word.replaceFirst(ROOF, ""), terms.get(word)));
    return new Vocabulary(all);
  }

  /** The same, but for some words in lower case. */
  Vocabulary without(List<String> words) {
    Map<String, List<Term>> rest = new HashMap<>(terms);
    rest.keySet().removeAll(words);
    return new Vocabulary(rest);
  }

  /** The id of the material that a name most likely means. */
  public Optional<String> material(String name) {
    Phrase phrase = Phrase.of(name);
    List<Hit> hits = hits(phrase);
    List<Hit> exact = hits.stream().filter(Hit::exact).toList();
    Comparator<Hit> first = Comparator.comparingInt(Hit::start).thenComparing(Hit::material);
    Comparator<Hit> mostOften =
        Comparator.comparingLong(
            hit -> -hits.stream().filter(other -> other.material.equals(hit.material)).count());
    return exact.stream()
        .filter(
            hit ->
                exact.stream()
                    .noneMatch(
                        head -> head.start > hit.start && phrase.inOneWord(hit.start, head.start)))
        .min(Comparator.comparingInt(Hit::length).reversed().thenComparing(first))
        .or(
            () ->
                hits.stream()
                    .min(
                        Comparator.comparing(Hit::treatment)
                            .thenComparing(mostOften)
                            .thenComparing(first)))
        .map(Hit::material);
  }

  /** Every material that a name mentions. */
  public List<String> mentioned(String name) {
    return hits(Phrase.of(name)).stream().map(Hit::material).distinct().sorted().toList();
  }

  private List<Hit> hits(Phrase phrase) {
    List<Hit> all = new ArrayList<>();
    terms.forEach(
        (letters, claims) -> {
          int start = phrase.letters().indexOf(letters);
          for (; start >= 0; start = phrase.letters().indexOf(letters, start + 1)) {
            int end = start + letters.length();
            Phrase.Fit fit = phrase.fit(start, end);
            if (fit != Phrase.Fit.NONE) {
              addFirmest(claims, start, end, fit, all);
            }
          }
        });
    return all.stream()
        .filter(hit -> !hit.material.isEmpty())
        .filter(hit -> all.stream().noneMatch(other -> hides(other, hit)))
        .toList();
  }

  /** A word that several materials claim alike is a general one, however they mark it. */
  private static void addFirmest(
      List<Term> claims, int start, int end, Phrase.Fit fit, List<Hit> hits) {
    Claim firmest = claims.stream().map(Term::claim).min(Comparator.naturalOrder()).orElseThrow();
    List<Term> rivals = claims.stream().filter(term -> term.claim() == firmest).toList();
    boolean exact = firmest != Claim.LOOSE && rivals.size() == 1 && fit == Phrase.Fit.WORD;
    rivals.forEach(
        term -> hits.add(new Hit(start, end, term.material(), exact, fit == Phrase.Fit.TREATMENT)));
  }

  private static boolean hides(Hit longer, Hit hit) {
    return longer.length() > hit.length() && longer.start < hit.end && hit.start < longer.end;
  }
}
