package gargoyle.engine.sketch;

import gargoyle.api.InputException;
import gargoyle.api.material.Look;
import gargoyle.engine.assembly.Assembler;
import gargoyle.engine.assembly.Copy;
import gargoyle.engine.assembly.Finishing;
import gargoyle.engine.assembly.Survey;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.limits.Memory;
import gargoyle.engine.plan.Defaults;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Origin;
import gargoyle.engine.plan.Outline;
import gargoyle.engine.plan.Presentation;
import gargoyle.engine.reuse.Imports;
import gargoyle.geometry.Workers;
import gargoyle.io.Cache;
import gargoyle.model.scene.SceneFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Sketches one open scene after each edit, and redoes only what the edit has changed. */
public final class Sketcher {

  private final Catalogue catalogue;
  private final Shelf shelf;
  private final Wardrobe wardrobe = new Wardrobe();
  private final Almanac almanac = new Almanac();
  private final Survey survey = new Survey();
  private Optional<Stage> last = Optional.empty();

  public Sketcher(Catalogue catalogue) {
    this(catalogue, Cache.NONE);
  }

  /** One that shares the models that it imports with runs, and with later sessions. */
  public Sketcher(Catalogue catalogue, Cache cache) {
    shelf = new Shelf(new Imports(cache));
    this.catalogue = catalogue;
  }

  /** A stock material's look with its default parameters, or neutral grey if it has none. */
  public static Look stockLook(Catalogue catalogue, String materialId) {
    try {
      return Defaults.material(materialId, catalogue)
          .map(Presentation::look)
          .orElse(Wardrobe.NEUTRAL);
    } catch (ContributionFailure | InputException unusable) {
      // A sketch says what is wrong with it once a scene uses it.
      return Wardrobe.NEUTRAL;
    }
  }

  /**
   * Sketches a scene, whatever is wrong with it. This is slow for new geometry.
   *
   * @throws CancellationException if the workers are cancelled, after which it can be used again
   */
  public synchronized Sketch sketch(Draft draft, Workers workers) {
    Findings findings = new Findings(draft);
    try {
      return sketch(draft, findings, workers);
    } catch (CancellationException cancelled) {
      throw cancelled;
    } catch (InputException mistake) {
      findings.error(mistake.problem(), mistake.remedy());
    } catch (OutOfMemoryError tooLarge) {
      findings.error(
          "The scene does not fit in the memory.",
          "Lower the count of a repeat or the segments of a shape, or simplify a model.");
    } catch (RuntimeException | LinkageError | StackOverflowError fault) {
      findings.error(
          "The scene cannot be shown, since Gargoyle failed with " + fault + ".",
          "Undo the last change, and report this to Gargoyle's authors.");
    }
    last = Optional.empty();
    return blank(findings.all(), workers);
  }

  private Sketch sketch(Draft draft, Findings findings, Workers workers) {
    workers.checkCancelled();
    Outline first = draft.outline(findings);
    Outline outline =
        draft.suggestZones(
                first.placements(), first.zones(), model -> shelf.imported(model, workers))
            ? draft.outline(findings)
            : first;
    List<Copy> copies =
        withinLimit(
            shelf.copies(outline.placements(), outline.north(), findings, workers), findings);
    Stage stage = Stage.of(copies, outline.zones(), outline.origin(), last, survey, workers);
    last = Optional.of(stage);
    Finishing finishing =
        Finishing.of(stage.gathering(), outline.zones(), outline.materials().size());
    stage.gathering().reviewCopies(copies, findings);
    // If all that could weather was left out for its own mistakes, those say enough.
    if (!stage.weathered().isEmpty() || !copies.isEmpty() && !findings.hasErrorInObject()) {
      stage
          .gathering()
          .reviewWhole(outline.origin(), outline.zones(), outline.needsTexels(), findings);
      new Review(outline, stage, finishing, findings).report();
    }
    List<Optional<Look>> looks = wardrobe.looks(outline, finishing.variants(), findings);
    SiteWeather weather = almanac.consult(outline, findings);
    return new Sketch(draft, outline, copies, stage, finishing, looks, weather, findings.all());
  }

  private Sketch blank(List<Finding> findings, Workers workers) {
    Draft empty = new Draft(SceneFactory.eINSTANCE.createScene(), Path.of(""), catalogue);
    Outline outline = empty.outline(new Findings(empty));
    Stage stage =
        Stage.of(List.of(), List.of(), outline.origin(), Optional.empty(), survey, workers);
    Finishing none = Finishing.of(stage.gathering(), List.of(), 0);
    return new Sketch(
        empty, outline, List.of(), stage, none, List.of(), SiteWeather.NONE, findings);
  }

  /** Leaves out the objects with the most triangles, until a scene may hold the rest. */
  private static List<Copy> withinLimit(List<Copy> copies, Findings findings) {
    List<Copy> kept = new ArrayList<>(copies);
    while (kept.stream().mapToLong(copy -> copy.source().triangles()).sum()
        > Memory.atHand().mostTriangles()) {
      Map<Origin, Long> triangles = new LinkedHashMap<>();
      for (Copy copy : kept) {
        triangles.merge(copy.placement().origin(), (long) copy.source().triangles(), Long::sum);
      }
      Origin heaviest =
          Collections.max(triangles.entrySet(), Map.Entry.comparingByValue()).getKey();
      InputException tooMany = Assembler.tooMany(heaviest);
      findings.error(heaviest, tooMany.problem(), tooMany.remedy());
      kept.removeIf(copy -> copy.placement().origin().equals(heaviest));
    }
    return kept;
  }
}
