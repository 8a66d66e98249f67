package gargoyle.ui.tree;

import gargoyle.engine.sketch.Finding;
import gargoyle.model.Nodes;
import gargoyle.model.edit.SceneItems;
import gargoyle.model.edit.Section;
import gargoyle.model.scene.NamedNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.ui.look.Icon;
import gargoyle.ui.look.Themes;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Wording;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.viewers.DecorationOverlayIcon;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.IDecoration;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Control;

/** Each row's name and icon, with a badge for the worst problem in or under it. */
final class SceneLabels extends LabelProvider
    implements DelegatingStyledCellLabelProvider.IStyledLabelProvider {
  private final SceneItems items;
  private final Wording wording;
  private final Control tree;
  private final ResourceManager images;
  private final Map<Node, Finding.Severity> worst = new HashMap<>();

  SceneLabels(Session session, Control tree) {
    items = session.document().items();
    wording = new Wording(session.catalogue());
    this.tree = tree;
    images = new LocalResourceManager(JFaceResources.getResources(), tree);
  }

  /** Takes the badges from findings, which come worst first. Returns whether any has changed. */
  boolean mark(List<Finding> findings) {
    Map<Node, Finding.Severity> old = Map.copyOf(worst);
    worst.clear();
    for (Finding finding : findings) {
      if (finding.severity() != Finding.Severity.ASSUMPTION) {
        Node node = finding.node();
        worst.putIfAbsent(node, finding.severity());
        while (node.eContainer() instanceof Node parent && !(parent instanceof Scene)) {
          node = parent;
          worst.putIfAbsent(node, finding.severity());
        }
      }
    }
    return !worst.equals(old);
  }

  @Override
  public StyledString getStyledText(Object row) {
    StyledString.Styler muted =
        new StyledString.Styler() {
          @Override
          public void applyStyles(TextStyle style) {
            style.foreground = Themes.muted(tree);
          }
        };
    boolean off = row instanceof Node node && !Nodes.isActive(node);
    StyledString text = new StyledString(items.text(row), off ? muted : null);
    String detail = detail(row);
    return detail.isEmpty() ? text : text.append("  " + detail, muted);
  }

  private String detail(Object row) {
    if (row instanceof Section section) {
      int count = section.getChildren(section).size();
      return count == 0 ? "" : Integer.toString(count);
    }
    return row instanceof NamedNode node && !node.isEnabled() ? "off" : wording.detail((Node) row);
  }

  @Override
  public Image getImage(Object row) {
    if (row instanceof Section section) {
      return badged(Icon.FOLDER, section.getChildren(section).stream());
    }
    Node node = (Node) row;
    return Nodes.isActive(node)
        ? badged(wording.icon(node), Stream.of(node))
        : wording.icon(node).disabled();
  }

  private Image badged(Icon icon, Stream<Node> nodes) {
    return nodes
        .map(worst::get)
        .filter(Objects::nonNull)
        .min(Comparator.naturalOrder())
        .map(severity -> severity == Finding.Severity.ERROR ? Icon.ERROR_BADGE : Icon.WARNING_BADGE)
        .map(
            badge ->
                new DecorationOverlayIcon(
                    icon.image(), badge.descriptor(), IDecoration.BOTTOM_LEFT))
        .map(images::get)
        .orElseGet(icon::image);
  }
}
