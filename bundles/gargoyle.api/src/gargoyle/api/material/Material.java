package gargoyle.api.material;

/**
 * A base material. Its physical properties come in groups, which the bundles that need them attach.
 *
 * @param <P> a public record whose components carry {@link gargoyle.api.Parameter}
 */
public interface Material<P extends Record> {

  /** How it looks when new. */
  Look look(P parameters);
}
