package gargoyle.engine.plan;

import gargoyle.api.solver.Animator;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.model.Nodes;
import gargoyle.model.SceneFiles;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The part of a scene that its layers follow from, as text to compare. */
final class Physics {

  private Physics() {}

  /**
   * Leaves out views, probes, the study, comments, sources, marks of guesses, the report's cover,
   * frames that only cameras use, and all of a material's look but its relief.
   *
   * @param scene has every value written out, and is spoilt
   * @param relief whether the relief of materials counts
   */
  static String of(Scene scene, Catalogue catalogue, boolean relief) {
    scene.getViews().clear();
    scene.getProbes().clear();
    scene.getStudy().clear();
    scene.setProject(null);
    scene.setAuthor(null);
    scene.setDate(null);
    scene.setRecommendation(null);
    scene.getZones().forEach(zone -> zone.setGuess(null));
    scene.getAppearances().clear();
    if (scene.getSolvers().stream().noneMatch(solver -> mayMove(solver, catalogue))) {
      scene.setFrames(1);
      scene.setFrameRate(1);
    }
    Map<GenericNode, Declaration> declarations = new Completion(scene, catalogue).declarations();
    for (MaterialNode material : scene.getMaterials()) {
      Predicate<String> counts =
          name ->
              Optional.ofNullable(declarations.get(material))
                  .flatMap(declaration -> declaration.find(name))
                  .filter(parameter -> relief && parameter.annotation().displaces())
                  .isPresent();
      material.getProperties().forEach(group -> group.setSource(null));
      material.getValues().removeIf(value -> !counts.test(value.getName()));
      material.getChildren().removeIf(child -> !child.isEnabled() || !counts.test(child.getRole()));
    }
    for (Node node : Nodes.within(scene)) {
      node.getComments().clear();
      if (node instanceof ContributedNode contributed) {
        contributed.setBundle(null);
      }
    }
    return SceneFiles.text(scene);
  }

  private static boolean mayMove(ContributedNode solver, Catalogue catalogue) {
    return solver.isEnabled()
        && catalogue
            .find(solver)
            .map(each -> each.<Object>create() instanceof Animator)
            .orElse(true);
  }
}
