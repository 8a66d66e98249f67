package gargoyle.engine.reuse;

import gargoyle.engine.store.MeshCodec;
import gargoyle.engine.store.Texts;
import gargoyle.io.ifc.IfcModel;
import gargoyle.io.mesh.Axis;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.io.mesh.LengthUnit;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** An imported model without loss. It has no version, since only the same build reads it. */
final class ModelCodec {

  private ModelCodec() {}

  static void write(ImportedMesh model, DataOutput out) throws IOException {
    MeshCodec.write(model.mesh(), out);
    Texts.write(out, model.up().map(Axis::name).stream().toList());
    Texts.write(out, model.unit().map(LengthUnit::name).stream().toList());
    Texts.write(out, model.files().stream().map(Path::toString).toList());
    out.writeBoolean(model.ifc().isPresent());
    if (model.ifc().isPresent()) {
      write(model.ifc().get(), out);
    }
  }

  static ImportedMesh read(DataInput in) throws IOException {
    return new ImportedMesh(
        MeshCodec.read(in),
        Texts.readAll(in).stream().findAny().map(Axis::valueOf),
        Texts.readAll(in).stream().findAny().map(LengthUnit::valueOf),
        Texts.readAll(in).stream().map(Path::of).toList(),
        in.readBoolean() ? Optional.of(readIfc(in)) : Optional.empty());
  }

  private static void write(IfcModel ifc, DataOutput out) throws IOException {
    Texts.write(out, ifc.schema());
    Texts.write(out, ifc.reader());
    out.writeBoolean(ifc.north().isPresent());
    if (ifc.north().isPresent()) {
      out.writeDouble(ifc.north().get().degrees());
      Texts.write(out, ifc.north().get().source());
    }
    out.writeBoolean(ifc.groundFloor().isPresent());
    if (ifc.groundFloor().isPresent()) {
      out.writeDouble(ifc.groundFloor().getAsDouble());
    }
    out.writeInt(ifc.surfaces().size());
    for (IfcModel.Facts facts : ifc.surfaces()) {
      Texts.write(out, facts.setting().name());
      Texts.write(out, facts.ifcClass());
      Texts.write(out, facts.style());
      out.writeBoolean(facts.clear());
      Texts.write(out, facts.materials());
      out.writeBoolean(facts.layered());
      Texts.write(out, facts.names());
      Texts.write(out, facts.beneath());
    }
  }

  private static IfcModel readIfc(DataInput in) throws IOException {
    return new IfcModel(
        Texts.read(in),
        Texts.read(in),
        in.readBoolean()
            ? Optional.of(new IfcModel.North(in.readDouble(), Texts.read(in)))
            : Optional.empty(),
        in.readBoolean() ? OptionalDouble.of(in.readDouble()) : OptionalDouble.empty(),
        readSurfaces(in));
  }

  private static List<IfcModel.Facts> readSurfaces(DataInput in) throws IOException {
    List<IfcModel.Facts> surfaces = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      surfaces.add(
          new IfcModel.Facts(
              IfcModel.Setting.valueOf(Texts.read(in)),
              Texts.read(in),
              Texts.read(in),
              in.readBoolean(),
              Texts.readAll(in),
              in.readBoolean(),
              Texts.readAll(in),
              Texts.read(in)));
    }
    return surfaces;
  }
}
