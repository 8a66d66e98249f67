package gargoyle.study.slurm;

import com.fasterxml.jackson.databind.ObjectMapper;
import gargoyle.api.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder in which a study and its tasks leave word for each other. */
final class Spool {

  private static final String RECORD = "job.json";
  private static final Pattern OWN =
      Pattern.compile("job\\.(json|sh|new)|\\d+-\\d+\\.(log|end|new)");

  private final Path study;
  private final Path folder;
  private final ObjectMapper json = new ObjectMapper();

  Spool(Path study) {
    this.study = study.toAbsolutePath();
    folder = this.study.resolve("slurm");
  }

  Path study() {
    return study;
  }

  Path folder() {
    return folder;
  }

  boolean hasJob() {
    return Files.exists(folder.resolve(RECORD));
  }

  /** The job that has been submitted and not yet collected. */
  Optional<Submission> job() {
    if (!hasJob()) {
      return Optional.empty();
    }
    try {
      Submission job = json.readValue(folder.resolve(RECORD).toFile(), Submission.class);
      if (job.format() == Submission.FORMAT) {
        return Optional.of(job);
      }
    } catch (IOException damaged) {
      // It is refused below, like one of another format.
    }
    throw new InputException(
        folder.resolve(RECORD),
        "",
        "This record of a Slurm job is damaged, or is from another Gargoyle.",
        "Delete it once \"squeue\" shows that the job has ended.");
  }

  /** Clears away the last job's files, and records a new one. */
  Path begin(Submission job, String script) throws IOException {
    Files.createDirectories(folder);
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        if (OWN.matcher(file.getFileName().toString()).matches()) {
          Files.delete(file);
        }
      }
    }
    put("job", "json", json.writeValueAsString(job));
    return Files.writeString(folder.resolve("job.sh"), script);
  }

  /** The job is over. Its logs stay. */
  void end() throws IOException {
    Files.deleteIfExists(folder.resolve(RECORD));
  }

  /** A task's last word: why it failed, or nothing. */
  void leave(Submission job, int task, String failure) throws IOException {
    put(stem(job, task), "end", failure);
  }

  boolean hasEnded(Submission job, int task) {
    return Files.exists(folder.resolve(stem(job, task) + ".end"));
  }

  /** Why a task that is no longer in the queue failed, if it did. */
  Optional<String> failure(Submission job, int task) throws IOException {
    if (hasEnded(job, task)) {
      return Optional.of(Files.readString(folder.resolve(stem(job, task) + ".end")))
          .filter(reason -> !reason.isEmpty());
    }
    Path log = folder.resolve(stem(job, task) + ".log");
    if (!Files.exists(log)) {
      return Optional.of(
          "Its task never started. It was cancelled, or the nodes cannot write to " + folder + ".");
    }
    List<String> lines =
        new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
            .lines()
            .filter(line -> !line.isBlank())
            .toList();
    // Slurm says so there when it ends a task for its time or its memory.
    String last =
        lines.stream()
            .filter(line -> line.contains("slurmstepd") || line.startsWith("gargoyle: "))
            .findFirst()
            .or(() -> lines.stream().reduce((one, next) -> next))
            .map(line -> " It says \"" + line.strip() + "\".")
            .orElse("");
    return Optional.of("Its task ended with no result. Its log is " + log + "." + last);
  }

  /** The pattern, for Slurm, of the logs of one array. */
  String logs(int array) {
    return folder.toString().replace("%", "%%") + "/" + array + "-%a.log";
  }

  private static String stem(Submission job, int task) {
    return task / job.perArray() + "-" + task % job.perArray();
  }

  private void put(String stem, String ending, String text) throws IOException {
    Path side = Files.writeString(folder.resolve(stem + ".new"), text);
    Files.move(side, folder.resolve(stem + "." + ending), StandardCopyOption.ATOMIC_MOVE);
  }
}
