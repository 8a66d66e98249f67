package gargoyle.study.cases;

import gargoyle.engine.Synopsis;
import gargoyle.geometry.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Tells which cases are done: those whose folder holds results of their inputs and bundles. */
public final class Ledger {

  private final Workers workers;
  private final Map<Path, Optional<String>> hashes = new HashMap<>();

  /** It reads each input once, so make another to see later edits. */
  public Ledger(Workers workers) {
    this.workers = workers;
  }

  /** Empty for a case that is not done. */
  public Optional<Synopsis> results(Case each) {
    workers.checkCancelled();
    return Synopsis.read(each.folder())
        .filter(run -> run.recipe().equals(each.recipe()) && run.builds().equals(each.builds()))
        .filter(run -> run.inputs().entrySet().stream().allMatch(this::isUnchanged));
  }

  /** One case for each folder that needs a run. */
  public List<Case> pending(List<Design> designs) {
    Set<Path> seen = new HashSet<>();
    return designs.stream()
        .flatMap(design -> design.cases().stream())
        .filter(each -> seen.add(each.folder()) && results(each).isEmpty())
        .toList();
  }

  /** Each case spells the path from its own folder, which may be reached through a link. */
  private static Path real(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException missing) {
      return file;
    }
  }

  private boolean isUnchanged(Map.Entry<Path, String> input) {
    return hashes
        .computeIfAbsent(real(input.getKey()), file -> Synopsis.hash(file, workers))
        .equals(Optional.of(input.getValue()));
  }
}
