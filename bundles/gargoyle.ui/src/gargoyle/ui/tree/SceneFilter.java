package gargoyle.ui.tree;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.model.Nodes;
import gargoyle.model.edit.Section;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.ui.widgets.Wording;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerFilter;

/** Keeps the rows whose words hold a text, with all that is above and below them. */
final class SceneFilter extends ViewerFilter {
  private final Wording wording;
  private String wanted = "";

  SceneFilter(Catalogue catalogue) {
    wording = new Wording(catalogue);
  }

  void setText(String text) {
    wanted = text.strip().toLowerCase(Locale.ROOT);
  }

  boolean isOn() {
    return !wanted.isEmpty();
  }

  @Override
  public boolean select(Viewer viewer, Object parent, Object row) {
    return row instanceof Section section
        ? !isOn() || section.getChildren(section).stream().anyMatch(this::shows)
        : shows((Node) row);
  }

  boolean shows(Node node) {
    if (!isOn() || node instanceof Scene) {
      return !isOn() || matches(node);
    }
    for (EObject above = node;
        above instanceof Node each && !(each instanceof Scene);
        above = above.eContainer()) {
      if (matches(each)) {
        return true;
      }
    }
    return Nodes.within(node).stream().anyMatch(this::matches);
  }

  private boolean matches(Node node) {
    return Stream.of(Nodes.name(node), wording.kind(node), wording.detail(node))
        .anyMatch(words -> words.toLowerCase(Locale.ROOT).contains(wanted));
  }
}
