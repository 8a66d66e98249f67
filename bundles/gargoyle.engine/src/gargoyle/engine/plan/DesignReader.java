package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.model.Literals;
import gargoyle.model.Nodes;
import gargoyle.model.Places;
import gargoyle.model.Problems;
import gargoyle.model.SceneRules;
import gargoyle.model.Spelling;
import gargoyle.model.StudyTexts;
import gargoyle.model.scene.ChangeNode;
import gargoyle.model.scene.MeasureNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.OptionNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SeedsNode;
import gargoyle.model.scene.StudyNode;
import gargoyle.model.scene.SweepNode;
import gargoyle.model.scene.ZoneNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Reads a scene's study, and tries each of its changes on a copy. */
final class DesignReader {

  private static final MathContext FIGURES = new MathContext(6);

  /** Each of these replaces the other. */
  private static final String CLIMATE = "site:site.climate";

  private static final String WEATHER = "site:site.weather";

  private final Draft draft;
  private final Scene scene;
  private final Addresses addresses;
  private final Problems problems;

  /** The sweep that sets each value, by its full address. */
  private final Map<String, SweepNode> swept = new HashMap<>();

  DesignReader(Draft draft, Scene scene, Addresses addresses, Problems problems) {
    this.draft = draft;
    this.scene = scene;
    this.addresses = addresses;
    this.problems = problems;
  }

  /** What has a mistake is left out. */
  Designs read() {
    SceneRules.checkStudy(scene, problems);
    List<Designs.Sweep> sweeps = all(SweepNode.class, this::sweep);
    Designs designs =
        new Designs(
            all(OptionNode.class, this::option),
            sweeps,
            seeds(),
            all(MeasureNode.class, this::measure));
    if (designs.cases() > Designs.MOST_CASES) {
      problems.error(
          Planner.enabled(scene.getStudy()).get(0),
          Places.ELEMENT,
          "The study has %s cases, and may have %s."
              .formatted(Literals.format(designs.cases()), Designs.MOST_CASES),
          "Each sweep and the seeds multiply their number. Lower a count, or switch one off.");
    }
    return designs;
  }

  private <N extends StudyNode, T> List<T> all(Class<N> kind, Function<N, T> reader) {
    List<T> read = new ArrayList<>();
    for (StudyNode node : Planner.enabled(scene.getStudy())) {
      if (kind.isInstance(node) && isSound(node)) {
        T value = reader.apply(kind.cast(node));
        if (isSound(node)) {
          read.add(value);
        }
      }
    }
    return List.copyOf(read);
  }

  private boolean isSound(Node node) {
    return problems.errors().stream().noneMatch(each -> EcoreUtil.isAncestor(node, each.node()));
  }

  /** Whether a step got through. If not, its mistake is laid at an attribute. */
  private boolean attempt(Node node, String attribute, Runnable step) {
    try {
      step.run();
      return true;
    } catch (InputException mistake) {
      problems.error(node, attribute, mistake.problem(), mistake.remedy());
      return false;
    }
  }

  private Designs.Option option(OptionNode node) {
    if (Designs.BASE.equalsIgnoreCase(node.getName())) {
      fault(node, "name", "has the name that stands for the scene itself.", "Give it another.");
    }
    Draft trial = draft.with(List.of());
    List<Change> changes = new ArrayList<>();
    for (ChangeNode each : node.getChanges()) {
      Change change = new Change(each.getParameter(), each.getValue(), Places.of(each, "value"));
      changes.add(change);
      if (attempt(each, "parameter", () -> refuseSwept(trial.addresses().find(change.address())))) {
        attempt(each, "value", () -> trial.set(change.address(), change.value(), change.place()));
      }
    }
    return new Designs.Option(Nodes.name(node), List.copyOf(changes));
  }

  private void refuseSwept(Addresses.Target target) {
    String address = target.fullAddress();
    swept.forEach(
        (other, sweep) -> {
          if (other.replace(CLIMATE, WEATHER).equals(address.replace(CLIMATE, WEATHER))
              || address.startsWith(other + ".")) {
            throw new InputException(
                "The " + Nodes.label(sweep) + " sets this value in every case.",
                "Vary it in one place only.");
          }
        });
  }

