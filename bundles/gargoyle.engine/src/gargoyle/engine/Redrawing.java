package gargoyle.engine;

import com.fasterxml.jackson.databind.JsonNode;
import gargoyle.api.InputException;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.render.Subject;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.limits.Memory;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Presentation;
import gargoyle.engine.plan.Variant;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.Json;
import gargoyle.engine.store.Reel;
import gargoyle.engine.store.ResultFolder;
import gargoyle.engine.store.StoredRun;
import gargoyle.geometry.Workers;
import gargoyle.model.Literals;
import gargoyle.model.Problems;
import gargoyle.model.SceneFiles;
import gargoyle.model.scene.Scene;
import gargoyle.report.Cover;
import gargoyle.report.Findings;
import gargoyle.report.Illustrations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** New pictures from stored results, with the views and looks of the scene saved beside them. */
final class Redrawing {

  private final Path directory;
  private final Path file;
  private final Catalogue catalogue;
  private final Workers workers;
  private final Listener listener;

  Redrawing(Path directory, Catalogue catalogue, Workers workers, Listener listener) {
    this.directory = directory;
    file = directory.resolve(StoredRun.SCENE);
    this.catalogue = catalogue;
    this.workers = workers;
    this.listener = listener;
  }

  /** Whether the scene in a result folder differs from the one that was run. */
  static boolean isEdited(Path directory) throws IOException {
    Path saved = directory.resolve(StoredRun.SCENE);
    Path asRun = directory.resolve(StoredRun.STATE).resolve(StoredRun.SCENE);
    return Files.exists(saved) && (!Files.exists(asRun) || Files.mismatch(saved, asRun) >= 0);
  }

  List<Path> draw(List<String> names, List<String> assignments, OptionalDouble year)
      throws IOException {
    try (ResultFolder folder = open()) {
      StoredRun stored = new StoredRun(directory);
      int snapshot = snapshot(stored.years(), year);
      String suffix = year.isPresent() ? "-year-" + Literals.format(year.getAsDouble()) : "";
      Presentation presentation =
          withVariants(presentation(stored, draft(stored, assignments)), stored);
      List<View> views = presentation.views(names);
      if (views.isEmpty()) {
        throw new InputException(
            file, "", "The scene has no view to draw.", "Add one, such as <view name=\"main\"/>.");
      }
      int[] renumbered = renumber(stored.materials(), presentation.materialNames());
      // The frames follow the last year, and a year that is asked for by name is a still.
      Reel reel = year.isPresent() ? Reel.NONE : stored.reel(catalogue);
      reel.gaps(catalogue).forEach(listener::warn);
      List<String> files = Pictures.files(views, reel.frames(), suffix);
      folder.protect(files, List.of());
      folder.protect(
          year.isPresent() ? List.of() : Pictures.frames(views, reel.frames()), List.of());

      repeatWeatherWarnings();
      listener.progress("Reading the stored results", 0);
      StoredRun.Geometry geometry = stored.geometry();
      int[] materialOf = Arrays.stream(geometry.materialOf()).map(old -> renumbered[old]).toArray();
      Canvases.require(
          views, Memory.atHand(), materialOf.length, stored.texels(), stored.keys().size());
      Subject subject = presentation.dress(geometry.surface(), materialOf, stored.layers(snapshot));
      new Pictures(workers, listener)
          .draw(views, subject, reel, folder.draft(), suffix, view -> {});
      workers.checkCancelled();
      // A film that could not be made again would not show these frames.
      List<String> unmade =
          files.stream().filter(each -> !Files.exists(folder.draft().resolve(each))).toList();
      files.removeAll(unmade);
      folder.publish(earlier -> !unmade.contains(earlier) && !isOutdated(earlier, folder.draft()));
      return files.stream().map(directory::resolve).toList();
    }
  }

  /** New pictures rest on the same doubtful weather as the run, whose file is not read again. */
  private void repeatWeatherWarnings() {
    try {
      Json.read(directory.resolve(Summary.FILE))
          .path("warnings")
          .valueStream()
          .map(JsonNode::asText)
          .filter(warning -> warning.startsWith(Summary.WEATHER))
          .forEach(listener::warn);
    } catch (IOException unreadable) {
      // Pictures need no summary.
    }
  }

