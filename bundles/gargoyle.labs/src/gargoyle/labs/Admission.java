package gargoyle.labs;

import gargoyle.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Decides which of a user's bundles can be loaded together. It needs no trial in the framework, so
 * a workbench can judge a new version while it is running the old one.
 */
final class Admission {

  private final Stock stock;

  Admission(Stock stock) {
    this.stock = stock;
  }

  /** The same bundles, with their faults. Of two that clash, the earlier stays. */
  List<UserBundle> judge(List<UserBundle> bundles) {
    List<UserBundle> judged = new ArrayList<>(bundles);
    boolean changed = true;
    while (changed) {
      // A bundle that is out anyway must not keep a rival out, so rivals are looked at last.
      changed =
          refuseOne(judged, this::unmet)
              || refuseOne(judged, this::clashWithStock)
              || refuseOne(judged, Admission::superseded)
              || refuseOne(judged, Admission::clashWithEarlier);
    }
    return judged;
  }

  private static boolean refuseOne(
      List<UserBundle> bundles,
      BiFunction<UserBundle, List<UserBundle>, Optional<InputException>> rule) {
    List<UserBundle> usable = bundles.stream().filter(UserBundle::isUsable).toList();
    for (UserBundle bundle : usable) {
      Optional<InputException> fault = rule.apply(bundle, usable);
      if (fault.isPresent()) {
        bundles.set(bundles.indexOf(bundle), bundle.with(fault.get()));
        return true;
      }
    }
    return false;
  }

  private Optional<InputException> unmet(UserBundle bundle, List<UserBundle> usable) {
    List<Offer> offers = new ArrayList<>(stock.offers());
    usable.forEach(other -> offers.addAll(other.jar().offers()));
    return bundle.jar().needs().stream()
        .filter(need -> offers.stream().noneMatch(need::isMetBy))
        .findFirst()
        .map(need -> need.explain(offers));
  }

  private Optional<InputException> clashWithStock(UserBundle bundle, List<UserBundle> usable) {
    if (stock.ids().contains(bundle.id())) {
      return Optional.of(
          new InputException(
              "Gargoyle already comes with a bundle called " + bundle.id() + ".",
              "Use that one, or give yours another Bundle-SymbolicName."));
    }
    return bundle.jar().markup().claims().stream()
        .filter(stock.owners()::containsKey)
        .findFirst()
        .map(
            claim ->
                new InputException(
                    "Gargoyle already has the %s, in %s."
                        .formatted(claim, stock.owners().get(claim)),
                    "Rename or remove yours in plugin.xml, and build it again."));
  }

  private static Optional<InputException> superseded(UserBundle bundle, List<UserBundle> usable) {
    return usable.stream()
        .filter(other -> other != bundle && other.id().equals(bundle.id()))
        .filter(other -> other.jar().version().compareTo(bundle.jar().version()) >= 0)
        .findFirst()
        .map(
            other ->
                new InputException(
                    "%s holds version %s of the same bundle."
                        .formatted(other.file().getFileName(), other.version()),
                    "Delete " + bundle.file() + "."));
  }

  private static Optional<InputException> clashWithEarlier(
      UserBundle bundle, List<UserBundle> usable) {
    for (UserBundle other : usable.subList(0, usable.indexOf(bundle))) {
      for (String claim : bundle.jar().markup().claims()) {
        if (other.jar().markup().claims().contains(claim)) {
          return Optional.of(
              new InputException(
                  "The bundle " + other.id() + " already has the " + claim + ".",
                  "Remove one of the two bundles, or change the id in one."));
        }
      }
    }
    return Optional.empty();
  }
}
