package gargoyle.engine.progress;

/**
 * Earlier work that a run has taken from the cache.
 *
 * @param name of a model's file, or a solver's id; empty for the surface
 */
public record Reused(Kind kind, String name) {

  /** What a cache can spare a run. */
  public enum Kind {
    MODEL,
    SURFACE,
    SOLVER
  }

  /** Its name within a sentence. */
  public String phrase() {
    return switch (kind) {
      case MODEL -> "the import of " + name;
      case SURFACE -> "the texels";
      case SOLVER -> "the layers of " + name;
    };
  }
}
