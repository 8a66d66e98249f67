package gargoyle.ui.results;

import gargoyle.api.InputException;
import gargoyle.engine.Results;
import gargoyle.engine.Series;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Reads the series of probes on a thread of its own. Only the latest request is answered. */
final class SeriesReader {

  /**
   * What was read.
   *
   * @param series one for each position, or none after a failure
   * @param failure why they could not be read, or empty
   */
  record Answer(List<Optional<Series>> series, String failure) {}

  private final Executor caller;
  private Optional<Workers> running = Optional.empty();

  /** Answers come through an executor, whose thread must be the one that asks. */
  SeriesReader(Executor caller) {
    this.caller = caller;
  }

  void read(Results results, List<Vec3> positions, Consumer<Answer> receiver) {
    stop();
    Workers workers = new Workers(1);
    running = Optional.of(workers);
    Thread thread =
        new Thread(
            () -> {
              Answer answer = answer(results, positions, workers);
              caller.execute(
                  () -> running.filter(workers::equals).ifPresent(same -> receiver.accept(answer)));
            },
            "Gargoyle probes");
    thread.setDaemon(true);
    thread.start();
  }

  /** Leaves the last request unanswered. */
  void stop() {
    running.ifPresent(Workers::cancel);
    running = Optional.empty();
  }

  private static Answer answer(Results results, List<Vec3> positions, Workers workers) {
    try (workers) {
      return new Answer(results.series(positions, workers), "");
    } catch (InputException | CancellationException unread) {
      return new Answer(List.of(), unread.getMessage());
    }
  }
}
