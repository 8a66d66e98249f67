package gargoyle.io.mesh;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the elements of a COLLADA file by id. Exporters give one id to things of different kinds.
 */
final class ColladaLinks {
  private final Map<List<String>, Markup> byTagAndId = new HashMap<>();

  ColladaLinks(Markup root) {
    for (Markup element : root.all()) {
      if (!element.attribute("id").isEmpty()) {
        byTagAndId.putIfAbsent(List.of(element.tag(), element.attribute("id")), element);
      }
    }
  }

  /** The element that a URL such as {@code #wall} names. One in another file is never found. */
  Optional<Markup> find(String tag, String url) {
    String id = url.startsWith("#") ? url.substring(1) : url;
    return Optional.ofNullable(byTagAndId.get(List.of(tag, id)))
        .or(() -> Optional.ofNullable(byTagAndId.get(List.of(tag, References.unescaped(id)))));
  }

  /** What a person calls an element. */
  static String name(Markup element) {
    return element.attribute(element.attribute("name").isEmpty() ? "id" : "name");
  }
}