  List<Path> report(List<String> names, List<String> assignments, Optional<Cover> cover)
      throws IOException {
    try (ResultFolder folder = open()) {
      StoredRun stored = new StoredRun(directory);
      Findings findings =
          stored
              .findings()
              .orElseThrow(
                  () ->
                      new InputException(
                          directory,
                          "",
                          "These results hold no verdicts.",
                          "Run the scene again."));
      Draft draft = draft(stored, assignments);
      Presentation presentation = withVariants(presentation(stored, draft), stored);
      List<View> views = presentation.views(names);
      int[] renumbered = renumber(stored.materials(), presentation.materialNames());
      List<String> files = List.of(Reporting.PAGE, Reporting.TABLE);
      folder.protect(files, List.of());
      listener.progress("Reading the stored results", 0);
      StoredRun.Geometry geometry = stored.geometry();
      int[] materialOf = Arrays.stream(geometry.materialOf()).map(old -> renumbered[old]).toArray();
      Reporting reporting = new Reporting(workers, listener);
      Illustrations pictures =
          reporting.illustrate(
              stored,
              views,
              stored.layers(stored.years().size() - 1),
              layers -> presentation.dress(geometry.surface(), materialOf, layers));
      reporting.write(
          findings,
          cover.orElse(draft.cover(findings.title())),
          Optional.of(pictures),
          folder.draft());
      workers.checkCancelled();
      folder.publish(earlier -> true);
      return files.stream().map(directory::resolve).toList();
    }
  }

  private ResultFolder open() throws IOException {
    if (!ResultFolder.isHalfMoved(directory)) {
      // Says that there are no results before anything is made in the folder.
      new StoredRun(directory).years();
    }
    return new ResultFolder(directory, listener);
  }

  /** Whether a file is the SVG of a picture, or a frame of a film, that has been drawn again. */
  private static boolean isOutdated(String file, Path draft) {
    boolean frame =
        file.matches("views/[^/]+/[^/]+") && Files.isDirectory(draft.resolve(file).getParent());
    return frame
        || file.endsWith(".svg") && Files.exists(draft.resolve(file.replaceFirst("svg$", "png")));
  }

  private int snapshot(List<Double> years, OptionalDouble year) {
    double last = years.get(years.size() - 1);
    int snapshot = years.indexOf(year.orElse(last));
    if (snapshot < 0) {
      throw new InputException(
          directory,
          "--year",
          "Year " + Literals.format(year.getAsDouble()) + " was not stored.",
          "Give a whole year, or the last, from 0 to " + Literals.format(last) + ".");
    }
    return snapshot;
  }

  private Draft draft(StoredRun stored, List<String> assignments) {
    Scene scene =
        Files.exists(file) ? SceneFiles.load(file) : SceneFiles.parse(stored.scene(), file);
    Draft draft = new Draft(scene, file, catalogue);
    assignments.forEach(draft::set);
    return draft;
  }

  private Presentation presentation(StoredRun stored, Draft draft) {
    Scene asRun = SceneFiles.parse(stored.scene(), file);
    Problems problems = new Problems(file);
    List<String> layers = stored.keys().stream().map(LayerKey::id).toList();
    Optional<Presentation> presentation = draft.presentation(layers, stored.north(), problems);
    problems.throwFirst();
    problems.warnings().forEach(listener::warn);
    Draft run = new Draft(asRun, file, catalogue);
    if (!draft.simulatesButForReliefAs(run)) {
      listener.warn(
          file
              + " differs from the scene that was run in more than views and looks. Those other"
              + " changes show only after another run.");
    } else if (!draft.simulatesAs(run) || imageHasChanged(presentation.orElseThrow())) {
      listener.warn(
          "The relief of a material differs from the one that was run. The pictures show the new"
              + " relief, but the stains follow the old one until another run.");
    }
    return presentation.orElseThrow();
  }

  private boolean imageHasChanged(Presentation presentation) {
    List<Path> images =
        presentation.materials().stream()
            .flatMap(material -> material.maps().displacementImage().stream())
            .flatMap(image -> image.file().stream())
            .toList();
    try {
      for (Path image : images) {
        JsonNode inputs = Json.read(directory.resolve(Summary.FILE)).path("inputs");
        String asRun = inputs.path(SceneFiles.relative(file, image)).asText();
        if (!Summary.hash(image, workers::checkCancelled).equals(asRun)) {
          return true;
        }
      }
      return false;
    } catch (IOException unreadable) {
      // Pictures need no summary, and an unreadable image is reported when it is drawn.
      return false;
    }
  }

  /** The surfaces keep the coatings that they were run with, in those coatings' present looks. */
  private Presentation withVariants(Presentation plain, StoredRun stored) {
    List<String> names = stored.materials();
    List<Variant> variants = stored.variants();
    int[] indices =
        renumber(names.subList(0, names.size() - variants.size()), plain.materialNames());
    return plain.with(variants.stream().map(variant -> variant.renumbered(indices)).toList());
  }

  /** The scene's materials may have been reordered, or joined by others. */
  private int[] renumber(List<String> stored, List<String> present) {
    for (String name : stored) {
      if (!present.contains(name)) {
        throw new InputException(
            file,
            "",
            "The results use the material \"" + name + "\", which the scene no longer has.",
            "Put it back, or run the scene again.");
      }
    }
    return stored.stream().mapToInt(present::indexOf).toArray();
  }
}
