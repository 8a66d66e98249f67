package gargoyle.api.solver;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.material.Displacement;
import gargoyle.api.weather.Site;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Provided;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.util.List;

/** What stays fixed while a solver runs. */
@Provided
public interface Run {

  Surface surface();

  Site site();

  /** The scene's seed mixed with the solver's id, so that two solvers draw different numbers. */
  long seed();

  /**
   * The share of its full sampling work that a solver should spend, from 0.01 to 1. Less may make a
   * result noisier, and must not shift its mean. A solver that samples nothing ignores it.
   */
  default double effort() {
    return 1;
  }

  /** The run's threads. Their loops stop when the user cancels. */
  Workers workers();

  /** A texel's material, as an index into {@link #properties}. */
  int material(int texel);

  /**
   * A group of physical properties for each material of the scene.
   *
   * @param group a record that some bundle contributes to {@code gargoyle.api.materials}
   */
  <G extends Record> List<G> properties(Class<G> group);

  /** The same for a material that a parameter {@link gargoyle.api.Parameter#refers refers} to. */
  <G extends Record> G properties(Class<G> group, String material);

  /** The triangles of an object that a parameter refers to, where the scene puts them. */
  Mesh object(String name);

  /**
   * The relief of the scene's materials, such as joints and cracks, which pictures show too. What
   * weathering adds to it is in the layer {@link gargoyle.api.layer.CommonLayers#HEIGHT}.
   *
   * <p>To sample it about a texel, give each thread a {@link
   * gargoyle.geometry.surface.SurfacePoint}, {@code locate} the texel, and set the {@code
   * footprint} to the texel's edge.
   */
  default Displacement displacement() {
    return Displacement.NONE;
  }

  /** Tells the user what the solver took for granted. It is shown with the results. */
  void assume(String assumption);

  /** Tells the user why the results may not be what they expect. */
  void warn(String warning);

  /**
   * Qualifies every verdict of a layer, as when the climate lies outside its model's range. It is
   * also a warning.
   */
  default void flag(LayerKey key, String note) {
    warn(note);
  }

  /** Qualifies its verdicts on one {@link #material}, as when a factor is only indicative. */
  default void flag(LayerKey key, int material, String note) {
    assume(note);
  }
}
