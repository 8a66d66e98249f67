package gargoyle.ui.properties;

import gargoyle.api.InputException;
import gargoyle.engine.sketch.Finding;
import gargoyle.model.scene.Node;
import gargoyle.ui.session.Session;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One field of some elements in a session: what a row of the form shows and changes. */
record Binding(Session session, List<Node> nodes, Field field) {
  /** The value that all have, or empty if they differ. */
  Optional<String> value() {
    return shared(UnaryOperator.identity());
  }

  /** The part of their values that all have, or empty if they differ in it. */
  Optional<String> shared(UnaryOperator<String> part) {
    List<String> texts =
        nodes.stream()
            .map(node -> part.apply(FieldValues.read(node, own(node))))
            .distinct()
            .toList();
    return texts.size() == 1 ? Optional.of(texts.get(0)) : Optional.empty();
  }

  /** Defaults differ from one element to the next. */
  private Field own(Node node) {
    return node == nodes.get(0)
        ? field
        : new Fields(session.catalogue(), Optional.empty())
            .of(node).stream()
                .filter(each -> each.name().equals(field.name()))
                .findFirst()
                .orElse(field);
  }

  boolean canReset() {
    return nodes.stream().anyMatch(node -> FieldValues.canReset(node, own(node)));
  }

  void reset() {
    change("Reset " + field.label().toLowerCase(Locale.ROOT), old -> "");
  }

  /**
   * Gives each element a new value, made from its old one, in one step.
   *
   * @throws InputException if any of them refuses it
   */
  void set(UnaryOperator<String> next) {
    change("Set " + field.label().toLowerCase(Locale.ROOT), next);
  }

  private void change(String label, UnaryOperator<String> next) {
    FieldValues values = new FieldValues(session.document());
    session.edit(
        label,
        () -> {
          for (Node node : nodes) {
            values.write(node, field.name(), next.apply(FieldValues.read(node, own(node))));
          }
          return session.selection();
        });
  }

  /** What the check of the scene has to say about it. */
  Optional<Finding> finding() {
    return session.findings().stream()
        .filter(each -> each.severity() != Finding.Severity.ASSUMPTION)
        .filter(each -> each.attribute().equals(field.name()) && nodes.contains(each.node()))
        .findFirst();
  }
}
