package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import gargoyle.model.Nodes;
import gargoyle.model.Problems;
import gargoyle.model.SceneRules;
import gargoyle.model.Values;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.MeshNode;
import gargoyle.model.scene.PlaneNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.SolverNode;
import gargoyle.model.scene.ViewNode;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;

/** The scene that a bare model is run in: on open ground, with every default solver. */
public final class DefaultScene {

  private static final String MATERIAL = "limestone";
  private static final String GROUND = "ground";

  /** Seen from a framed camera, ground this many times the model's size meets the horizon. */
  private static final double GROUND_SIZES = 1000;

  /** Below this many metres, a million texels are already a few millimetres each. */
  private static final double SMALL = 5;

  private static final int SMALL_BUDGET = 1_000_000;

  private DefaultScene() {}

  /**
   * Builds the scene around a model.
   *
   * @param options values for the model's element, by attribute; each is an option of that name
   * @param measure gives the box of a model once it is upright and in metres
   */
  public static Draft around(
      Path file,
      Map<String, String> options,
      Catalogue catalogue,
      Function<Placement.Model, Bounds> measure) {
    SceneFactory factory = SceneFactory.eINSTANCE;
    Scene scene = factory.createScene();
    MeshNode model = factory.createMeshNode();
    scene.getObjects().add(model);
    model.setName("model");
    model.setFile(file.getFileName().toString());
    options.forEach(
        (attribute, text) -> {
          try {
            Values.set(model, attribute, text, "--" + attribute);
          } catch (InputException wrong) {
            throw wrong.at(file, "--" + attribute);
          }
        });
    if (model.getMaterial() == null) {
      model.setMaterial(Nodes.material(scene, MATERIAL, ""));
    }
    Problems problems = new Problems(file);
    SceneRules.check(scene, problems);
    problems.throwFirst();

    Bounds bounds = measure.apply(Placement.Model.of(model, file));
    Vec3 size = bounds.size();
    double longest = Math.max(size.x(), Math.max(size.y(), size.z()));
    if (longest < SMALL) {
      scene.setTexelBudget(SMALL_BUDGET);
    }
    scene.getObjects().add(ground(bounds, longest, Nodes.material(scene, GROUND, "")));
    for (Contribution solver : catalogue.all(Kind.SOLVER)) {
      if (solver.isDefault()) {
        SolverNode node = factory.createSolverNode();
        node.setType(solver.id());
        scene.getSolvers().add(node);
      }
    }
    ViewNode view = factory.createViewNode();
    view.setName("main");
    scene.getViews().add(view);
    return new Draft(scene, file, catalogue);
  }

  private static PlaneNode ground(Bounds model, double longest, MaterialNode material) {
    PlaneNode ground = SceneFactory.eINSTANCE.createPlaneNode();
    double side = Math.max(1, Math.min(1e7, Math.ceil(GROUND_SIZES * longest)));
    // The model's lowest faces must not lie in the ground's own plane, which would hide them.
    double sink = model.size().z() < 1e-3 * longest ? 1e-2 * longest : 2e-4 * longest;
    ground.setName("ground-plane");
    ground.setPosition(new Vec3(model.centre().x(), model.centre().y(), model.min().z() - sink));
    ground.setWidth(side);
    ground.setDepth(side);
    ground.setMaterial(material);
    ground.setContext(true);
    return ground;
  }
}
