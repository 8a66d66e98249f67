package gargoyle.study.cases;

import gargoyle.engine.plan.Change;
import gargoyle.engine.plan.Draft;
import java.util.List;

/**
 * The scene that a study is about.
 *
 * @param rough whether its cases are drafts
 */
public record Brief(Draft scene, boolean rough) {

  /** The scene of a case. */
  public Draft with(List<Change> changes) {
    Draft changed = scene.with(changes);
    return rough ? changed.rough() : changed;
  }
}
