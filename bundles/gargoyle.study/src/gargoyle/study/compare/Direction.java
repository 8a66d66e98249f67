package gargoyle.study.compare;

/** How a design fares beside the base, in one kind of failure. */
public enum Direction {
  BASE("base"),
  BETTER("better"),
  WORSE("worse"),
  SAME("about the same"),
  /** Better in one place or figure, and worse in another. */
  MIXED("mixed"),
  /** The difference may be no more than that one of them has less of it assessed. */
  NOT_COMPARABLE("not comparable"),
  NOT_ASSESSED("not assessed"),
  NO_RESULT("no result");

  private final String words;

  Direction(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }

  /**
   * Of two places or figures together. A gap in one puts a gain in doubt, and never hides a loss.
   */
  Direction and(Direction other) {
    if (this == other || other == SAME) {
      return this;
    }
    if (this == SAME) {
      return other;
    }
    if (this != NOT_COMPARABLE && other != NOT_COMPARABLE) {
      return MIXED;
    }
    Direction known = this == NOT_COMPARABLE ? other : this;
    return known == BETTER ? NOT_COMPARABLE : known;
  }
}
