package gargoyle.engine.sketch;

import gargoyle.api.InputException;
import gargoyle.engine.assembly.Bearing;
import gargoyle.engine.assembly.Copy;
import gargoyle.engine.assembly.Models;
import gargoyle.engine.assembly.Upright;
import gargoyle.engine.plan.Placement;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.reuse.Imports;
import gargoyle.engine.sketch.Finding.Severity;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Workers;
import gargoyle.io.ifc.IfcConvert;
import gargoyle.io.mesh.Axis;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.io.mesh.LengthUnit;
import gargoyle.io.mesh.MeshFiles;
import gargoyle.model.SceneFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Keeps the models that a scene uses, and what was wrong with them, until their files change. */
final class Shelf {

  private static final Pattern FILE_NAME = Pattern.compile("[^\\s\"]+\\.[A-Za-z]\\w{1,4}\\b");

  /** One reading of a file, which gave either a model or a failure. */
  private record Reading(
      List<Stamp> stamps,
      Optional<ImportedMesh> model,
      Optional<InputException> failure,
      List<String> warnings,
      Map<Stance, Upright> stood) {}

  /** What an element says of a model. */
  private record Stance(
      Path file, Optional<Axis> up, Optional<LengthUnit> unit, Optional<Double> height) {

    Stance(Placement.Model model) {
      this(model.file(), model.up(), model.unit(), model.height());
    }
  }

  private final Map<Path, Reading> readings = new HashMap<>();
  private final Imports imports;

  Shelf(Imports imports) {
    this.imports = imports;
  }

  /** The placements whose triangles can be had. Any model that they do not use is let go. */
  List<Copy> copies(List<Placement> placements, double north, Findings findings, Workers workers) {
    keepOnly(placements);
    Map<Placement.Source, Optional<Mesh>> meshes = new IdentityHashMap<>();
    List<Copy> copies = new ArrayList<>();
    for (Placement placement : placements) {
      workers.checkCancelled();
      meshes
          .computeIfAbsent(
              placement.source(),
              source ->
                  source instanceof Placement.Model model
                      ? mesh(model, findings, workers)
                      : Optional.of(((Placement.Shape) source).mesh()))
          .ifPresent(mesh -> copies.add(new Copy(placement, mesh)));
      if (placement.source() instanceof Placement.Model model) {
        readings
            .get(model.file())
            .model()
            .flatMap(imported -> Bearing.of(placement, imported, north))
            .ifPresent(guess -> tell(model, guess, findings));
      }
    }
    return copies;
  }

  /** What a model's file holds, unless it cannot be read. {@link #copies} says why. */
  Optional<ImportedMesh> imported(Placement.Model model, Workers workers) {
    readings.values().removeIf(each -> !each.stamps().stream().allMatch(Stamp::isCurrent));
    return readings.computeIfAbsent(model.file(), file -> read(model, workers)).model();
  }

  private void keepOnly(List<Placement> placements) {
    Set<Stance> wanted = new HashSet<>();
    for (Placement placement : placements) {
      if (placement.source() instanceof Placement.Model model) {
        wanted.add(new Stance(model));
      }
    }
    readings.keySet().retainAll(wanted.stream().map(Stance::file).toList());
    readings.values().removeIf(each -> !each.stamps().stream().allMatch(Stamp::isCurrent));
    readings.values().forEach(each -> each.stood().keySet().retainAll(wanted));
  }

  private Optional<Mesh> mesh(Placement.Model model, Findings findings, Workers workers) {
    Reading reading = readings.computeIfAbsent(model.file(), file -> read(model, workers));
    String name = String.valueOf(model.file().getFileName());
    for (String warning : reading.warnings()) {
      findings.warn(model.origin(), warning.replace(model.file() + ": ", "In " + name + ": "), "");
    }
    reading.failure().ifPresent(each -> findings.error(model.origin(), cause(each), each.remedy()));
    try {
      Optional<Upright> upright =
          reading
              .model()
              .map(
                  imported ->
                      reading
                          .stood()
                          .computeIfAbsent(new Stance(model), key -> Upright.of(model, imported)));
      upright.map(Upright::guesses).orElse(List.of()).forEach(each -> tell(model, each, findings));
      return upright.map(Upright::mesh);
    } catch (InputException flat) {
      findings.error(model.origin().about("height"), flat.problem(), flat.remedy());
      return Optional.empty();
    }
  }

  private static void tell(Placement.Model model, Upright.Guess guess, Findings findings) {
    findings.add(
        guess.doubtful() ? Severity.WARNING : Severity.ASSUMPTION,
        model.origin().about(guess.attribute()),
        model.file().getFileName() + " " + guess.predicate(),
        guess.byEditor());
  }

  /** A place within a model's own files is kept, since nothing else would lead the user there. */
  static String cause(InputException failure) {
    if (failure.file().isEmpty() || SceneFiles.isScene(Path.of(failure.file()))) {
      return failure.problem();
    }
    String place = failure.place().isEmpty() ? "" : ", " + failure.place();
    return "In " + Path.of(failure.file()).getFileName() + place + ": " + failure.problem();
  }

  private Reading read(Placement.Model model, Workers workers) {
    // Stamped first, so that a file that is still being written is read again.
    List<Stamp> stamps = new ArrayList<>(List.of(Stamp.of(model.file())));
    if (MeshFiles.isIfc(model.file())) {
      stamps.add(Stamp.of(IfcConvert.setting()));
    }
    Journal heard = new Journal(Listener.SILENT);
    Optional<ImportedMesh> imported = Optional.empty();
    Optional<InputException> failure = Optional.empty();
    try {
      imported = Optional.of(imports.read(Models.existing(model), workers, heard));
      imported.get().files().forEach(file -> stamps.add(Stamp.of(file)));
    } catch (InputException unreadable) {
      failure = Optional.of(unreadable);
      if (!unreadable.file().isEmpty() && !SceneFiles.isScene(Path.of(unreadable.file()))) {
        stamps.add(Stamp.of(Path.of(unreadable.file())));
      }
      stamps.addAll(mentioned(unreadable.problem(), model.file()));
    }
    List<String> warnings = heard.warnings();
    warnings.forEach(warning -> stamps.addAll(mentioned(warning, model.file())));
    return new Reading(stamps, imported, failure, warnings, new HashMap<>());
  }

  /** A texture or a material library that was missed may yet be put beside the model. */
  private static List<Stamp> mentioned(String message, Path model) {
    List<Stamp> stamps = new ArrayList<>();
    for (String name : FILE_NAME.matcher(message).results().map(each -> each.group()).toList()) {
      try {
        stamps.add(Stamp.of(SceneFiles.resolve(model, name)));
      } catch (InputException noPath) {
        // A word that cannot name a file cannot change on disk.
        continue;
      }
    }
    return stamps;
  }
}
