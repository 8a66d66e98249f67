package gargoyle.engine.reuse;

import gargoyle.api.layer.Layer;
import gargoyle.api.solver.Solver;
import gargoyle.engine.assembly.Assembly;
import gargoyle.engine.limits.Allowance;
import gargoyle.engine.plan.Bound;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.progress.Reused;
import gargoyle.engine.store.RawLayers;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.io.Cache;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * What runs on one geometry and site have in common, kept in a cache: imported models, the surface,
 * and the layers of {@link Solver#isSteady steady} solvers. The last surface also stays in memory.
 * One run at a time may use an instance.
 */
public final class Groundwork {

  /** The layers of one steady solver, in the order of its wiring. */
  public interface Slot {
    Optional<List<float[]>> read();

    void write(Collection<? extends Layer> layers);
  }

  private final Cache cache;
  private final Builds builds = new Builds();
  private String surfaceKey = "";
  private Surface surface;
  private int laidOut;
  private int solved;

  public Groundwork(Cache cache) {
    this.cache = cache;
  }

  public Builds builds() {
    return builds;
  }

  public Imports imports() {
    return new Imports(cache, builds);
  }

  /** How many surfaces had to be laid out. */
  public int laidOut() {
    return laidOut;
  }

  /** How often a steady solver had to be run. */
  public int solved() {
    return solved;
  }

  /** As {@link Assembly#surface}. A new one reaches the cache by {@link #keepSurface}. */
  public Surface surface(
      Assembly assembly,
      Plan.Texels texels,
      Allowance allowance,
      Workers workers,
      Listener listener) {
    if (!cache.isOn()) {
      return assembly.surface(texels, allowance, workers);
    }
    String key = Keys.surface(builds, assembly, texels);
    if (surface == null || !key.equals(surfaceKey) || surface.texels() > allowance.texels()) {
      // The last one is let go first, to make room.
      surface = null;
      surface =
          cache
              .read(
                  key + ".surface",
                  in ->
                      in.readInt() > allowance.texels()
                          ? Optional.<Surface>empty()
                          : Optional.of(Surface.read(in, assembly.mesh())))
              .orElse(null);
    }
    if (surface == null) {
      surface = assembly.surface(texels, allowance, workers);
      laidOut++;
    } else {
      surface = surface.on(assembly.mesh());
      listener.reused(new Reused(Reused.Kind.SURFACE, ""));
    }
    surfaceKey = key;
    return surface;
  }

  /** Writes the stored form of the last {@link #surface} to a file, if the cache holds it. */
  public boolean copySurface(Path file) {
    return surface != null
        && cache
            .read(
                surfaceKey + ".surface",
                in -> {
                  in.readInt();
                  return Optional.of(Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING));
                })
            .isPresent();
  }

  /** Takes that stored form from a file, so that a surface is packed only once. */
  public void keepSurface(Path file) {
    if (surface != null) {
      cache.write(
          surfaceKey + ".surface",
          out -> {
            out.writeInt(surface.texels());
            Files.copy(file, out);
          });
    }
  }

  /** Where a solver's layers on the last {@link #surface} are kept, if they can be. */
  public Optional<Slot> slot(Bound<Solver<Record>> solver, Plan plan, Listener listener) {
    if (surface == null || !solver.call(Solver::isSteady)) {
      return Optional.empty();
    }
    String name = Keys.layers(builds, surfaceKey, surface.mesh(), solver, plan) + ".layers";
    int texels = surface.texels();
    return Optional.of(
        new Slot() {
          @Override
          public Optional<List<float[]>> read() {
            Optional<List<float[]>> found = cache.read(name, in -> readLayers(in, texels));
            if (found.isPresent()) {
              listener.reused(new Reused(Reused.Kind.SOLVER, solver.contribution().id()));
            }
            return found;
          }

          @Override
          public void write(Collection<? extends Layer> layers) {
            solved++;
            cache.write(
                name,
                out -> {
                  out.writeInt(layers.size());
                  for (Layer layer : layers) {
                    RawLayers.write(layer, out);
                  }
                });
          }
        });
  }

  private static Optional<List<float[]>> readLayers(DataInputStream in, int texels)
      throws IOException {
    List<float[]> values = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      values.add(RawLayers.read(in, texels));
    }
    return Optional.of(values);
  }
}
