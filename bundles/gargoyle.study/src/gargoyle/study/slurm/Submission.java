package gargoyle.study.slurm;

import gargoyle.engine.plan.Change;
import java.util.List;

/**
 * All that the tasks of a job need, so that the scene may be edited while they wait.
 *
 * @param name that of its arrays, which no other job has. Slurm's own numbers come round again.
 * @param file where the scene is, for its paths and for messages
 * @param scene its bytes at the time
 * @param overrides what the command line changed in it
 * @param perArray how many tasks each array has, but for the last
 */
public record Submission(
    int format,
    String name,
    String file,
    byte[] scene,
    List<Change> overrides,
    boolean rough,
    int perArray,
    List<Task> tasks) {

  static final int FORMAT = 1;

  /**
   * One case.
   *
   * @param folder its name among the study's cases
   */
  public record Task(String label, String folder, List<Change> changes) {}
}
