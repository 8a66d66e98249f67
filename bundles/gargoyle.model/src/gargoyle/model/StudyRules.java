package gargoyle.model;

import gargoyle.model.scene.MeasureNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.OptionNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SeedsNode;
import gargoyle.model.scene.SweepNode;

/** The checks of a study's elements that need nothing but the element. */
final class StudyRules {

  private final Node node;
  private final Problems problems;

  private StudyRules(Node node, Problems problems) {
    this.node = node;
    this.problems = problems;
  }

  static void check(Node node, Problems problems) {
    StudyRules rules = new StudyRules(node, problems);
    if (node instanceof OptionNode option) {
      rules.option(option);
    } else if (node instanceof SweepNode sweep) {
      rules.sweep(sweep);
    } else if (node instanceof MeasureNode measure) {
      rules.measure(measure);
    } else if (node instanceof SeedsNode
        && ((Scene) node.eContainer())
            .getStudy().stream()
                .takeWhile(other -> other != node)
                .anyMatch(other -> other instanceof SeedsNode && other.isEnabled())) {
      rules.fault(Places.ELEMENT, "are given a second time.", "Keep one <seeds>.");
    }
  }

  private void option(OptionNode option) {
    if (option.getName() == null || option.getName().isEmpty()) {
      fault("name", "has no name.", "Give it the one that the report should use.");
    } else if (option.getChanges().isEmpty()) {
      fault(Places.ELEMENT, "changes nothing.", "Add a change to it.");
    }
  }

  private void sweep(SweepNode sweep) {
    boolean hasEnd = sweep.getFrom() != null || sweep.getTo() != null;
    if (sweep.getParameter() != null
        && !sweep.getParameter().isEmpty()
        && StudyTexts.items(sweep.getParameter()).isEmpty()) {
      fault("parameter", "names no parameter.", "Write NAME.PARAMETER.");
    } else if (sweep.getValues() != null && hasEnd) {
      fault("values", "has both a list and a range.", "Keep either values, or from and to.");
    } else if (sweep.getValues() != null) {
      if (StudyTexts.items(sweep.getValues()).size() < 2) {
        fault("values", "has fewer than two values.", "Put semicolons between them: 1; 2; 4.");
      }
    } else if (sweep.getFrom() == null || sweep.getTo() == null) {
      fault("values", "has nothing to go through.", "Give it values, or both from and to.");
    } else if (sweep.getFrom().doubleValue() == sweep.getTo().doubleValue()) {
      fault("to", "ends where it starts.", "Make from and to differ.");
    } else if (sweep.isLogarithmic() && (sweep.getFrom() <= 0 || sweep.getTo() <= 0)) {
      fault("logarithmic", "cannot reach zero by equal factors.", "Keep from and to above 0.");
    }
  }

  private void measure(MeasureNode measure) {
    if ((measure.getLayer() == null) == (measure.getMetric() == null)) {
      fault("layer", "needs a layer or a metric.", "Give it one of the two.");
    } else if (measure.getMetric() != null && measure.getZone() != null) {
      fault("zone", "has a zone, and a metric is of the whole scene.", "Remove the zone.");
    }
  }

  private void fault(String attribute, String predicate, String remedy) {
    problems.error(node, attribute, "The " + Nodes.label(node) + " " + predicate, remedy);
  }
}
