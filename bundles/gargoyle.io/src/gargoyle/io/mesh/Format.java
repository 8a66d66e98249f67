package gargoyle.io.mesh;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The kinds of model file. */
enum Format {
  OBJ(".obj"),
  PLY(".ply"),
  STL(".stl"),
  GLTF(".gltf"),
  GLB(".glb"),
  FBX(".fbx"),
  DAE(".dae"),
  THREE_DS(".3ds"),
  DXF(".dxf"),
  IFC(".ifc"),
  IFC_ZIP(".ifczip");

  static final String MESH_THE_POINTS =
      "Export the model as a mesh, or make one from the points, for instance in MeshLab.";

  /** Files that people take for models and that cannot be read, by a pattern of their endings. */
  private static final Map<String, String> FOREIGN =
      Map.of(
          "xyz|pts|ptx|pcd|las|laz|e57|rcp|rcs", "a point cloud, which has no surface",
          "skp", "SketchUp's own file",
          "3dm", "Rhino's own file",
          "rvt|rfa", "Revit's own file",
          "pln|pla", "Archicad's own file",
          "dwg", "AutoCAD's own file",
          "blend", "Blender's own file",
          "max|c4d|ma|mb|vwx|dgn|nwd|nwc", "a modelling program's own file",
          "ste?p|ige?s|sat|3mf|usd[acz]?|off|wrl|x3d|kmz|zae",
              "a model in a format that is not read",
          "mtl", "only the materials of an OBJ model");

  private final String extension;

  Format(String extension) {
    this.extension = extension;
  }

  static Optional<Format> of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(format -> name.endsWith(format.extension)).findFirst();
  }

  /** What a file is, if its name is that of a model that cannot be read. */
  static Optional<String> foreign(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    String ending = name.substring(name.lastIndexOf('.') + 1);
    return FOREIGN.keySet().stream().filter(ending::matches).findFirst().map(FOREIGN::get);
  }

  static String extensions() {
    return Arrays.stream(values())
        .map(format -> format.extension)
        .collect(Collectors.joining(", "));
  }

  String ending() {
    return extension.substring(1);
  }

  boolean isIfc() {
    return this == IFC || this == IFC_ZIP;
  }

  boolean isGltf() {
    return this == GLTF || this == GLB;
  }
}
