package gargoyle.engine;

import gargoyle.engine.camera.Panel;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Journal;
import gargoyle.geometry.surface.Surface;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Shares a run out among its legs by what each is likely to cost. The figures are seconds on two
 * cores with the stock solvers, but only their ratios matter.
 */
final class Pace {

  private static final double IMPORT_SHARE = 0.02;

  private static final double FINDING_THE_OUTSIDE = 1.5;
  private static final double SURFACE_PER_TRIANGLE = 1.5e-5;
  private static final double SURFACE_PER_TEXEL = 3e-6;
  private static final double START_PER_TEXEL = 1e-6;

  /** Solvers work out in their first step what they use again in the others. */
  private static final double FIRST_STEP_PER_TEXEL = 5e-6;

  private static final double STEP_PER_TEXEL = 2e-7;
  private static final double EXPORT_PER_TEXEL = 2e-6;
  private static final double FRAME = 0.03;
  private static final double LIT_PIXEL = 6e-6;
  private static final double PLAIN_PIXEL = 1e-6;

  /** Whatever the size, a leg takes about as long as this many more texels would. */
  private static final double OVERHEAD_TEXELS = 100_000;

  private static final DoubleUnaryOperator SILENT = share -> 0;

  private final Journal journal;
  private final Plan plan;
  private final double pictures;
  private final double animation;
  private final double exportPerTexel;
  private double texels;
  private double drawn;

  Pace(Journal journal, Plan plan, List<View> views, Job.Outputs outputs) {
    this.journal = journal;
    this.plan = plan;
    pictures = views.stream().mapToDouble(view -> cost(view) * drawings(view)).sum();
    animation = plan.frames().count() * FRAME;
    exportPerTexel =
        (outputs.maps() || outputs.model() ? EXPORT_PER_TEXEL : 0)
            + (outputs.texelsCsv() ? EXPORT_PER_TEXEL : 0);
    Plan.Texels asked = plan.texels();
    texels =
        OVERHEAD_TEXELS
            + (asked.cap() > 0 ? Math.min(asked.cap(), asked.budget()) : asked.budget());
  }

  /** Reading the models comes before anything is known of the run. */
  static void importing(Journal journal) {
    journal.restart();
    journal.leg(IMPORT_SHARE, 1 - IMPORT_SHARE, SILENT);
  }

  void layingOut(int triangles) {
    journal.leg(
        FINDING_THE_OUTSIDE + triangles * SURFACE_PER_TRIANGLE + texels * SURFACE_PER_TEXEL,
        texels * START_PER_TEXEL + from(0),
        SILENT);
  }

  void starting(Surface surface) {
    texels = surface.texels() + OVERHEAD_TEXELS;
    journal.leg(texels * START_PER_TEXEL, from(0), SILENT);
  }

  void stepping(double elapsed) {
    double length = Math.min(1, plan.years() - elapsed);
    journal.leg(
        from(elapsed) - from(elapsed + 1),
        from(elapsed + 1),
        share -> (share * plan.years() - elapsed) / length);
  }

  void animating() {
    journal.leg(animation, pictures + ending(), share -> share);
  }

  private int drawings(View view) {
    int frames = plan.frames().count();
    return Panel.of(view).size()
        * ((view.isFilm(frames) ? view.length(frames) : 1) + (view.drawsBefore() ? 1 : 0));
  }

  void drawing(View view) {
    drawn += cost(view);
    journal.leg(cost(view), Math.max(0, pictures - drawn) + ending(), share -> share);
  }

  void exporting() {
    journal.leg(ending(), 0, SILENT);
  }

  /** The cost of all that is left after so many years. */
  private double from(double elapsed) {
    double steps = Math.max(0, Math.ceil(plan.years() - elapsed));
    double first = elapsed == 0 && steps > 0 ? FIRST_STEP_PER_TEXEL : 0;
    return texels * (first + steps * STEP_PER_TEXEL) + animation + pictures + ending();
  }

  private double ending() {
    return texels * (exportPerTexel + STEP_PER_TEXEL);
  }

  private static double cost(View view) {
    return Canvases.pixels(view) * (view.drawsBefore() ? LIT_PIXEL : PLAIN_PIXEL);
  }
}
