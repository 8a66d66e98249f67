package gargoyle.engine.verdict;

import gargoyle.api.layer.Assessment;
import gargoyle.api.layer.Layers;
import gargoyle.engine.assembly.Assembly;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.simulate.Weathering;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.report.Findings;
import gargoyle.report.Verdict;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Follows every assessed layer as a run goes, and gives the findings at its end. */
public final class Assessor {

  private final Plan plan;
  private final Surface surface;
  private final Workers workers;
  private final List<Region> regions;
  private final List<Inquiry> inquiries;
  private final List<Double> years = new ArrayList<>();

  public Assessor(Plan plan, Assembly assembly, Surface surface, Workers workers) {
    this.plan = plan;
    this.surface = surface;
    this.workers = workers;
    regions = Region.of(surface, assembly, plan.site().north(), workers);
    inquiries =
        plan.schedule().layers().stream()
            .filter(key -> key.assessment().isPresent() && plan.years() > 0)
            .map(key -> new Inquiry(key, plan, surface, regions))
            .toList();
  }

  /** Reads the layers after so many years, which start at 0. */
  public void take(double year, Layers layers) {
    double before = years.isEmpty() ? 0 : years.get(years.size() - 1);
    inquiries.forEach(inquiry -> inquiry.take(layers, before, year, workers));
    years.add(year);
  }

  /** Writes, for a checkpoint, all that it has taken. */
  public void save(DataOutput out) throws IOException {
    out.writeInt(years.size());
    for (double year : years) {
      out.writeDouble(year);
    }
    for (Inquiry inquiry : inquiries) {
      inquiry.save(out);
    }
  }

  /** Reads that into an assessor of the same run, which has taken nothing. */
  public void restore(DataInput in) throws IOException {
    for (int left = in.readInt(); left > 0; left--) {
      years.add(in.readDouble());
    }
    for (Inquiry inquiry : inquiries) {
      inquiry.restore(in);
    }
  }

  /** The findings of a weathering that has ended. */
  public Findings findings(Weathering weathering, Journal journal) {
    List<Inquiry> order =
        inquiries.stream()
            .sorted(
                Comparator.<Inquiry, Assessment.Concern>comparing(
                        each -> each.assessment().concern())
                    .thenComparingDouble(Inquiry::soonest)
                    .thenComparing(each -> each.assessment().limit().isEmpty()))
            .toList();
    List<Verdict> verdicts = new ArrayList<>();
    for (Inquiry inquiry : order) {
      workers.checkCancelled();
      verdicts.addAll(inquiry.verdicts(weathering.layers(), weathering.flags()));
    }
    String file = String.valueOf(plan.origin().file().getFileName());
    return new Findings(
        file.replaceFirst("(?<=.)\\.[^.]*$", ""),
        List.copyOf(years),
        plan.effort() < 1,
        order.stream().map(inquiry -> inquiry.topic(weathering.flags())).toList(),
        verdicts,
        Guesses.all(plan, regions),
        new Backgrounds(plan, surface, weathering.flags())
            .of(regions, weathering.layers(), journal, workers));
  }
}
