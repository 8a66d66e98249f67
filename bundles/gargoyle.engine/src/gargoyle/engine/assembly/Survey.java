package gargoyle.engine.assembly;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Fronts;
import gargoyle.geometry.surface.Regions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Keeps the faces of picked objects, and the fronts of models, from one assembly to the next, as
 * they are slow to find.
 */
public final class Survey {

  private record Entry(Mesh mesh, double tolerance, BitSet hidden, Regions regions) {}

  private List<Entry> earlier = List.of();
  private List<Entry> used = new ArrayList<>();

  private Map<Mesh, BitSet> earlierFronts = Map.of();
  private Map<Mesh, BitSet> usedFronts = new IdentityHashMap<>();

  /** The triangles of a model whose back is their outside. */
  BitSet reversed(Mesh source, Workers workers) {
    return usedFronts.computeIfAbsent(
        source,
        mesh ->
            earlierFronts.containsKey(mesh)
                ? earlierFronts.get(mesh)
                : Fronts.reversed(mesh, workers));
  }

  /** For a mesh in the scene's frame. */
  Regions regions(Mesh mesh, double tolerance, BitSet hidden) {
    Entry entry =
        Stream.concat(used.stream(), earlier.stream())
            .filter(each -> each.tolerance() == tolerance && each.hidden().equals(hidden))
            .filter(each -> each.mesh().isSameAs(mesh))
            .findFirst()
            .orElseGet(
                () ->
                    new Entry(mesh, tolerance, hidden, new Regions(mesh, tolerance, hidden::get)));
    used.add(entry);
    return entry.regions();
  }

  /** Lets go of all that has not been asked for since the last call. */
  void sweep() {
    earlierFronts = usedFronts;
    usedFronts = new IdentityHashMap<>();
    earlier = used;
    used = new ArrayList<>();
  }
}
