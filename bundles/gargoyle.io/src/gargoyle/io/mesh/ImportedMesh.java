package gargoyle.io.mesh;

import gargoyle.geometry.Mesh;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a model file holds.
 *
 * @param mesh in the file's own coordinates, before any repair
 * @param up present only when the file or its format states it
 * @param unit present only when the file or its format states it
 * @param files every file that was read, each once, the model first
 */
public record ImportedMesh(
    Mesh mesh, Optional<Axis> up, Optional<LengthUnit> unit, List<Path> files) {

  public ImportedMesh {
    files = List.copyOf(files);
  }
}
