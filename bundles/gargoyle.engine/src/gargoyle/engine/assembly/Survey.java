package gargoyle.engine.assembly;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.surface.Regions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the faces of picked objects from one assembly to the next, as they are slow to find. */
public final class Survey {

  private record Entry(Mesh mesh, double tolerance, BitSet hidden, Regions regions) {}

  private List<Entry> earlier = List.of();
  private List<Entry> used = new ArrayList<>();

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
    earlier = used;
    used = new ArrayList<>();
  }
}
