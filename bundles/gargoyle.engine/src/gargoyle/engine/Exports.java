package gargoyle.engine;

import gargoyle.api.render.Subject;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Workers;
import gargoyle.io.export.ModelExport;
import gargoyle.io.export.TexelsCsv;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The files that other programs open. */
final class Exports {

  private static final String MODEL = "model.glb";
  private static final String TEXELS = "texels.csv";

  private Exports() {}

  /** Those whose names are known beforehand. */
  static List<String> files(boolean texelsCsv) {
    return texelsCsv ? List.of(MODEL, TEXELS) : List.of(MODEL);
  }

  static void write(
      Subject subject, boolean texelsCsv, Path results, Workers workers, Listener listener)
      throws IOException {
    listener.progress("Exporting maps and " + MODEL, 0);
    ModelExport.write(subject, results, workers);
    if (texelsCsv) {
      workers.checkCancelled();
      listener.progress("Exporting " + TEXELS, 0);
      TexelsCsv.write(subject, results.resolve(TEXELS));
    }
  }
}
