package gargoyle.study.cases;

import gargoyle.engine.plan.Change;
import gargoyle.engine.plan.Designs;
import java.util.List;

/**
 * The scene with one option, or none, and one value of each sweep.
 *
 * @param option {@link Designs#BASE} for none
 * @param values one for each sweep. That of the base is empty where the scene gives none.
 * @param isBase whether it is the scene as it stands
 * @param cases one for each seed
 */
public record Design(
    String label,
    String option,
    List<String> values,
    boolean isBase,
    List<Change> changes,
    List<Case> cases) {

  /** Its label, which says so if it is the base. */
  public String caption() {
    return isBase && !label.equals(Designs.BASE) ? label + " (base)" : label;
  }
}
