package gargoyle.study.cases;

import gargoyle.engine.plan.Change;
import gargoyle.engine.plan.Designs;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.reuse.Builds;
import gargoyle.geometry.Workers;
import gargoyle.model.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Multiplies options, sweeps and seeds out into cases. */
public final class Expansion {

  private final Brief brief;
  private final Designs designs;
  private final CaseFolders folders;
  private final Builds builds;
  private final Workers workers;

  public Expansion(
      Brief brief, Designs designs, CaseFolders folders, Builds builds, Workers workers) {
    this.brief = brief;
    this.designs = designs;
    this.folders = folders;
    this.builds = builds;
    this.workers = workers;
  }

  /**
   * Each option with each combination of the sweeps' values, the last sweep changing fastest. The
   * base comes first unless it is one of those.
   *
   * @throws InputException if a sweep does not go with an option
   */
  public List<Design> designs() {
    List<Designs.Option> options = new ArrayList<>(designs.options());
    options.add(0, new Designs.Option(Designs.BASE, List.of()));
    List<String> own = designs.sweeps().stream().map(Designs.Sweep::own).toList();
    Optional<List<String>> asItStands =
        combinations().stream().filter(each -> isOwn(each, own)).findFirst();
    List<Design> all = new ArrayList<>();
    if (asItStands.isEmpty()) {
      all.add(design(Designs.BASE, Designs.BASE, own, true, List.of()));
    }
    for (Designs.Option option : options) {
      for (List<String> values : combinations()) {
        List<Change> changes = new ArrayList<>(option.changes());
        for (int sweep = 0; sweep < values.size(); sweep++) {
          for (Change change : designs.sweeps().get(sweep).at(values.get(sweep))) {
            // These drop the values that belonged to what they replace.
            changes.add(
                change.address().matches(".*\\.(weather|climate|type)") ? 0 : changes.size(),
                change);
          }
        }
        boolean isBase = option == options.get(0) && asItStands.equals(Optional.of(values));
        all.add(design(label(option, values), option.name(), values, isBase, changes));
      }
    }
    return List.copyOf(all);
  }

  private static boolean isOwn(List<String> values, List<String> own) {
    return IntStream.range(0, own.size())
        .allMatch(sweep -> plain(values.get(sweep)).equals(plain(own.get(sweep))));
  }

  /** One spelling for the numbers in a value, so that 0.50 is 0.5. */
  private static String plain(String value) {
    return Stream.of(value.strip().split("\\s+"))
        .map(word -> Numbers.parse(word).map(Literals::format).orElse(word))
        .collect(Collectors.joining(" "));
  }

  private List<List<String>> combinations() {
    List<List<String>> all = List.of(List.of());
    for (Designs.Sweep sweep : designs.sweeps()) {
      all =
          all.stream()
              .flatMap(
                  start ->
                      sweep.values().stream()
                          .map(value -> Stream.concat(start.stream(), Stream.of(value)).toList()))
              .toList();
    }
    return all;
  }

  private String label(Designs.Option option, List<String> values) {
    List<String> words = new ArrayList<>();
    if (!option.changes().isEmpty() || values.isEmpty()) {
      words.add(option.name());
    }
    for (int sweep = 0; sweep < values.size(); sweep++) {
      words.add(Numbers.setting(designs.sweeps().get(sweep), values.get(sweep)));
    }
    return String.join(", ", words);
  }

  private Design design(
      String label, String option, List<String> values, boolean isBase, List<Change> changes) {
    List<Case> cases = new ArrayList<>();
    for (long seed : designs.seeds()) {
      workers.checkCancelled();
      List<Change> all = new ArrayList<>(changes);
      if (seed != designs.seeds().get(0)) {
        long own = brief.with(changes).seed();
        all.add(new Change("scene:scene.seed", Long.toString(own + cases.size()), "the seeds"));
      }
      Draft scene = brief.with(all);
      String recipe = scene.recipe(folders.anyScene());
      String name = designs.seeds().size() > 1 ? label + ", seed " + scene.seed() : label;
      cases.add(
          new Case(
              name,
              scene.seed(),
              List.copyOf(all),
              recipe,
              builds.of(scene.bundles()),
              folders.of(name, recipe)));
    }
    return new Design(label, option, values, isBase, List.copyOf(changes), List.copyOf(cases));
  }
}
