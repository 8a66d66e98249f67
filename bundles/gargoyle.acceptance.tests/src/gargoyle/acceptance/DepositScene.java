package gargoyle.acceptance;

import gargoyle.engine.Job;
import gargoyle.geometry.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A small scene under a south wind, with elements inside its flow solver. */
record DepositScene(Path folder, double years, String body, String deposits) {

  /** A limestone wall of the same size and place as {@link Weathered#WALL}. */
  static final String STONE = Weathered.WALL.replace("brick", "limestone");

  /** A site where next to no rain falls, so that a deposit stays as it was laid. */
  static final String DRY = "<site annual-rain='1'/>";

  /** A plate 0.4 m wide on the wall, from 0.9 m to 1.2 m. */
  static String plate(double x, String material) {
    return "<box position='%s 0 0.9' size='0.4 0.04 0.3' material='%s'/>".formatted(x, material);
  }

  Path file() {
    String text =
        """
        <scene format='1' years='%s' texel-size='0.025'>%s%s<solver type='exposure'/>
        <solver type='flow' drops='8000'>%s</solver></scene>
        """
            .formatted(
                years, body.contains("<site") ? "" : "<site wind-from='180'/>", body, deposits);
    try {
      return Files.writeString(folder.resolve("a.scene"), text);
    } catch (IOException unwritten) {
      throw new UncheckedIOException(unwritten);
    }
  }

  Weathered run() {
    return run(2);
  }

  Weathered run(int threads) {
    try (Workers workers = new Workers(threads)) {
      Job job = Jobs.on(workers);
      return new Weathered(job.simulate(job.scene(file())));
    }
  }
}
