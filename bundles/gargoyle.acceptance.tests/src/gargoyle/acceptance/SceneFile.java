package gargoyle.acceptance;

import gargoyle.engine.Job;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Listener;
import gargoyle.fixtures.Repository;
import gargoyle.geometry.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A scene's file, to be run with some values changed. */
record SceneFile(Path file) {

  static SceneFile example(String name) {
    return new SceneFile(Repository.root().resolve("examples/" + name + ".scene"));
  }

  static SceneFile of(Path folder, String attributes, String body) {
    try {
      String text = "<scene format='1' %s>%s</scene>".formatted(attributes, body);
      return new SceneFile(Files.writeString(folder.resolve("a.scene"), text));
    } catch (IOException unwritten) {
      throw new UncheckedIOException(unwritten);
    }
  }

  Weathered run(String... assignments) {
    return run(2, Listener.SILENT, assignments);
  }

  Weathered run(int threads, Listener listener, String... assignments) {
    try (Workers workers = new Workers(threads)) {
      Job job = Jobs.on(workers, listener);
      Draft draft = job.scene(file);
      for (String assignment : assignments) {
        draft.set(assignment);
      }
      return new Weathered(job.simulate(draft));
    }
  }

  double mean(String layer, String... assignments) {
    return run(assignments).mean(layer);
  }
}
