package gargoyle.model;

import gargoyle.model.scene.ChangeNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.MeasureNode;
import gargoyle.model.scene.NamedNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.StudyNode;
import gargoyle.model.scene.SweepNode;
import gargoyle.model.scene.ZoneNode;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** The addresses and values that a study holds as text, and that must follow other edits. */
public final class StudyTexts {

  private StudyTexts() {}

  /** What stands between the semicolons of a sweep's list. */
  public static List<String> items(String list) {
    return Stream.of(list.split(";")).map(String::strip).filter(item -> !item.isEmpty()).toList();
  }

  /** Rewrites every value that an option or a sweep gives, by its address and its text. */
  public static void rewriteValues(Scene scene, BinaryOperator<String> rewrite) {
    for (Node node : within(scene)) {
      if (node instanceof ChangeNode change
          && change.getParameter() != null
          && change.getValue() != null) {
        change.setValue(rewrite.apply(change.getParameter(), change.getValue()));
      } else if (node instanceof SweepNode sweep
          && sweep.getParameter() != null
          && sweep.getValues() != null) {
        String address = items(sweep.getParameter()).stream().findFirst().orElse("");
        sweep.setValues(rewritten(sweep.getValues(), value -> rewrite.apply(address, value)));
      }
    }
  }

  /** Makes the study follow an element that has just been given another name. */
  public static void follow(NamedNode renamed, String old) {
    if (!(EcoreUtil.getRootContainer(renamed) instanceof Scene scene)
        || renamed instanceof StudyNode) {
      return;
    }
    String name = Nodes.name(renamed);
    boolean alone =
        Nodes.within(scene).stream()
            .noneMatch(other -> !(other instanceof StudyNode) && Nodes.name(other).equals(old));
    String tag = Nodes.tag(renamed) + ":";
    UnaryOperator<String> moved =
        address ->
            address.startsWith(tag + old + ".")
                ? tag + name + address.substring(tag.length() + old.length())
                : alone && address.startsWith(old + ".")
                    ? name + address.substring(old.length())
                    : address;
    for (Node node : within(scene)) {
      if (node instanceof ChangeNode change && change.getParameter() != null) {
        change.setParameter(moved.apply(change.getParameter()));
      } else if (node instanceof SweepNode sweep && sweep.getParameter() != null) {
        sweep.setParameter(rewritten(sweep.getParameter(), moved));
      } else if (node instanceof MeasureNode measure
          && renamed instanceof ZoneNode
          && old.equals(measure.getZone())) {
        measure.setZone(name);
      }
    }
    if (renamed instanceof MaterialNode) {
      rewriteValues(
          scene,
          (address, value) ->
              value.equals(old) && address.matches(".*\\.(material|coating)") ? name : value);
    }
  }

  private static List<Node> within(Scene scene) {
    return scene.getStudy().stream().flatMap(node -> Nodes.within(node).stream()).toList();
  }

  /** A list in which nothing changes keeps its spacing. */
  private static String rewritten(String list, UnaryOperator<String> rewrite) {
    List<String> next = items(list).stream().map(rewrite).toList();
    return next.equals(items(list)) ? list : String.join("; ", next);
  }
}
