package gargoyle.ui.climate;

import gargoyle.api.weather.Weather;
import gargoyle.climate.Climate;
import gargoyle.climate.Climates;
import gargoyle.engine.sketch.Finding;
import gargoyle.engine.sketch.Sketch;
import gargoyle.model.scene.SiteNode;
import gargoyle.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What the climate view says of a scene.
 *
 * @param file the weather file's name, if the site has one
 * @param climate the built-in one otherwise, if it is known
 * @param year empty while it is being made, or if it cannot be
 */
record Bulletin(
    Optional<String> file,
    Optional<Climate> climate,
    Optional<Weather> year,
    List<String> errors,
    List<String> warnings,
    List<String> assumptions) {

  static final Bulletin NONE =
      new Bulletin(
          Optional.empty(), Optional.empty(), Optional.empty(), List.of(), List.of(), List.of());

  static Bulletin of(Session session) {
    SiteNode site = session.scene().getSite();
    if (site == null) {
      return NONE;
    }
    Optional<String> file =
        Optional.ofNullable(site.getWeather()).map(path -> path.replaceFirst(".*[/\\\\]", ""));
    Optional<Climate> climate =
        Climates.find(Objects.requireNonNullElse(site.getClimate(), Climates.DEFAULT_ID))
            .filter(each -> file.isEmpty());
    Optional<Weather> year = session.sketch().map(Sketch::weather).flatMap(each -> each.year());
    List<String> assumptions = new ArrayList<>();
    year.ifPresent(each -> assumptions.add(each.description()));
    climate.filter(each -> year.isPresent()).ifPresent(each -> assumptions.add(each.source()));
    return new Bulletin(
        file,
        climate,
        year,
        found(session, Finding.Severity.ERROR),
        found(session, Finding.Severity.WARNING),
        assumptions);
  }

  private static List<String> found(Session session, Finding.Severity severity) {
    return session.findings().stream()
        .filter(finding -> finding.node() instanceof SiteNode && finding.severity() == severity)
        .map(Finding::text)
        .toList();
  }
}
