package gargoyle.engine.reuse;

import gargoyle.api.solver.Solver;
import gargoyle.api.weather.Quantity;
import gargoyle.api.weather.Site;
import gargoyle.engine.assembly.Assembly;
import gargoyle.engine.limits.Allowance;
import gargoyle.engine.plan.Bound;
import gargoyle.engine.plan.Plan;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.PackedArrays;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Surface;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What runs on one geometry and site have in common: the surface, and the layers of {@link
 * Solver#isSteady steady} solvers. The last surface stays in memory with its layers, and all are
 * kept in a folder that many processes may share. One run at a time may use an instance.
 */
public final class Groundwork {

  /** The layers of one steady solver, in the order of its wiring. */
  public interface Slot {
    Optional<List<float[]>> read();

    void write(List<float[]> layers);
  }

  private final Optional<Depot> depot;
  private final Builds builds = new Builds();
  private final Map<String, Kept> layers = new HashMap<>();
  private String surfaceKey = "";
  private Surface surface;
  private int laidOut;
  private int solved;

  private record Kept(String key, List<float[]> layers) {}

  private Groundwork(Optional<Depot> depot) {
    this.depot = depot;
  }

  /** Keeps nothing. */
  public static Groundwork none() {
    return new Groundwork(Optional.empty());
  }

  /** Keeps its files in a folder of its own, which is made when it is needed. */
  public static Groundwork in(Path folder) {
    return new Groundwork(Optional.of(new Depot(folder)));
  }

  public Builds builds() {
    return builds;
  }

  /** How many surfaces had to be laid out. */
  public int laidOut() {
    return laidOut;
  }

  /** How often a steady solver had to be run. */
  public int solved() {
    return solved;
  }

  /** As {@link Assembly#surface}. */
  public Surface surface(
      Assembly assembly, Plan.Texels texels, Allowance allowance, Workers workers) {
    if (depot.isEmpty()) {
      return assembly.surface(texels, allowance, workers);
    }
    String key = key(assembly, texels);
    if (!key.equals(surfaceKey)) {
      forget();
      String file = key + ".surface";
      Optional<Surface> stored = depot.get().read(file, in -> Surface.read(in, assembly.mesh()));
      surface = stored.orElseGet(() -> assembly.surface(texels, allowance, workers));
      if (stored.isEmpty()) {
        laidOut++;
        depot.get().write(file, surface::write);
      }
      surfaceKey = key;
    }
    return surface.on(assembly.mesh());
  }

  /** Where a solver's layers on the last {@link #surface} are kept, if they can be. */
  public Optional<Slot> slot(Bound<Solver<Record>> solver, Plan plan) {
    if (surface == null || !solver.call(Solver::isSteady)) {
      return Optional.empty();
    }
    String id = solver.contribution().id();
    String key = key(solver, plan);
    return Optional.of(
        new Slot() {
          @Override
          public Optional<List<float[]>> read() {
            Optional<List<float[]>> found =
                Optional.ofNullable(layers.get(id))
                    .filter(kept -> kept.key().equals(key))
                    .map(Kept::layers)
                    .or(() -> depot.orElseThrow().read(key + ".layers", Groundwork::readLayers));
            found.ifPresent(values -> layers.put(id, new Kept(key, values)));
            return found;
          }

          @Override
          public void write(List<float[]> values) {
            solved++;
            layers.put(id, new Kept(key, values));
            depot.orElseThrow().write(key + ".layers", out -> writeLayers(out, values));
          }
        });
  }

  /** Frees the memory, and deletes the folder's files. */
  public void discard() {
    forget();
    depot.ifPresent(Depot::clear);
  }

  private void forget() {
    surfaceKey = "";
    surface = null;
    layers.clear();
  }

  private static List<float[]> readLayers(DataInputStream in) throws IOException {
    List<float[]> values = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      values.add(PackedArrays.readFloats(in));
    }
    return values;
  }

  private static void writeLayers(DataOutputStream out, List<float[]> values) throws IOException {
    out.writeInt(values.size());
    for (float[] layer : values) {
      PackedArrays.write(out, layer);
    }
  }

  private String key(Assembly assembly, Plan.Texels texels) {
    Fingerprint print = new Fingerprint().add(builds.of(List.of()));
    print.add(texels.size()).add(texels.budget()).add(texels.cap());
    Mesh mesh = assembly.mesh();
    for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
      Vec3 at = mesh.position(vertex);
      print.add(at.x()).add(at.y()).add(at.z());
    }
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      for (int corner = 0; corner < 3; corner++) {
        print.add(mesh.vertex(triangle, corner));
      }
      Detail detail = assembly.details().get(triangle);
      print.add(mesh.part(triangle)).add(detail.weathered() ? detail.scale() : -1);
      print.add(detail.size());
    }
    return print.hex();
  }

  private String key(Bound<Solver<Record>> solver, Plan plan) {
    String parameters = solver.parameters().toString();
    Site site = plan.site();
    Fingerprint print = new Fingerprint().add(surfaceKey).add(plan.effort());
    print.add(builds.of(List.of(solver.contribution().bundle())));
    print.add(solver.contribution().id()).add(parameters);
    print.add(site.north()).add(site.particles()).add(site.terrain() + " " + site.pollution());
    for (Quantity quantity : Quantity.values()) {
      for (float value : site.weather().hours(quantity)) {
        print.add(value);
      }
    }
    try {
      for (Path file : plan.files()) {
        if (parameters.contains(file.toString())) {
          print.addFile(file);
        }
      }
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
    return print.hex();
  }
}
