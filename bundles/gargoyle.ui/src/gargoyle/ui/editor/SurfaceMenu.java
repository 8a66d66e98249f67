package gargoyle.ui.editor;

import gargoyle.model.Nodes;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.PickExtent;
import gargoyle.ui.edits.Points;
import gargoyle.ui.edits.SurfaceEdits;
import gargoyle.ui.look.Icon;
import gargoyle.ui.materials.Sample;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Tool;
import gargoyle.ui.widgets.Verb;
import gargoyle.ui.widgets.Wording;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;

/** The context menu of a spot on a surface. */
final class SurfaceMenu {
  private SurfaceMenu() {}

  static void fill(IMenuManager menu, Session session, SurfaceEdits there) {
    Wording wording = new Wording(session.catalogue());
    for (Node node : there.elements()) {
      menu.add(
          Verb.named("Select the " + Nodes.label(node), () -> session.select(List.of(node)))
              .icon(wording.icon(node)));
    }
    menu.add(new Separator());
    menu.add(materials("&Material", false, session, there));
    menu.add(materials("&Coating", true, session, there));
    menu.add(
        new Verb("New zone of this &face", () -> there.newZone(PickExtent.FACE)).icon(Icon.ZONE));
    menu.add(
        new Verb("New zone of this &part", () -> there.newZone(PickExtent.PART)).icon(Icon.ZONE));
    there
        .sourceMaterial()
        .ifPresent(
            name ->
                menu.add(
                    Verb.named(
                            "New zone of all that the model calls “" + name + "”",
                            () -> there.newZone(name))
                        .icon(Icon.ZONE)));
    menu.add(new Separator());
    menu.add(new Verb("Add a p&robe here", there::addProbe).icon(Icon.PROBE));
    if (there.isWall()) {
      menu.add(new Verb("Add a &sill here", there::addSill).icon(Icon.SILL));
    }
    if (session.selection().size() == 1) {
      Node selected = session.selection().get(0);
      if (Points.fields(selected, session.catalogue()).stream()
          .anyMatch(field -> field.name().equals("position"))) {
        menu.add(
            Verb.named(
                    "Move the " + Nodes.label(selected) + " here",
                    () -> there.place(new Tool.Place(selected, "position")))
                .icon(Icon.PLACE));
      }
    }
  }

  private static MenuManager materials(
      String title, boolean coatings, Session session, SurfaceEdits there) {
    MenuManager menu = new MenuManager(title, Icon.MATERIAL.descriptor(), null);
    for (Sample sample : Sample.of(Optional.of(session), session.catalogue())) {
      String label = sample.label() + (sample.node().isEmpty() ? " (stock)" : "");
      if (session.catalogue().isCoating(sample.type()) == coatings) {
        menu.add(Verb.named(label, () -> there.assign(sample.choice(), PickExtent.PART)));
      }
    }
    return menu;
  }
}
