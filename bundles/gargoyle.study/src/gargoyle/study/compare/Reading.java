package gargoyle.study.compare;

import gargoyle.engine.Synopsis;
import gargoyle.engine.plan.Designs;
import gargoyle.report.Topic;
import gargoyle.study.cases.Case;
import java.util.Map;
import java.util.Optional;

/**
 * What came of one case.
 *
 * @param run empty if it failed, and {@code failure} then says why
 * @param standings by the layer of their topic
 */
public record Reading(
    Case of, Optional<Synopsis> run, Map<String, Standing> standings, String failure) {

  /** Empty if the case lacks the measure's layer, zone or metric. */
  public Optional<Double> measure(Designs.Measure measure) {
    if (!measure.metric().isEmpty()) {
      return run.map(each -> each.metrics().get(measure.metric()));
    }
    return run.map(
            each -> measure.zone().isEmpty() ? each.whole() : each.zones().get(measure.zone()))
        .flatMap(
            zone ->
                Optional.ofNullable(zone.layers().get(measure.layer()))
                    .map(
                        layer ->
                            switch (measure.statistic()) {
                              case MEAN -> (double) layer.mean();
                              case TOTAL -> layer.mean() * zone.area();
                              case MIN -> (double) layer.min();
                              case MAX -> (double) layer.max();
                            }));
  }

  /** Empty if the topic's model speaks for none of the case. */
  public Optional<Harm> harm(Topic topic) {
    return Optional.ofNullable(standings.get(topic.layer()))
        .map(Standing::whole)
        .filter(harm -> harm.assessed() > 0);
  }
}
