package gargoyle.ui.importing;

import gargoyle.engine.assembly.Models;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.IfcScenes;
import gargoyle.engine.plan.Outline;
import gargoyle.engine.plan.Placement;
import gargoyle.engine.plan.Report;
import gargoyle.engine.suggest.Mapping;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.model.Guesses;
import gargoyle.model.Nodes;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.ZoneNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The guessed materials of an open scene, and what the user makes of each. */
final class Review {

  /** A row of an IFC model that has no zone yet. */
  record Missing(String object, Mapping.Row row) {}

  /** One guess: a zone of the scene, or else one that is to be added. */
  static final class Line {
    final String name;
    final String guessed;
    final String evidence;
    final Optional<ZoneNode> zone;
    private final Optional<Missing> missing;
    private String material;
    private boolean confirmed;

    private Line(
        String name,
        String guessed,
        String evidence,
        Optional<ZoneNode> zone,
        Optional<Missing> missing) {
      this.name = name;
      this.guessed = guessed;
      this.evidence = evidence;
      this.zone = zone;
      this.missing = missing;
      material = guessed;
    }

    String material() {
      return material;
    }

    boolean isConfirmed() {
      return confirmed;
    }

    /** To choose a material is to confirm it. */
    void choose(String next) {
      material = next;
      confirmed = true;
    }

    /** Taking a confirmation back takes back the choice too. */
    void confirm(boolean yes) {
      confirmed = yes;
      material = yes ? material : guessed;
    }
  }

  private final Scene scene;
  private final List<Missing> missing;
  private final List<Line> lines = new ArrayList<>();

  Review(Scene scene, List<Missing> missing) {
    this.scene = scene;
    this.missing = missing;
    for (Missing each : missing) {
      Mapping.Row row = each.row();
      if (!row.context()) {
        lines.add(
            new Line(
                row.zone() + " (new)",
                row.material(),
                row.evidence(),
                Optional.empty(),
                Optional.of(each)));
      }
    }
    for (ZoneNode zone : scene.getZones()) {
      Guesses.evidence(zone)
          .filter(evidence -> zone.isEnabled())
          .map(
              evidence ->
                  new Line(
                      Nodes.name(zone),
                      Nodes.name(zone.getMaterial()),
                      evidence,
                      Optional.of(zone),
                      Optional.empty()))
          .ifPresent(lines::add);
    }
  }

  /** Reads the IFC models of a scene, slowly, for the surfaces that no zone gives a material. */
  static List<Missing> missing(Draft draft, Catalogue catalogue, Runnable checkCancelled) {
    Outline outline = draft.outline(Report.SILENT);
    Set<Placement.Source> seen = new HashSet<>();
    List<Missing> missing = new ArrayList<>();
    for (Placement each : outline.placements()) {
      boolean bare = each.material() == Placement.NO_MATERIAL;
      if (each.isIfc() && (bare || !each.context()) && seen.add(each.source())) {
        ImportedMesh imported =
            Models.read((Placement.Model) each.source(), warning -> {}, checkCancelled);
        IfcScenes.open(each, imported, outline.zones(), catalogue)
            .forEach(row -> missing.add(new Missing(each.name(), row)));
      }
    }
    return missing;
  }

  List<Line> lines() {
    return List.copyOf(lines);
  }

  /** The names of the scene's materials, and the ids of the stock ones. */
  List<String> offered(Catalogue catalogue) {
    return Stream.concat(
            scene.getMaterials().stream()
                .filter(each -> each.isEnabled() && !catalogue.isCoating(each.getType()))
                .map(Nodes::name),
            catalogue.baseMaterials().stream().map(Contribution::id))
        .distinct()
        .sorted()
        .toList();
  }

  /** Changes the scene. New zones go ahead of its own, so that those still win. */
  void apply() {
    int added = 0;
    for (Line line : lines) {
      ZoneNode zone = line.zone.orElse(null);
      if (zone == null) {
        Missing of = line.missing.orElseThrow();
        zone =
            line.material.equals(line.guessed)
                ? of.row().zoneFor(scene, of.object())
                : of.row().selection(scene, of.object());
        scene.getZones().add(added++, zone);
      }
      zone.setMaterial(Nodes.material(scene, line.material, ""));
      if (line.confirmed) {
        zone.setGuess(null);
      }
    }
    for (Missing each : missing) {
      if (each.row().context()) {
        scene.getZones().add(added++, each.row().zoneFor(scene, each.object()));
      }
    }
  }
}