  private Designs.Sweep sweep(SweepNode node) {
    List<String> names = StudyTexts.items(node.getParameter());
    List<Addresses.Target> targets = new ArrayList<>();
    for (String name : names) {
      attempt(
          node,
          "parameter",
          () -> {
            targets.add(addresses.find(name));
            refuseSwept(addresses.find(name));
          });
    }
    targets.forEach(target -> swept.put(target.fullAddress(), node));
    List<String> values =
        node.getValues() == null
            ? range(node, targets.stream().anyMatch(addresses::isWhole))
            : StudyTexts.items(node.getValues());
    List<String> own = targets.stream().map(draft::value).distinct().toList();
    Designs.Sweep sweep =
        new Designs.Sweep(
            Objects.requireNonNullElse(node.getName(), String.join(" and ", names)),
            names,
            values.stream().distinct().toList(),
            own.size() == 1 ? own.get(0) : "",
            Optional.ofNullable(node.getUnit())
                .or(() -> targets.stream().map(addresses::unit).findFirst())
                .orElse(""),
            Places.of(node, node.getValues() == null ? "from" : "values"));
    // All the values of a range are of one form.
    List<String> tried = node.getValues() == null ? values.subList(0, 1) : values;
    for (String value : isSound(node) ? tried : List.<String>of()) {
      String attribute = node.getValues() == null ? "from" : "values";
      if (!attempt(node, attribute, () -> draft.with(sweep.at(value)))) {
        break;
      }
    }
    return sweep;
  }

  private static List<String> range(SweepNode node, boolean whole) {
    double from = node.getFrom();
    double to = node.getTo();
    List<String> values = new ArrayList<>();
    for (int index = 0; index < node.getCount(); index++) {
      double share = index / (node.getCount() - 1.0);
      BigDecimal value;
      if (node.isLogarithmic()) {
        value = BigDecimal.valueOf(from * Math.pow(to / from, share)).round(FIGURES);
      } else {
        // Only the step is rounded, so that a sweep over survey coordinates keeps its millimetres.
        BigDecimal span = BigDecimal.valueOf(to).subtract(BigDecimal.valueOf(from));
        value =
            span.multiply(BigDecimal.valueOf(index))
                .divide(BigDecimal.valueOf(node.getCount() - 1L), FIGURES)
                .add(BigDecimal.valueOf(from));
      }
      value = whole ? value.setScale(0, RoundingMode.HALF_UP) : value;
      values.add(value.stripTrailingZeros().toPlainString());
    }
    return values;
  }

  private List<Long> seeds() {
    List<Integer> counts = all(SeedsNode.class, SeedsNode::getCount);
    int count = counts.isEmpty() ? 1 : counts.get(0);
    if (count > 1 && swept.containsKey("scene:scene.seed")) {
      fault(
          swept.get("scene:scene.seed"),
          "parameter",
          "varies the seed, and so does <seeds>.",
          "Keep one of them.");
    }
    return LongStream.range(0, count).mapToObj(more -> scene.getSeed() + more).toList();
  }

  private Designs.Measure measure(MeasureNode node) {
    String zone = Objects.requireNonNullElse(node.getZone(), "");
    List<String> zones =
        scene.getZones().stream().map(ZoneNode::getName).filter(Objects::nonNull).toList();
    if (!zone.isEmpty() && !zones.contains(zone)) {
      fault(node, "zone", "names a zone that the scene lacks.", Spelling.advice(zone, zones));
    }
    String layer = Objects.requireNonNullElse(node.getLayer(), "");
    String metric = Objects.requireNonNullElse(node.getMetric(), "");
    String usual =
        layer.isEmpty()
            ? metric
            : node.getStatistic().getLiteral()
                + " "
                + layer
                + (zone.isEmpty() ? "" : " on " + zone);
    return new Designs.Measure(
        Objects.requireNonNullElse(node.getName(), usual),
        layer,
        zone,
        node.getStatistic(),
        metric,
        Objects.requireNonNullElse(node.getUnit(), ""));
  }

  private void fault(Node node, String attribute, String predicate, String remedy) {
    problems.error(node, attribute, "The " + Nodes.label(node) + " " + predicate, remedy);
  }
}
