package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.io.mesh.MeshFiles;
import gargoyle.model.Nodes;
import gargoyle.model.Problems;
import gargoyle.model.SceneRules;
import gargoyle.model.Values;
import gargoyle.model.scene.BoxNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.MeshNode;
import gargoyle.model.scene.PlaneNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.ViewNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** The scene that a bare model is run in: on open ground, with the solvers that apply. */
public final class DefaultScene {

  private static final String MATERIAL = "limestone";
  private static final String GROUND = "ground";

  /** Seen from a framed camera, ground this many times the model's size meets the horizon. */
  private static final double GROUND_SIZES = 1000;

  /** Below this many metres, a million texels are already a few millimetres each. */
  private static final double SMALL = 5;

  private static final int SMALL_BUDGET = 1_000_000;

  private static final Vec3 WALL = new Vec3(4, 0.3, 2.5);

  private DefaultScene() {}

  /**
   * Builds the scene around a model.
   *
   * @param options values for the model's element, by attribute; each is an option of that name
   * @param read gives a model once it is upright and in metres
   * @param load gives what its file holds
   * @param assumptions hears of what was decided for the user
   */
  public static Draft around(
      Path file,
      Map<String, String> options,
      Catalogue catalogue,
      Function<Placement.Model, Mesh> read,
      Function<Placement.Model, ImportedMesh> load,
      Consumer<String> assumptions) {
    Scene scene =
        beside(
            file,
            options,
            catalogue,
            model ->
                IfcScenes.standing(
                    model, read.apply(model).bounds(), load.apply(model), assumptions));
    MeshNode node = (MeshNode) scene.getObjects().get(0);
    ImportedMesh imported = load.apply(Placement.Model.of(node, file));
    if (imported.ifc().isPresent()) {
      IfcScenes.furnish(scene, node, imported, catalogue, assumptions);
    } else if (Bank.addTo(scene, read.apply(Placement.Model.of(node, file)))) {
      assumptions.accept(
          file.getFileName() + " has a site of its own, so earth is banked up to its edge.");
    }
    DefaultSolvers.choose(scene, DefaultSolvers.names(imported.mesh()), catalogue);
    return new Draft(scene, file, catalogue);
  }

  /** As {@link #around}, as a scene to edit whose paths lead from the folder of its own file. */
  public static Scene scene(
      Path model,
      Path sceneFile,
      Map<String, String> options,
      Catalogue catalogue,
      Function<Placement.Model, Bounds> measure) {
    Scene scene = beside(model, options, catalogue, measure);
    new Completion(scene, catalogue).relocate(model, sceneFile);
    return scene;
  }

  /** A scene to start from, which is ready to run: one wall on open ground. */
  public static Scene empty(Catalogue catalogue) {
    Scene scene = SceneFactory.eINSTANCE.createScene();
    BoxNode wall = SceneFactory.eINSTANCE.createBoxNode();
    wall.setName("wall");
    wall.setSize(WALL);
    wall.setMaterial(Nodes.material(scene, MATERIAL, ""));
    scene.getObjects().add(wall);
    // Shapes that are added later stand at a height of zero, so the ground lies exactly there.
    surround(scene, Vec3.ZERO, WALL.x(), catalogue);
    return scene;
  }

  private static Scene beside(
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
    // What an IFC model is made of is left to its zones.
    if (model.getMaterial() == null && !MeshFiles.isIfc(file)) {
      model.setMaterial(Nodes.material(scene, MATERIAL, ""));
    }
    Problems problems = new Problems(file);
    SceneRules.check(scene, problems);
    problems.throwFirst();

    Bounds bounds = measure.apply(Placement.Model.of(model, file));
    Vec3 size = bounds.size();
    double longest = Math.max(size.x(), Math.max(size.y(), size.z()));
    // The model's lowest faces must not lie in the ground's own plane, which would hide them.
    double sink = size.z() < 1e-3 * longest ? 1e-2 * longest : 2e-4 * longest;
    Vec3 foot = new Vec3(bounds.centre().x(), bounds.centre().y(), bounds.min().z() - sink);
    surround(scene, foot, longest, catalogue);
    return scene;
  }

  private static void surround(Scene scene, Vec3 foot, double longest, Catalogue catalogue) {
    SceneFactory factory = SceneFactory.eINSTANCE;
    if (longest < SMALL) {
      scene.setTexelBudget(SMALL_BUDGET);
    }
    scene.getObjects().add(ground(foot, longest, Nodes.material(scene, GROUND, "")));
    DefaultSolvers.choose(scene, List.of(), catalogue);
    ViewNode view = factory.createViewNode();
    view.setName("main");
    scene.getViews().add(view);
  }

  private static PlaneNode ground(Vec3 foot, double longest, MaterialNode material) {
    PlaneNode ground = SceneFactory.eINSTANCE.createPlaneNode();
    double side = Math.max(1, Math.min(1e7, Math.ceil(GROUND_SIZES * longest)));
    ground.setName("ground-plane");
    ground.setPosition(foot);
    ground.setWidth(side);
    ground.setDepth(side);
    ground.setMaterial(material);
    ground.setContext(true);
    return ground;
  }
}
