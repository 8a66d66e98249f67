package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.model.Spelling;
import gargoyle.study.slurm.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** Where a study's cases run. */
final class ClusterOptions {

  private static final String LOCAL = "local";
  private static final String SLURM = "slurm";

  @Option(names = "--on", paramLabel = "WHERE", description = "local, the default, or slurm.")
  String on = LOCAL;

  @Option(
      names = "--detach",
      description = "Return once the job is submitted. The same command collects it later.")
  boolean detach;

  @Option(names = "--partition", paramLabel = "NAME", description = "Slurm's partition.")
  String partition = "";

  @Option(names = "--time", paramLabel = "LIMIT", description = "For each case: 30 or 2:00:00.")
  String time = "";

  @Option(
      names = {"--memory", "--mem"},
      paramLabel = "SIZE",
      description = "For each case, such as 8G.")
  String memory = "";

  @Option(names = "--at-once", paramLabel = "N", description = "The most tasks to run at a time.")
  int atOnce;

  @Option(
      names = "--sbatch",
      paramLabel = "OPTION",
      description = "Another option for sbatch: --sbatch=--account=lab. Repeatable.")
  List<String> more = new ArrayList<>();

  /** What each task asks for, or empty for a run in this process. */
  Optional<Resources> resources(int threads) {
    if (on.equalsIgnoreCase(LOCAL)) {
      if (detach || atOnce != 0 || !more.isEmpty() || !(partition + time + memory).isEmpty()) {
        throw new InputException(
            "Some of the options are for a cluster.", "Add --on slurm, or leave them out.");
      }
      return Optional.empty();
    }
    if (!on.equalsIgnoreCase(SLURM)) {
      throw new InputException(
          "A study cannot be run on \"" + on + "\".", Spelling.advice(on, List.of(LOCAL, SLURM)));
    }
    if (atOnce < 0) {
      throw new InputException("--at-once " + atOnce + " is out of range.", "Give 1 or more.");
    }
    for (String option : more) {
      // Slurm would take any other word for the script.
      if (!option.matches("(?s)--[a-z].*")) {
        throw new InputException(
            "--sbatch " + option + " is no long option.", "Write it like --sbatch=--account=lab.");
      }
      if (option.matches("(?s)--clusters?(=.*)?")) {
        throw new InputException(
            "A job that --sbatch sends to another cluster cannot be followed.",
            "Set SLURM_CLUSTERS in its place, which all of Slurm's commands heed.");
      }
    }
    return Optional.of(new Resources(partition, time, memory, threads, atOnce, more));
  }
}
