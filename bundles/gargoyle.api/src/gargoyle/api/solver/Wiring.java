package gargoyle.api.solver;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.LayerKey;
import java.util.ArrayList;
import java.util.List;

/** How a solver uses layers. Start from {@link #NONE}; each method returns an extended copy. */
public final class Wiring {

  public static final Wiring NONE = new Wiring(List.of());

  /** A way to use a layer. */
  public enum Use {
    /** Read after its writers have run. The run is refused if nothing writes it. */
    REQUIRED,
    /** Read after its writers have run, if it has any. */
    OPTIONAL,
    /** Read as it stood at the end of the previous step, if it has a writer. Breaks cycles. */
    PREVIOUS,
    /** Written by this solver alone. */
    WRITTEN,
    /** The sum over its writers, each of which sees only its own share. */
    SUMMED
  }

  /** One layer, and how it is used. */
  public record Wire(LayerKey key, Use use) {}

  private final List<Wire> wires;

  private Wiring(List<Wire> wires) {
    this.wires = List.copyOf(wires);
  }

  public Wiring reads(LayerKey... keys) {
    return with(Use.REQUIRED, keys);
  }

  /** Requires the hours of {@link Step#climate}, which come with the layer of surface humidity. */
  public Wiring readsClimate() {
    return reads(CommonLayers.SURFACE_HUMIDITY);
  }

  public Wiring readsIfPresent(LayerKey... keys) {
    return with(Use.OPTIONAL, keys);
  }

  public Wiring readsPrevious(LayerKey... keys) {
    return with(Use.PREVIOUS, keys);
  }

  public Wiring writes(LayerKey... keys) {
    return with(Use.WRITTEN, keys);
  }

  public Wiring addsTo(LayerKey... keys) {
    return with(Use.SUMMED, keys);
  }

  public List<Wire> wires() {
    return wires;
  }

  private Wiring with(Use use, LayerKey... keys) {
    List<Wire> more = new ArrayList<>(wires);
    for (LayerKey key : keys) {
      more.add(new Wire(key, use));
    }
    return new Wiring(more);
  }
}
