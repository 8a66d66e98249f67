package gargoyle.study.slurm;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Workers;
import gargoyle.model.SceneFiles;
import gargoyle.study.cases.Brief;
import gargoyle.study.cases.CaseFolders;
import gargoyle.study.cases.LocalRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** One task of a job, on its node. */
public final class SlurmTask {

  private SlurmTask() {}

  /**
   * Runs a case of the job that a study's folder records.
   *
   * @return why it failed, if it did
   */
  public static Optional<String> run(
      Path study, int number, Catalogue catalogue, Workers workers, Listener listener)
      throws IOException {
    Spool spool = new Spool(study);
    Submission job =
        spool
            .job()
            .filter(each -> each.name().equals(System.getenv("SLURM_JOB_NAME")))
            .filter(each -> number >= 0 && number < each.tasks().size())
            .orElseThrow(
                () ->
                    new InputException(
                        study,
                        "--task " + number,
                        "No Slurm job of this study has such a task.",
                        "Submit the study with --on slurm, which gives this option itself."));
    Path file = Path.of(job.file());
    Draft scene = new Draft(SceneFiles.parse(job.scene(), file), file, catalogue);
    job.overrides().forEach(each -> each.applyTo(scene));
    Submission.Task task = job.tasks().get(number);
    listener.progress("Case: " + task.label(), 0);
    Optional<String> failure =
        new LocalRunner(
                new Brief(scene, job.rough()),
                LocalRunner.shared(study),
                catalogue,
                workers,
                listener)
            .run(task.changes(), CaseFolders.named(study, task.folder()), listener);
    spool.leave(job, number, failure.orElse(""));
    return failure;
  }
}
