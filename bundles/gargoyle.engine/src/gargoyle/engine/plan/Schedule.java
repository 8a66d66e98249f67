package gargoyle.engine.plan;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import java.util.List;

/**
 * Solvers in the order in which they run.
 *
 * @param layers all that they write, in that order
 */
public record Schedule(List<Entry> entries, List<LayerKey> layers) {

  /** A solver and its use of layers. */
  public record Entry(Bound<Solver<Record>> solver, Wiring wiring) {

    /** The layers that it uses in any of these ways, each once. */
    public List<LayerKey> keys(Wiring.Use... uses) {
      List<Wiring.Use> wanted = List.of(uses);
      return wiring.wires().stream()
          .filter(wire -> wanted.contains(wire.use()))
          .map(Wiring.Wire::key)
          .distinct()
          .toList();
    }

    /** The layers that it writes alone or adds to. */
    public List<LayerKey> outputs() {
      return keys(Wiring.Use.WRITTEN, Wiring.Use.SUMMED);
    }
  }

  public List<String> layerIds() {
    return layers.stream().map(LayerKey::id).toList();
  }
}
