package gargoyle.cli;

import gargoyle.engine.progress.Guess;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.progress.Reused;
import java.io.PrintStream;
import java.util.List;

/** Standard error. A terminal gets one line that is redrawn, and a log one line for each task. */
final class Reporter implements Listener {

  private final PrintStream err;
  private final boolean terminal;
  private String task = "";
  private int percent;

  /** The length of the line that is on the terminal with no line feed after it. */
  private int drawn;

  Reporter(PrintStream err, boolean terminal) {
    this.err = err;
    this.terminal = terminal;
  }

  @Override
  public synchronized void progress(String next, double share) {
    int now = (int) (100 * share);
    boolean begins = !next.equals(task);
    if (terminal && (begins || now > percent)) {
      endProgress();
      String line = now > 0 ? next + " " + now + " %" : next;
      err.print(line);
      err.flush();
      drawn = line.length();
      percent = now;
    } else if (begins) {
      err.println(next);
    }
    task = next;
  }

  @Override
  public synchronized void guessed(List<Guess> guesses) {
    Table table = new Table();
    table.row("zone", "material", "from");
    guesses.forEach(guess -> table.row(guess.zone(), guess.material(), guess.evidence()));
    say("Guessed materials");
    table.print(err);
  }

  @Override
  public void note(String remark) {
    say(remark);
  }

  @Override
  public void reused(Reused work) {
    say("reused: " + work.phrase());
  }

  @Override
  public void warn(String warning) {
    say("warning: " + warning);
  }

  @Override
  public void assume(String assumption) {
    say("assumed: " + assumption);
  }

  void error(String message) {
    say("error: " + message);
  }

  synchronized void say(String text) {
    endProgress();
    err.println(text);
  }

  /** Blanks the line of progress, with spaces since not every terminal knows escape codes. */
  synchronized void endProgress() {
    if (drawn > 0) {
      err.print("\r" + " ".repeat(drawn) + "\r");
      err.flush();
      drawn = 0;
    }
  }
}
