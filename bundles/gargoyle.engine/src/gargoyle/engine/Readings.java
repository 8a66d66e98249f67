package gargoyle.engine;

import gargoyle.api.layer.Layers;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.Probe;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.io.export.ProbesCsv;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** {@code probes.csv}. Values are taken as the run goes, so every year's are exact. */
final class Readings {

  static final String FILE = "probes.csv";

  private record Station(String name, int texel, List<ProbesCsv.Row> rows) {}

  private final Plan plan;
  private final List<Station> stations = new ArrayList<>();

  Readings(Plan plan, Surface surface, Workers workers, Listener listener) {
    this.plan = plan;
    for (Probe probe : plan.probes()) {
      OptionalInt texel = Nearest.texel(surface, probe.position(), workers);
      if (texel.isPresent()) {
        stations.add(new Station(probe.name(), texel.getAsInt(), new ArrayList<>()));
      } else {
        String warning =
            "The probe \"%s\" is not near any weathered surface, so it reads nothing."
                + " Move it onto one.";
        listener.warn(probe.origin().say(warning.formatted(probe.name())));
      }
    }
  }

  void take(double year, Layers layers) {
    for (Station station : stations) {
      List<Float> values = layers.all().stream().map(layer -> layer.get(station.texel())).toList();
      station.rows().add(new ProbesCsv.Row(station.name(), year, values));
    }
  }

  /** Writes, for a checkpoint, all that it has taken. */
  void save(DataOutput out) throws IOException {
    for (Station station : stations) {
      out.writeInt(station.rows().size());
      for (ProbesCsv.Row row : station.rows()) {
        out.writeDouble(row.year());
        for (float value : row.values()) {
          out.writeFloat(value);
        }
      }
    }
  }

  void restore(DataInput in) throws IOException {
    for (Station station : stations) {
      for (int left = in.readInt(); left > 0; left--) {
        double year = in.readDouble();
        List<Float> values = new ArrayList<>();
        while (values.size() < plan.schedule().layers().size()) {
          values.add(in.readFloat());
        }
        station.rows().add(new ProbesCsv.Row(station.name(), year, values));
      }
    }
  }

  /** Writes nothing for a scene without probes. */
  void write(Path results) throws IOException {
    if (!plan.probes().isEmpty()) {
      List<ProbesCsv.Row> rows = stations.stream().flatMap(each -> each.rows().stream()).toList();
      ProbesCsv.write(plan.schedule().layerIds(), rows, results.resolve(FILE));
    }
  }
}
