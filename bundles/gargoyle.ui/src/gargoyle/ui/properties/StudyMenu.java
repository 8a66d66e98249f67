package gargoyle.ui.properties;

import gargoyle.model.Nodes;
import gargoyle.model.scene.OptionNode;
import gargoyle.ui.edits.StudyEdits;
import gargoyle.ui.look.Icon;
import gargoyle.ui.widgets.Verb;
import java.util.Optional;
import org.eclipse.jface.action.IMenuManager;

/** The menu of a field's label, which puts its value into the study. */
final class StudyMenu {

  private StudyMenu() {}

  static void fill(IMenuManager menu, Binding binding) {
    Optional<StudyEdits> edits =
        binding.held().size() == 1 && !binding.field().readOnly()
            ? StudyEdits.of(
                binding.session(),
                binding.nodes().get(0),
                binding.field().name(),
                binding.value().orElse(""))
            : Optional.empty();
    if (edits.isEmpty()) {
      menu.add(new Verb("A study cannot vary this", () -> {}).when(() -> false).refresh());
      return;
    }
    menu.add(
        new Verb("Change it in a new &option", () -> edits.get().vary(Optional.empty()))
            .icon(Icon.OPTION));
    for (OptionNode option : edits.get().options()) {
      menu.add(
          Verb.named(
                  "Change it in the " + Nodes.label(option),
                  () -> edits.get().vary(Optional.of(option)))
              .icon(Icon.CHANGE));
    }
    menu.add(new Verb("&Sweep it", edits.get()::sweep).icon(Icon.SWEEP));
  }
}
