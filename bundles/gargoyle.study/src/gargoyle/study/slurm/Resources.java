package gargoyle.study.slurm;

import java.util.ArrayList;
import java.util.List;

/**
 * What each task asks of the cluster, in the words of {@code sbatch}. What is empty is left to the
 * cluster's defaults.
 *
 * @param atOnce the most tasks of an array that may run at one time, or 0 for any number
 * @param more further options for {@code sbatch}
 */
public record Resources(
    String partition, String time, String memory, int threads, int atOnce, List<String> more) {

  List<String> options() {
    List<String> options = new ArrayList<>(List.of("--ntasks=1", "--cpus-per-task=" + threads));
    if (!partition.isEmpty()) {
      options.add("--partition=" + partition);
    }
    if (!time.isEmpty()) {
      options.add("--time=" + time);
    }
    if (!memory.isEmpty()) {
      options.add("--mem=" + memory);
    }
    options.addAll(more);
    return options;
  }
}
