package gargoyle.ui.properties;

import gargoyle.api.InputException;
import gargoyle.engine.sketch.Finding;
import gargoyle.engine.sketch.Sketch;
import gargoyle.geometry.Mesh;
import gargoyle.model.Values;
import gargoyle.model.scene.Node;
import gargoyle.ui.session.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One field of some elements in a session: what a row of the form shows and changes. */
record Binding(Session session, Field field, List<Binding.Held> held) {
  /**
   * One element's value.
   *
   * @param own the field as that element has it, since defaults differ from one to the next
   */
  record Held(Node node, Field own, String text) {}

  /**
   * Those of the fields that all of some elements have. Names are unique, so several share none.
   */
  static List<Binding> of(Session session, List<Node> nodes) {
    Optional<Mesh> mesh =
        session
            .sketch()
            .flatMap(Sketch::subject)
            .map(subject -> subject.surface().mesh())
            .filter(each -> nodes.size() == 1);
    Fields fields = new Fields(session.catalogue(), mesh, session.showing().keys());
    Map<String, List<Held>> byName = new LinkedHashMap<>();
    for (Node node : nodes) {
      Map<String, String> written = Values.written(node);
      for (Field field : fields.of(node)) {
        String text =
            Optional.ofNullable(written.get(field.name())).or(field::byDefault).orElse("");
        byName
            .computeIfAbsent(field.name(), name -> new ArrayList<>())
            .add(new Held(node, field, text));
      }
    }
    if (nodes.size() > 1) {
      byName.remove("name");
    }
    return byName.values().stream()
        .filter(
            all ->
                all.size() == nodes.size()
                    && all.stream().allMatch(each -> each.own().isLike(all.get(0).own())))
        .map(all -> new Binding(session, all.get(0).own(), all))
        .toList();
  }

  List<Node> nodes() {
    return held.stream().map(Held::node).toList();
  }

  /** The value that all have, or empty if they differ. */
  Optional<String> value() {
    return shared(UnaryOperator.identity());
  }

  /** The part of their values that all have, or empty if they differ in it. */
  Optional<String> shared(UnaryOperator<String> part) {
    List<String> texts =
        held.stream().map(Held::text).distinct().map(part).distinct().limit(2).toList();
    return texts.size() == 1 ? Optional.of(texts.get(0)) : Optional.empty();
  }

  boolean canReset() {
    return FieldValues.hasDefault(held.get(0).node(), field)
        && held.stream().anyMatch(each -> !FieldValues.isDefault(each.text(), each.own()));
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
          held.forEach(each -> values.write(each.node(), field.name(), next.apply(each.text())));
          return session.selection();
        });
  }

  /** The first of some findings that is about it. */
  Optional<Finding> finding(List<Finding> findings) {
    return findings.stream()
        .filter(
            each ->
                each.severity() != Finding.Severity.ASSUMPTION
                    && each.attribute().equals(field.name()))
        .filter(each -> held.stream().anyMatch(one -> one.node() == each.node()))
        .findFirst();
  }
}
