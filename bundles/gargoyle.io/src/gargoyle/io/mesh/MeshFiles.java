package gargoyle.io.mesh;

import gargoyle.api.InputException;
import gargoyle.io.Cache;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a model in any supported format, which its extension names. */
public final class MeshFiles {

  private MeshFiles() {}

  /** How the names of model files end, in lower case and without the dot. */
  public static List<String> endings() {
    return Arrays.stream(Format.values()).map(Format::ending).toList();
  }

  /**
   * Whether the name is that of a model file, even of a kind that {@link #read} can only name and
   * refuse. The file is not opened.
   */
  public static boolean isMesh(Path file) {
    return Format.of(file).isPresent() || Format.foreign(file).isPresent();
  }

  /** Whether the name is that of an IFC model. The file is not opened. */
  public static boolean isIfc(Path file) {
    return Format.of(file).filter(Format::isIfc).isPresent();
  }

  /**
   * Where a pack keeps a file that a model names by an absolute path. It is looked for there first,
   * from the model's folder and from each one above.
   */
  public static String packedPath(String absolute) {
    return "absolute-paths/"
        + absolute.replace('\\', '/').replaceFirst("^/*(?:([A-Za-z]):)?", "$1");
  }

  /**
   * Reads a model with its materials and textures. The mesh has at least one triangle, and all its
   * coordinates are finite.
   *
   * @param warnings is told, in sentences that name the file, what was left out or assumed
   * @throws InputException if the file is missing, damaged, too large or has no surface
   */
  public static ImportedMesh read(Path file, Consumer<String> warnings) {
    return read(file, warnings, () -> {});
  }

  /**
   * As {@link #read(Path, Consumer)}, but it can be stopped, and any child process with it.
   *
   * @param checkCancelled runs often, and stops the import by throwing
   */
  public static ImportedMesh read(Path file, Consumer<String> warnings, Runnable checkCancelled) {
    return read(
        file, warnings, checkCancelled, isIfc(file) ? Cache.ofUser() : Cache.NONE, lookup -> {});
  }

  /**
   * The same, for a caller that keeps what it has read.
   *
   * @param conversions keeps the triangles that IfcConvert makes
   * @param lookups is told of each search for another file, before that file is read
   */
  public static ImportedMesh read(
      Path file,
      Consumer<String> warnings,
      Runnable checkCancelled,
      Cache conversions,
      Consumer<Lookup> lookups) {
    Sources sources = new Sources(file, warnings, checkCancelled, lookups);
    Format format = Format.of(file).orElseThrow(() -> unknownFormat(sources));
    try {
      return switch (format) {
        case OBJ -> sources.result(new ObjReader(sources).read());
        case PLY -> sources.result(new PlyReader(sources).read());
        case STL -> sources.result(new StlReader(sources).read());
        case FBX -> new FbxReader(sources).read();
        case DAE -> new ColladaReader(sources).read();
        case DXF -> new DxfReader(sources).read();
        case GLTF, GLB, THREE_DS -> new AssimpReader(sources, format).read();
        case IFC, IFC_ZIP -> new IfcReader(sources, conversions).read();
      };
    } catch (OutOfMemoryError tooLarge) {
      // The readers work in a few large arrays, all of which are garbage by now.
      throw sources.outOfMemory();
    }
  }

  private static InputException unknownFormat(Sources sources) {
    Optional<String> kind = Format.foreign(sources.model());
    return sources.error(
        "",
        kind.map(what -> "This is " + what + ".")
            .orElse("The name does not end like that of a model that Gargoyle reads."),
        kind.filter(what -> what.contains("point cloud")).isPresent()
            ? Format.MESH_THE_POINTS
            : "Export the model as one of " + Format.extensions() + ".");
  }
}
