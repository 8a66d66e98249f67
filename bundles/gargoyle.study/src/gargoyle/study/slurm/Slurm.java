package gargoyle.study.slurm;

import gargoyle.geometry.Workers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Slurm's commands. They are given their arguments directly, with no shell between. */
final class Slurm {

  /** Slurm's default for {@code MaxArraySize}, less one. */
  private static final int USUAL_ARRAY = 1000;

  private static final int POLL_MILLISECONDS = 100;

  /** How many of a job's tasks are in the queue, and why the first that waits does so. */
  record Queue(int running, int waiting, String reason) {
    boolean isEmpty() {
      return running + waiting == 0;
    }
  }

  /** A command of Slurm's has failed, in these words. */
  static final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    Refusal(String words) {
      super(words);
    }
  }

  private Slurm() {}

  /** The most tasks that one array may have. */
  static int largestArray(Workers workers) {
    try {
      Matcher limit =
          Pattern.compile("MaxArraySize\\s*=\\s*(\\d{1,9})")
              .matcher(call(List.of("scontrol", "show", "config"), workers::checkCancelled));
      return limit.find() ? Math.max(1, Integer.parseInt(limit.group(1))) : USUAL_ARRAY;
    } catch (IOException kept) {
      // A cluster may keep its settings from users. If it is down, sbatch will say so.
      return USUAL_ARRAY;
    }
  }

  /** Returns the array's number. It cannot be stopped, lest a job be left that nobody knows of. */
  static String submit(List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("sbatch", "--parsable"));
    command.addAll(arguments);
    return call(command, () -> {}).strip().replaceFirst(";.*", "");
  }

  static Queue queue(String name, Workers workers) throws IOException {
    List<String[]> tasks =
        call(
                List.of(
                    "squeue", "--noheader", "--all", "--array", "--format=%T %r", "--name=" + name),
                workers::checkCancelled)
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("CLUSTER:"))
            .map(line -> (line.strip() + " ").split(" ", 2))
            .toList();
    List<String> waiting =
        tasks.stream()
            .filter(task -> task[0].equals("PENDING"))
            .map(task -> task[1].strip())
            .toList();
    return new Queue(
        tasks.size() - waiting.size(), waiting.size(), waiting.isEmpty() ? "" : waiting.get(0));
  }

  static void cancel(String name) throws IOException {
    call(List.of("scancel", "--name=" + name), () -> {});
  }

  private static String call(List<String> command, Runnable checkCancelled) throws IOException {
    Path out = Files.createTempFile("slurm", ".out");
    Path err = Files.createTempFile("slurm", ".err");
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.redirectOutput(out.toFile()).redirectError(err.toFile());
    // A user's standing filters would hide our tasks, or spare them.
    builder.environment().keySet().removeIf(name -> name.matches("SQUEUE_.*|SCANCEL_.*"));
    Process process = null;
    try {
      process = builder.start();
      while (!process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS)) {
        checkCancelled.run();
      }
      if (process.exitValue() != 0) {
        String words = text(err).strip().replaceAll("\\s*\\R\\s*", "; ");
        throw new Refusal(words.isEmpty() ? command.get(0) + " failed, and gave no reason" : words);
      }
      return text(out);
    } catch (InterruptedException hurried) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      Optional.ofNullable(process).ifPresent(Process::destroy);
      Files.delete(out);
      Files.delete(err);
    }
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }
}
