package gargoyle.api.render;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import java.util.List;

/**
 * Turns layers into a look on top of any material. It applies whenever all of its layers exist, in
 * the order that its contribution declares.
 *
 * @param <P> a public record whose components carry {@link gargoyle.api.Parameter}
 */
public interface Appearance<P extends Record> {

  /** The layers that it needs. */
  List<LayerKey> layers(P parameters);

  Look look(P parameters, Layers layers);
}
