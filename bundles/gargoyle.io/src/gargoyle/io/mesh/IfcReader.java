package gargoyle.io.mesh;

import gargoyle.api.InputException;
import gargoyle.geometry.Mesh;
import gargoyle.io.Cache;
import gargoyle.io.ifc.IfcConvert;
import gargoyle.io.internal.ifc.Building;
import gargoyle.io.internal.ifc.Conversion;
import gargoyle.io.internal.ifc.Project;
import gargoyle.io.internal.ifc.Workshop;
import gargoyle.io.internal.step.StepFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** IFC. Another program makes the triangles, and all else is read from the file's own text. */
final class IfcReader {

  private final Sources sources;
  private final Cache conversions;

  IfcReader(Sources sources, Cache conversions) {
    this.conversions = conversions;
    this.sources = sources;
  }

  ImportedMesh read() {
    byte[] bytes = sources.read(sources.model());
    boolean zipped = bytes.length > 1 && bytes[0] == 'P' && bytes[1] == 'K';
    byte[] text = Encodings.narrow(zipped ? unzip() : bytes);
    StepFile file = new StepFile(sources.model(), text, sources::checkCancelled);
    Project project = new Project(file);
    if (!project.hasElements()) {
      throw nothingSolid();
    }
    Optional<IfcConvert> converter = IfcConvert.find();
    Mesh raw =
        converter.isPresent()
            ? convert(converter.get(), text, project)
            : withoutConverter(file.schema(), text);
    Building building = new Building(project, raw, sources::checkCancelled);
    if (building.mesh().triangles() == 0) {
      throw nothingSolid();
    }
    return new ImportedMesh(
        building.mesh(),
        Optional.of(Axis.Z),
        Optional.of(LengthUnit.METRE),
        List.of(sources.model()),
        Optional.of(
            building.facts(converter.isPresent() ? "IfcConvert" : "Assimp", sources::warn)));
  }

  private InputException nothingSolid() {
    return sources.error(
        "",
        "The model has no element with a shape, other than spaces, furniture and services.",
        "Export the architectural model, with its geometry.");
  }

  private Mesh convert(IfcConvert converter, byte[] text, Project project) {
    byte[] obj =
        new Conversion(converter, sources.model(), text, project.leftOut(), sources::checkCancelled)
            .obj(conversions);
    try {
      return new ObjReader(sources.quiet(), obj).withoutLibraries().read();
    } catch (InputException unreadable) {
      throw sources.error(
          "",
          "IfcConvert made no usable triangles of it. " + unreadable.problem(),
          Sources.EXPORT_AGAIN);
    }
  }

  private Mesh withoutConverter(String schema, byte[] text) {
    if (!schema.isEmpty() && !schema.regionMatches(true, 0, "IFC2", 0, 4)) {
      throw sources.error(
          "FILE_SCHEMA",
          "The model is " + schema + ", which takes the free program IfcConvert. None was found.",
          IfcConvert.howToGet());
    }
    try (Workshop workshop = new Workshop()) {
      Path plain = Files.write(workshop.file("model.ifc"), text);
      return new AssimpReader(sources, Format.IFC).readIfc(plain);
    } catch (InputException refused) {
      throw sources.error(
          refused.place(),
          refused.problem() + " The free program IfcConvert reads more than Assimp does.",
          IfcConvert.howToGet());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private byte[] unzip() {
    // Older archives name their entries in any code page, and only the ending matters here.
    try (ZipFile archive = new ZipFile(sources.model().toFile(), StandardCharsets.ISO_8859_1)) {
      List<? extends ZipEntry> models =
          archive.stream()
              .filter(entry -> entry.getName().toLowerCase(Locale.ROOT).endsWith(".ifc"))
              .filter(entry -> !entry.getName().startsWith("__MACOSX/"))
              .toList();
      if (models.size() != 1) {
        throw sources.error(
            "",
            "The archive holds " + models.size() + " .ifc files, and should hold one.",
            "Unpack it and open the model that you want. Export ifcXML again as IFC.");
      }
      try (InputStream in = archive.getInputStream(models.get(0))) {
        byte[] text = in.readNBytes((int) Sources.MAX_BYTES);
        if (in.read() >= 0) {
          throw sources.error("", "The model is larger than 2 GB.", "Reduce it, or split it.");
        }
        return text;
      }
    } catch (IOException | IllegalArgumentException damaged) {
      throw sources.error(
          "",
          "The archive is damaged or cut off (" + damaged.getMessage() + ").",
          Sources.COPY_AGAIN);
    }
  }
}
