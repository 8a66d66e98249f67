package gargoyle.cli;

import java.io.IOException;

/** A command whose options have been filled in. */
interface Action {

  /** Carries it out, and returns the exit status. */
  int perform(Context context) throws IOException;
}
