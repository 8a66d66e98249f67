package gargoyle.engine;

/**
 * How a run into a folder keeps its progress.
 *
 * @param afresh whether to throw away what a stopped run has left there
 * @param every the years between checkpoints, or 0 for as few as cost little time
 */
public record Resuming(boolean afresh, int every) {

  public static final Resuming USUAL = new Resuming(false, 0);
}
