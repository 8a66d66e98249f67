package gargoyle.ui.importing;

import gargoyle.engine.catalogue.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.RegistryFactory;

/** Writes a model of upright panels, one behind the other, with Z up. */
final class Walls {
  static final Catalogue CATALOGUE = new Catalogue(RegistryFactory.getRegistry());

  private Walls() {}

  /** Panel i is i + 1 units wide and 3 high, at y = i + 1. An empty name can only be the first. */
  static Path write(Path file, double unit, List<String> materials) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < materials.size(); i++) {
      if (!materials.get(i).isEmpty()) {
        text.append("usemtl ").append(materials.get(i)).append('\n');
      }
      double far = (i + 1) * unit;
      text.append(
          "v 0 %1$s 0\nv %1$s %1$s 0\nv %1$s %1$s %2$s\nv 0 %1$s %2$s\nf -4 -3 -2 -1\n"
              .formatted(far, 3 * unit));
    }
    return Files.writeString(file, text);
  }
}
