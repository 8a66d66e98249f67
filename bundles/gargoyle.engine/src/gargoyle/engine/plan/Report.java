package gargoyle.engine.plan;

import gargoyle.api.InputException;
import java.util.function.Consumer;

/** Hears what is wrong with a scene. A run stops at the first error, and an editor hears all. */
public interface Report {

  /** Something that stops a run. The caller must be able to go on if this returns. */
  void error(Origin origin, String problem, String remedy);

  /** Something that may be a mistake. The remedy may be empty. */
  void warn(Origin origin, String problem, String remedy);

  /** Hears nothing. */
  Report SILENT =
      new Report() {
        @Override
        public void error(Origin origin, String problem, String remedy) {}

        @Override
        public void warn(Origin origin, String problem, String remedy) {}
      };

  /** Throws each error as an {@link InputException}, and passes warnings on with their places. */
  static Report strict(Consumer<String> warnings) {
    return new Report() {
      @Override
      public void error(Origin origin, String problem, String remedy) {
        throw origin.error(problem, remedy);
      }

      @Override
      public void warn(Origin origin, String problem, String remedy) {
        warnings.accept(origin.say((problem + " " + remedy).strip()));
      }
    };
  }
}
