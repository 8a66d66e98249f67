package gargoyle.engine.plan;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Migration;
import gargoyle.model.Nodes;
import gargoyle.model.StudyTexts;
import gargoyle.model.Values;
import gargoyle.model.scene.ChangeNode;
import gargoyle.model.scene.ChildNode;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.model.scene.RendererNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SweepNode;
import gargoyle.model.scene.ValueNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Brings a scene's stored values up to the installed versions, as their bundles declare. */
public final class Migrator {

  private final Scene scene;
  private final ContributedNode node;
  private final Contribution installed;
  private final List<String> changes = new ArrayList<>();

  private Migrator(Scene scene, ContributedNode node, Contribution installed) {
    this.scene = scene;
    this.node = node;
    this.installed = installed;
  }

  /**
   * Changes the scene itself. An element with no version is taken to be of the installed one, and
   * one for which no migration is declared keeps its version.
   *
   * @return a notice for each element that was changed
   */
  public static Map<Node, String> apply(Scene scene, Catalogue catalogue) {
    Map<Node, String> notices = new LinkedHashMap<>();
    for (Node each : Nodes.within(scene)) {
      if (each instanceof ContributedNode node && node.getVersion() != null) {
        catalogue
            .find(node)
            .flatMap(installed -> new Migrator(scene, node, installed).migrate())
            .ifPresent(notice -> notices.put(node, notice));
      }
    }
    return notices;
  }

  private Optional<String> migrate() {
    int written = node.getVersion();
    List<Migration> due =
        installed.migrations().stream().filter(each -> each.to() > written).toList();
    if (due.isEmpty()) {
      return Optional.empty();
    }
    for (Migration migration : due) {
      for (Migration.Edit edit : migration.edits()) {
        for (GenericNode holder : holders(edit)) {
          followInStudy(holder, edit);
          apply(holder, edit);
        }
      }
    }
    node.setVersion(installed.version());
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "The %s was saved with version %s, and is brought up to version %s of %s."
            .formatted(Nodes.label(node), written, installed.version(), installed.bundle()));
    if (!changes.isEmpty()) {
      sentences.add("Its " + changes.stream().distinct().collect(Collectors.joining("; ")) + ".");
    }
    due.stream().map(Migration::note).filter(note -> !note.isEmpty()).forEach(sentences::add);
    if (due.size() < installed.version() - written) {
      sentences.add(
          "Not every step between is declared, so check that its values still mean the same.");
    }
    sentences.add("The file changes only when it is saved.");
    return Optional.of(String.join(" ", sentences));
  }

  private List<GenericNode> holders(Migration.Edit edit) {
    return edit.in().isEmpty()
        ? List.of(node)
        : Nodes.within(node).stream()
            .filter(each -> each instanceof ChildNode child && child.getRole().equals(edit.in()))
            .map(GenericNode.class::cast)
            .toList();
  }

  private void apply(GenericNode holder, Migration.Edit edit) {
    String name = edit.name();
    String shown = edit.in().isEmpty() ? name : edit.in() + " " + name;
    Optional<ValueNode> value =
        holder.getValues().stream().filter(each -> each.getName().equals(name)).findAny();
    List<ChildNode> children =
        holder.getChildren().stream().filter(each -> each.getRole().equals(name)).toList();
    switch (edit.verb()) {
      case RENAME -> {
        String to = edit.arguments().get(0);
        // With both there, the binder refuses the old name, and neither value is lost.
        if ((value.isPresent() || !children.isEmpty()) && Values.parameter(holder, to).isEmpty()) {
          value.ifPresent(each -> each.setName(to));
          children.forEach(child -> child.setRole(to));
          changes.add(shown + " is now called " + to);
        }
      }
      case SCALE, REPLACE -> {
        String old = value.map(ValueNode::getText).orElse("");
        if (value.isPresent() && !edit.rewrite(old).equals(old)) {
          value.get().setText(edit.rewrite(old));
          changes.add("%s %s is now written %s".formatted(shown, old, value.get().getText()));
        }
      }
      case ADD -> {
        if (value.isEmpty()) {
          Values.setParameter(holder, name, edit.arguments().get(0));
          changes.add("new " + shown + " is set to " + edit.arguments().get(0));
        }
      }
      case REMOVE -> {
        if (value.isPresent() || !children.isEmpty()) {
          value.ifPresent(holder.getValues()::remove);
          holder.getChildren().removeAll(children);
          changes.add(shown + value.map(each -> " " + each.getText()).orElse("") + " is dropped");
        }
      }
    }
  }

  /** An option or a sweep that gave the old unit under the old name would otherwise mislead. */
  private void followInStudy(GenericNode holder, Migration.Edit edit) {
    Pattern address = address(holder, edit.name());
    UnaryOperator<String> renamed =
        text -> {
          Matcher found = address.matcher(text);
          return edit.verb() == Migration.Verb.RENAME && found.matches()
              ? found.group(1) + edit.arguments().get(0) + found.group(2)
              : text;
        };
    for (Node each : Nodes.within(scene)) {
      if (each instanceof ChangeNode change
          && change.getParameter() != null
          && address.matcher(change.getParameter()).matches()) {
        change.setParameter(renamed.apply(change.getParameter()));
        change.setValue(change.getValue() == null ? null : edit.rewrite(change.getValue()));
      } else if (each instanceof SweepNode sweep && sweep.getParameter() != null) {
        List<String> swept = StudyTexts.items(sweep.getParameter());
        if (swept.stream().anyMatch(address.asMatchPredicate())) {
          sweep.setParameter(swept.stream().map(renamed).collect(Collectors.joining("; ")));
          follow(sweep, swept.size(), edit);
        }
      }
    }
  }

  private void follow(SweepNode sweep, int parameters, Migration.Edit edit) {
    if (edit.verb() != Migration.Verb.SCALE && edit.verb() != Migration.Verb.REPLACE) {
      return;
    }
    if (parameters > 1) {
      changes.add(
          "%s is swept together with other parameters, so correct the values of the %s yourself"
              .formatted(edit.name(), Nodes.label(sweep)));
      return;
    }
    UnaryOperator<Double> end =
        number ->
            number == null || edit.verb() != Migration.Verb.SCALE
                ? number
                : Double.valueOf(edit.rewrite(number.toString()));
    sweep.setFrom(end.apply(sweep.getFrom()));
    sweep.setTo(end.apply(sweep.getTo()));
    if (sweep.getValues() != null) {
      sweep.setValues(
          StudyTexts.items(sweep.getValues()).stream()
              .map(edit::rewrite)
              .collect(Collectors.joining("; ")));
    }
  }

  /** The forms that {@link Addresses} knows, with what comes before and after the parameter. */
  private static Pattern address(GenericNode holder, String parameter) {
    Node named = holder;
    String section = "";
    if (holder instanceof PropertiesNode || holder instanceof RendererNode) {
      named = (Node) holder.eContainer();
      String word = holder instanceof PropertiesNode group ? group.getType() : "renderer";
      boolean hidden =
          Values.written(named).containsKey(parameter) || Values.names(named).contains(parameter);
      section = "(?:" + Pattern.quote(word) + "\\.)" + (hidden ? "" : "?");
    }
    return Pattern.compile(
        "((?:%s:)?%s\\.%s)%s((?:\\.[xyz])?)"
            .formatted(
                Pattern.quote(Nodes.tag(named)),
                Pattern.quote(Nodes.name(named)),
                section,
                Pattern.quote(parameter)));
  }
}
