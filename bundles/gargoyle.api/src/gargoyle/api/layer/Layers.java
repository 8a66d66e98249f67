package gargoyle.api.layer;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;

/** The layers of a surface at one time. */
public record Layers(List<Layer> all) {

  public static final Layers NONE = new Layers(List.of());

  public Layers {
    all = List.copyOf(all);
  }

  public Optional<Layer> find(String id) {
    return all.stream().filter(layer -> layer.key().id().equals(id)).findFirst();
  }

  public Optional<Layer> find(LayerKey key) {
    return find(key.id());
  }

  /** A layer that is known to be there. */
  public Layer get(LayerKey key) {
    return find(key)
        .orElseThrow(
            () ->
                new NoSuchElementException(
                    "No layer " + key + " is among " + all.stream().map(Layer::key).toList()));
  }
}
