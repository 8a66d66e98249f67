package gargoyle.api.weather;

import gargoyle.geometry.Provided;
import java.util.Optional;

/**
 * What a site's air and rain carry, as yearly means. No weather file has these, so each is either
 * stated or left to the defaults of {@link Site}.
 *
 * @param sulphur the deposition of sulphur dioxide, in mg/m² a day
 * @param chloride the deposition of chloride, in mg/m² a day
 * @param nitricAcid in µg/m³ of air
 */
@Provided
public record Pollution(
    Optional<Double> sulphur,
    Optional<Double> chloride,
    Optional<Double> nitricAcid,
    Optional<Double> rainPh) {

  public static final Pollution UNSTATED =
      new Pollution(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
