package gargoyle.engine.catalogue;

import gargoyle.api.material.Material;
import gargoyle.api.render.Appearance;
import gargoyle.api.render.Renderer;
import gargoyle.api.solver.Solver;
import gargoyle.model.Nodes;
import gargoyle.model.Spelling;
import gargoyle.model.scene.ContributedNode;
import java.util.Locale;

/** The kinds of contribution. Ids are unique within a kind. */
public enum Kind {
  SOLVER("solvers", Solver.class),
  MATERIAL("materials", Material.class),
  PROPERTIES("materials", Record.class),
  RENDERER("renderers", Renderer.class),
  APPEARANCE("renderers", Appearance.class);

  private final String point;
  private final Class<?> contract;

  Kind(String point, Class<?> contract) {
    this.point = "gargoyle.api." + point;
    this.contract = contract;
  }

  /** The kind that an element of a scene asks for. */
  public static Kind of(ContributedNode node) {
    return valueOf(Nodes.tag(node).toUpperCase(Locale.ROOT));
  }

  /** Its tag, the same in {@code plugin.xml} and in a scene. */
  public String tag() {
    return Spelling.kebab(name());
  }

  /** What a message calls it. */
  public String noun() {
    return this == PROPERTIES ? "property group" : tag();
  }

  String point() {
    return point;
  }

  Class<?> contract() {
    return contract;
  }
}
