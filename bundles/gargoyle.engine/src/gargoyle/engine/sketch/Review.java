package gargoyle.engine.sketch;

import gargoyle.engine.assembly.Finishing;
import gargoyle.engine.assembly.Gathering;
import gargoyle.engine.limits.Allowance;
import gargoyle.engine.plan.Outline;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.Probe;
import gargoyle.engine.plan.PropertyTable;
import gargoyle.engine.plan.Variant;
import gargoyle.engine.sketch.Finding.Severity;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.model.Literals;
import java.util.List;

/** Foresees what a run would say once it had laid out its texels. */
record Review(Outline outline, Stage stage, Finishing finishing, Findings findings) {

  void report() {
    outline.probes().forEach(this::probe);
    for (int material = 0; material < outline.materials().size(); material++) {
      properties(material);
    }
    finishing.weathered().forEach(this::variant);
    texels(outline.texels());
  }

  private void variant(Variant variant) {
    List<String> names = outline.materialNames();
    Outline.Finish top = outline.materials().get(variant.coating().orElse(variant.base()));
    variant
        .assumption(names)
        .ifPresent(text -> findings.add(Severity.ASSUMPTION, top.origin(), text, ""));
    variant
        .overdue(names, top.life(), outline.years())
        .ifPresent(text -> findings.warn(top.origin(), text, ""));
  }

  private void probe(Probe probe) {
    if (!touches(probe.position())) {
      findings.warn(
          probe.origin(),
          "The probe \"" + probe.name() + "\" lies on no surface that is weathered.",
          "Place it again, on something that is not context.");
    }
  }

  private boolean touches(Vec3 point) {
    Bounds spot = new Bounds(point, point);
    Mesh mesh = stage.mesh();
    double reach = Gathering.reach(stage.bounds());
    return stage.weathered().stream()
        .filter(triangle -> mesh.reaches(triangle, spot, reach))
        .anyMatch(triangle -> mesh.nearest(triangle, point).minus(point).length() <= reach);
  }

  private void properties(int material) {
    Outline.Finish finish = outline.materials().get(material);
    if (finish.bound().isPresent()
        && !finish.assumed().isEmpty()
        && stage.weathered().stream().anyMatch(each -> stage.materialOf()[each] == material)) {
      for (String group : finish.assumed()) {
        findings.add(
            Severity.ASSUMPTION,
            finish.origin(),
            PropertyTable.assumption(finish.name(), group),
            "");
      }
    }
  }

  /** Only a warning, since faces that turn out to be indoors get no texels. */
  private void texels(Plan.Texels texels) {
    double base = texels.size() > 0 ? stage.scaledTexels() / Math.pow(texels.size(), 2) : 0;
    double count = Math.max(stage.fixedTexels() + base, texels.size() > 0 ? 0 : texels.budget());
    int most = Allowance.usual(stage.mesh().triangles()).texels();
    if (count > most && (texels.cap() == 0 || texels.cap() > most)) {
      findings.warn(
          texels.origin(),
          "The texels could number about %s million, and the memory holds %s million."
              .formatted(Literals.rounded(count / 1e6, 2), Literals.rounded(most / 1e6, 2)),
          "Use larger texels, in the scene or in a zone, or make some objects context.");
    }
  }
}
