package gargoyle.model;

import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.ZoneNode;
import java.util.Optional;

/** The mark on a zone whose material nobody has confirmed: {@code guess="pine, from EVIDENCE"}. */
public final class Guesses {

  private static final String FROM = ", from ";

  private static final String WITH = ", with ";

  private Guesses() {}

  /** The evidence for a material, followed by that for a coating on it. */
  public static String coated(String evidence, String coating, String evidenceOfCoating) {
    return evidence + WITH + coating + " from " + evidenceOfCoating;
  }

  /** The zone's coating, if that was guessed with its material. It may not suit another. */
  public static Optional<MaterialNode> coating(ZoneNode zone) {
    return Optional.ofNullable(zone.getCoating())
        .filter(coating -> evidence(zone).orElse("").contains(WITH + coating.getType() + " from "));
  }

  /** Marks the material that a zone has now. */
  public static void mark(ZoneNode zone, String evidence) {
    zone.setGuess(zone.getMaterial().getType() + FROM + evidence);
  }

  /**
   * What a zone's material was guessed from. The mark names the material, so it lapses when someone
   * puts in another with a text editor.
   */
  public static Optional<String> evidence(ZoneNode zone) {
    if (zone.getGuess() == null || zone.getGuess().isBlank() || zone.getMaterial() == null) {
      return Optional.empty();
    }
    String[] sides = zone.getGuess().split(FROM, 2);
    if (sides.length < 2 || sides[0].contains(" ")) {
      return Optional.of(zone.getGuess());
    }
    return Optional.of(sides[1]).filter(text -> sides[0].equals(zone.getMaterial().getType()));
  }
}
