package gargoyle.ui.importing;

import gargoyle.engine.assembly.Models;
import gargoyle.engine.assembly.Posture;
import gargoyle.engine.assembly.Strays;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.suggest.Mapping;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.io.ifc.IfcModel;
import gargoyle.io.mesh.Axis;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.io.mesh.LengthUnit;
import gargoyle.io.mesh.MeshFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that takes time to learn about a model file.
 *
 * @param boxes around each of the mesh's materials, less any strays, in the file's own coordinates
 * @param likelyUp the file's own word, or else a guess
 */
record Survey(
    Path file,
    ImportedMesh imported,
    List<Source> sources,
    List<Bounds> boxes,
    Axis likelyUp,
    List<String> warnings) {

  /**
   * Reads a model. The check runs often, and stops the reading by throwing.
   *
   * @throws gargoyle.api.InputException if it cannot be read
   */
  static Survey of(Path model, Catalogue catalogue, Runnable checkCancelled) {
    Path file = model.toAbsolutePath().normalize();
    List<String> warnings = new ArrayList<>();
    ImportedMesh imported =
        MeshFiles.read(
            file, warning -> warnings.add(warning.replace(file + ": ", "")), checkCancelled);
    Mesh mesh = imported.mesh();
    Bounds[] boxes = new Bounds[mesh.materials().size()];
    Arrays.fill(boxes, Bounds.EMPTY);
    Strays strays = Strays.of(mesh);
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      int material = mesh.material(triangle);
      for (int corner = 0; corner < 3 && !strays.triangles().get(triangle); corner++) {
        boxes[material] = boxes[material].with(mesh.corner(triangle, corner));
      }
    }
    Axis up = imported.up().orElseGet(() -> Posture.likelyUp(file, mesh, strays.rest()));
    List<Source> sources =
        imported
            .ifc()
            .map(ifc -> Source.of(mesh, Mapping.of(mesh, ifc, catalogue)))
            .orElseGet(() -> Source.of(mesh));
    return new Survey(file, imported, sources, List.of(boxes), up, List.copyOf(warnings));
  }

  /** The box around some of the sources, once the model is upright, in the file's own unit. */
  Bounds box(List<Source> of, Axis up) {
    Bounds box = Bounds.EMPTY;
    for (Source source : of) {
      for (int material : source.materials()) {
        box = box.union(boxes.get(material).transformed(up.toZUp()));
      }
    }
    return box;
  }

  /** Whether its sources are groups of IFC elements, each with a suggestion. */
  boolean isIfc() {
    return imported.ifc().isPresent();
  }

  /** The north that the file gives, in degrees. */
  Optional<Double> north() {
    return imported.ifc().flatMap(IfcModel::north).map(IfcModel.North::degrees);
  }

  /** The commonest unit that gives the model the size of a building or a statue. */
  Optional<LengthUnit> likelyUnit() {
    Vec3 size = box(sources, Axis.Z).size();
    return Stream.of(
            LengthUnit.METRE, LengthUnit.MILLIMETRE, LengthUnit.CENTIMETRE, LengthUnit.INCH)
        .filter(unit -> Models.doubt(size, unit.metres()).isEmpty())
        .findFirst();
  }
}
