package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.material.Material;
import gargoyle.api.material.MaterialProperties;
import gargoyle.api.render.Appearance;
import gargoyle.api.render.Renderer;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.model.Problems;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a contribution does when a scene sets none of its parameters. */
public final class Defaults {

  private Defaults() {}

  /** A stock material. Empty if it is not installed, or has a parameter that must be given. */
  public static Optional<Bound<Material<Record>>> material(String id, Catalogue catalogue) {
    return bind(SceneFactory.eINSTANCE.createMaterialNode(), id, catalogue);
  }

  /** A record as its annotations give it, with empty lists. */
  public static Record parameters(Class<? extends Record> type) {
    Declaration declaration = Declaration.of(type);
    List<Object> components = new ArrayList<>();
    for (DeclaredParameter parameter : declaration.parameters()) {
      Optional<Object> value = parameter.byDefault().map(text -> parameter.read(text, Path.of("")));
      if (parameter.isList()) {
        components.add(List.of());
      } else {
        components.add(
            parameter.isOptional()
                ? value
                : value.orElseThrow(
                    () -> new IllegalArgumentException(parameter.name() + " has no default")));
      }
    }
    return declaration.construct(components);
  }

  /** An appearance, as {@link #material}. */
  public static Optional<Bound<Appearance<Record>>> appearance(String id, Catalogue catalogue) {
    return bind(SceneFactory.eINSTANCE.createAppearanceNode(), id, catalogue);
  }

  /** A renderer, as {@link #material}. */
  public static Optional<Bound<Renderer<Record>>> renderer(String id, Catalogue catalogue) {
    return bind(SceneFactory.eINSTANCE.createRendererNode(), id, catalogue);
  }

  private static <T> Optional<Bound<T>> bind(ContributedNode node, String id, Catalogue catalogue) {
    node.setType(id);
    return new Binder(catalogue, new Problems(Path.of(""))).bind(node);
  }

  /**
   * The values in force for one of a material's groups, with their sources. None after a mistake.
   */
  public static List<PropertyTable.Figure> figures(
      MaterialNode material, Contribution group, Catalogue catalogue, Path file) {
    Problems unheard = new Problems(file);
    return new PropertyTables(catalogue, new Binder(catalogue, unheard), unheard)
        .row(group, material)
        .map(PropertyTable.Row::figures)
        .orElse(List.of());
  }

  /** The layers that a scene's solvers require and none of them writes. Mistakes are left out. */
  public static List<LayerKey> unmet(Scene scene, Catalogue catalogue, Path file) {
    Planner planner = new Planner(scene, catalogue, new Problems(file));
    List<Schedule.Entry> entries =
        Planner.enabled(scene.getSolvers()).stream()
            .flatMap(node -> planner.binder().<Solver<Record>>bind(node).stream())
            .map(planner::entry)
            .toList();
    return entries.stream()
        .flatMap(entry -> entry.keys(Wiring.Use.REQUIRED).stream())
        .filter(key -> entries.stream().noneMatch(entry -> entry.outputs().contains(key)))
        .distinct()
        .toList();
  }

  /** The layers that a solver writes or adds to. One that is broken has none. */
  public static List<LayerKey> outputs(Contribution solver, Catalogue catalogue) {
    try {
      return wiring(solver, catalogue).orElse(Wiring.NONE).wires().stream()
          .filter(wire -> wire.use() == Wiring.Use.WRITTEN || wire.use() == Wiring.Use.SUMMED)
          .map(Wiring.Wire::key)
          .toList();
    } catch (ContributionFailure | InputException unusable) {
      return List.of();
    }
  }

  /** As {@link #wiring}, in a scene of every installed material. */
  public static Optional<Wiring> wiringOnAllMaterials(Contribution solver, Catalogue catalogue) {
    List<MaterialNode> all = new ArrayList<>();
    for (Contribution material : catalogue.baseMaterials()) {
      all.add(SceneFactory.eINSTANCE.createMaterialNode());
      all.get(all.size() - 1).setType(material.id());
    }
    MaterialProperties materials = new SceneProperties(catalogue, Path.of(""), all);
    return Defaults.<Solver<Record>>bind(
            SceneFactory.eINSTANCE.createSolverNode(), solver.id(), catalogue)
        .map(bound -> bound.call((instance, parameters) -> instance.wiring(parameters, materials)));
  }

  /** A solver's use of layers. Empty if it has a parameter that must be given. */
  public static Optional<Wiring> wiring(Contribution solver, Catalogue catalogue) {
    return Defaults.<Solver<Record>>bind(
            SceneFactory.eINSTANCE.createSolverNode(), solver.id(), catalogue)
        .map(bound -> bound.call(Solver::wiring));
  }
}
