package gargoyle.engine.catalogue;

/** A fault in a bundle, not in what the user gave. Its message names the contribution. */
public final class ContributionFailure extends RuntimeException {

  private static final long serialVersionUID = 1L;

  private final transient Contribution culprit;
  private final String what;

  ContributionFailure(Contribution culprit, String what, Throwable cause) {
    super(
        "The %s \"%s\" of the bundle %s %s. Report this to the bundle's authors."
            .formatted(culprit.kind().noun(), culprit.id(), culprit.bundle(), what),
        cause);
    this.culprit = culprit;
    this.what = what;
  }

  /** The same fault, with when it happened, such as "in year 3". */
  public ContributionFailure when(String time) {
    return new ContributionFailure(culprit, what + " " + time, getCause());
  }

  public Contribution culprit() {
    return culprit;
  }

  /** What it did, as the end of a sentence about it. */
  public String what() {
    return what;
  }
}
