package gargoyle.study.compare;

import gargoyle.api.layer.Layers;
import gargoyle.api.render.Subject;
import gargoyle.engine.Job;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.StoredRun;
import gargoyle.geometry.Workers;
import gargoyle.model.Problems;
import gargoyle.study.cases.Brief;
import gargoyle.study.cases.Case;
import java.util.Optional;

/** A case's weathered building, ready to be drawn in the looks that the scene has now. */
public record Model(Subject subject, Plan plan) {

  /**
   * Reads a case that is done, and its models. It is slow.
   *
   * @throws InputException if its files have since been harmed
   */
  public static Model of(Case done, Brief brief, Catalogue catalogue, Workers workers) {
    Draft scene = brief.with(done.changes());
    Problems problems = new Problems(scene.file());
    Optional<Job.Checked> checked =
        new Job(catalogue, workers, Listener.SILENT).check(scene, problems);
    problems.throwFirst();
    Plan plan = checked.orElseThrow().plan();
    StoredRun stored = new StoredRun(done.folder());
    StoredRun.Geometry geometry = stored.geometry();
    Layers layers = stored.layers(stored.years().size() - 1);
    return new Model(
        plan.presentation()
            .dress(geometry.surface(), geometry.materialOf(), layers)
            .with(stored.reel(catalogue).last()),
        plan);
  }
}
