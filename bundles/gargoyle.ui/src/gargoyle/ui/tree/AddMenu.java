package gargoyle.ui.tree;

import gargoyle.model.edit.Section;
import gargoyle.model.scene.ChangeNode;
import gargoyle.model.scene.ChildNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ScenePackage;
import gargoyle.model.scene.ViewNode;
import gargoyle.model.scene.WaypointNode;
import gargoyle.ui.edits.Additions;
import gargoyle.ui.edits.Cameras;
import gargoyle.ui.edits.Edits;
import gargoyle.ui.edits.Points;
import gargoyle.ui.look.Icon;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Tool;
import gargoyle.ui.widgets.FileChoosers;
import gargoyle.ui.widgets.Verb;
import gargoyle.ui.widgets.Wording;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;

/** Fills menus with what can be added to a scene. */
public final class AddMenu {
  private final Session session;
  private final Additions additions;

  public AddMenu(Session session) {
    this.session = session;
    additions = new Additions(session.catalogue());
  }

  /** Offers the selected element's own children, and then what each section takes. */
  public void fill(IMenuManager menu) {
    if (session.selection().size() == 1) {
      Node selected = session.selection().get(0);
      Stream.of(
              selected,
              selected instanceof ChildNode || selected instanceof ChangeNode
                  ? (Node) selected.eContainer()
                  : selected)
          .distinct()
          .flatMap(parent -> additions.within(parent).stream())
          .forEach(addition -> menu.add(verb(addition)));
      if ((selected instanceof WaypointNode ? selected.eContainer() : selected)
          instanceof ViewNode view) {
        menu.add(
            new Verb("Waypoint at this camera", () -> add(Cameras.waypoint(session, view)))
                .icon(Icon.WAYPOINT));
      }
    }
    menu.add(new Separator());
    for (Section section : session.document().items().sections()) {
      MenuManager sub =
          new MenuManager(
              section.getText(section), Wording.icon(example(section)).descriptor(), null);
      fill(sub, section);
      menu.add(
          sub.getSize() == 1 && section.holder() != ScenePackage.Literals.SCENE__SOLVERS
              ? sub.getItems()[0]
              : sub);
    }
  }

  private static EClass example(Section section) {
    EClass type = section.holder().getEReferenceType();
    return type == ScenePackage.Literals.OBJECT_NODE ? ScenePackage.Literals.BOX_NODE : type;
  }

  /** Offers what one section takes. */
  void fill(IMenuManager menu, Section section) {
    EReference list = section.holder();
    if (list == ScenePackage.Literals.SCENE__PROBES) {
      menu.add(new Verb("Probe", () -> session.use(new Tool.AddProbe())).icon(Icon.PROBE));
      return;
    }
    if (list == ScenePackage.Literals.SCENE__OBJECTS) {
      menu.add(new Verb("Model file…", this::addModel).icon(Icon.MESH));
    } else if (list == ScenePackage.Literals.SCENE__ZONES) {
      menu.add(new Verb("By picking surfaces", this::startPicking).icon(Icon.PICK));
    }
    additions.to(list).forEach(addition -> menu.add(verb(addition)));
  }

  private Verb verb(Additions.Addition addition) {
    return Verb.named(addition.label(), () -> add(addition.maker().get())).icon(addition.icon());
  }

  private void add(Node node) {
    new Edits(session).add(node);
    if (node instanceof ChildNode) {
      Points.fields(node, session.catalogue()).stream()
          .findFirst()
          .ifPresent(field -> session.use(new Tool.Place(node, field.name())));
    }
  }

  private void startPicking() {
    session.select(List.of());
    session.use(new Tool.Pick());
  }

  private void addModel() {
    Path scene = session.document().file();
    FileChoosers.model(Optional.of(scene.getParent()))
        .ifPresent(file -> add(Additions.model(file, scene)));
  }
}
