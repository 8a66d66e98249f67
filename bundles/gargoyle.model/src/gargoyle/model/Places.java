package gargoyle.model;

import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Remembers where each element and value came from, such as "line 12" or "--years", without making
 * that a part of the model.
 */
public final class Places {

  /** Stands for the element as a whole, in place of an attribute's name. */
  public static final String ELEMENT = "";

  private static final class Memory extends AdapterImpl {
    private final Map<String, String> places = new HashMap<>();

    @Override
    public boolean isAdapterForType(Object type) {
      return type == Memory.class;
    }
  }

  private Places() {}

  public static void mark(Node node, String attribute, String place) {
    if (memory(node).isEmpty()) {
      node.eAdapters().add(new Memory());
    }
    memory(node).orElseThrow().places.put(attribute, place);
  }

  /** The place of an attribute, or else of the nearest element that has one, or else empty. */
  public static String of(Node node, String attribute) {
    return memory(node)
        .map(memory -> memory.places.getOrDefault(attribute, memory.places.get(ELEMENT)))
        .orElseGet(() -> node.eContainer() instanceof Node parent ? of(parent, ELEMENT) : "");
  }

  /**
   * A deep copy of a scene that remembers the same places. It refers to nothing outside itself.
   *
   * @param twins is given each element of the copy, and its original
   */
  public static Scene copy(Scene scene, BiConsumer<Node, Node> twins) {
    EcoreUtil.Copier copier = new EcoreUtil.Copier(true, false);
    Scene copy = (Scene) copier.copy(scene);
    copier.copyReferences();
    for (Node node : Nodes.within(scene)) {
      Node twin = (Node) copier.get(node);
      twins.accept(twin, node);
      memory(node).ifPresent(memory -> memory.places.forEach((key, at) -> mark(twin, key, at)));
    }
    return copy;
  }

  private static Optional<Memory> memory(Node node) {
    return Optional.ofNullable((Memory) EcoreUtil.getExistingAdapter(node, Memory.class));
  }
}
