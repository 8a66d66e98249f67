package gargoyle.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import gargoyle.api.InputException;
import gargoyle.climate.WeatherFile;
import gargoyle.engine.assembly.District;
import gargoyle.engine.assembly.Models;
import gargoyle.engine.assembly.Strays;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.store.Json;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.io.mesh.Axis;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.io.mesh.LengthUnit;
import gargoyle.io.mesh.MeshFiles;
import gargoyle.model.Literals;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gargoyle inspect}. */
@Command(name = "inspect", description = "Measure a model or a weather file, before any repair.")
final class InspectCommand implements Action {

  @Parameters(paramLabel = "FILE", description = "A mesh, or weather as EPW, CSV or zip.")
  Path file;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Option(
      names = "--up",
      paramLabel = "AXIS",
      description = "Turn this axis to Z: x, y, z, -x, -y or -z. Default: keep the file's axes.")
  String up;

  @Option(
      names = "--unit",
      paramLabel = "UNIT",
      description = "m, cm, mm, in or ft. Default: the file's, or else m.")
  String unit;

  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int perform(Context context) {
    if (WeatherFile.isWeather(file)) {
      if (up != null || unit != null) {
        throw new InputException(
            file,
            up == null ? "--unit" : "--up",
            "That option is for a model, and this is a weather file.",
            "Leave it out.");
      }
      new WeatherReport(WeatherFile.read(file)).print(json, context);
      return Cli.DONE;
    }
    Optional<Axis> givenUp = Optional.ofNullable(up).map(Axis::parse);
    Optional<LengthUnit> givenUnit = Optional.ofNullable(unit).map(LengthUnit::parse);
    Journal journal = new Journal(context.reporter());
    ImportedMesh imported = MeshFiles.read(file, journal::warn);
    Optional<LengthUnit> known = givenUnit.or(imported::unit);
    if (known.isEmpty()) {
      journal.assume(file + " does not give its unit, so it is taken as metres.");
    }
    double scale = known.orElse(LengthUnit.METRE).metres();
    Mesh turned = imported.mesh().transformed(givenUp.orElse(Axis.Z).toZUp());
    Strays strays = Strays.of(turned);
    strays
        .guess(turned, scale)
        .ifPresent(stray -> journal.warn(file + " " + stray.predicate() + " " + stray.byOption()));
    Models.doubt(strays.rest().size(), scale)
        .filter(
            odd -> !District.is(imported.mesh(), givenUp.or(imported::up).orElse(Axis.Z), scale))
        .ifPresent(odd -> journal.warn(file + " " + odd));
    Mesh mesh = turned.transformed(Transform.scaling(new Vec3(scale, scale, scale)));
    Optional<IfcFacts> ifc = IfcFacts.of(imported, context.catalogue());
    if (json) {
      ObjectNode facts = json(mesh, imported, journal);
      ifc.ifPresent(each -> each.addTo(facts));
      context.out().print(Json.text(facts));
    } else {
      context.out().println(file);
      Table table = table(mesh, imported);
      ifc.ifPresent(each -> each.addTo(table));
      table.print(context.out());
      ifc.ifPresent(each -> each.printMapping(context.out()));
    }
    return Cli.DONE;
  }

  private static ObjectNode json(Mesh mesh, ImportedMesh imported, Journal journal) {
    ObjectNode json = Json.object().put("triangles", mesh.triangles()).put("area", mesh.area());
    Bounds box = mesh.bounds();
    ObjectNode bounds = json.putObject("bounds");
    bounds.putArray("min").add(box.min().x()).add(box.min().y()).add(box.min().z());
    bounds.putArray("max").add(box.max().x()).add(box.max().y()).add(box.max().z());
    json.put("parts", mesh.parts().size());
    mesh.parts().forEach(json.putArray("partNames")::add);
    materials(mesh).forEach(json.putArray("materials")::add);
    json.put("up", imported.up().map(Axis::id).orElse(null));
    json.put("unit", imported.unit().map(LengthUnit::id).orElse(null));
    journal.warnings().forEach(json.putArray("warnings")::add);
    return json;
  }

  private static Table table(Mesh mesh, ImportedMesh imported) {
    Bounds box = mesh.bounds();
    Table table = new Table();
    table.row("triangles", Integer.toString(mesh.triangles()));
    table.row("area", Literals.rounded(mesh.area(), 7) + " m²");
    table.row("size", words(box.size(), " × ", 4) + " m");
    table.row("bounds", words(box.min(), " ", 10) + " to " + words(box.max(), " ", 10));
    table.row("parts", Integer.toString(mesh.parts().size()));
    table.row("part names", mesh.parts().stream().filter(name -> !name.isEmpty()).toList());
    table.row("materials", materials(mesh));
    table.row("stated up", imported.up().map(Axis::id).orElse("none"));
    table.row("stated unit", imported.unit().map(LengthUnit::id).orElse("none"));
    return table;
  }

  private static List<String> materials(Mesh mesh) {
    return mesh.materials().stream()
        .map(SourceMaterial::name)
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  private static String words(Vec3 vector, String separator, int digits) {
    return Stream.of(vector.x(), vector.y(), vector.z())
        .map(each -> Literals.rounded(each, digits))
        .collect(Collectors.joining(separator));
  }
}
