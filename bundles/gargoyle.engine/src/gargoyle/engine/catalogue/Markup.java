package gargoyle.engine.catalogue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.IConfigurationElement;

/** An element of a {@code plugin.xml}, apart from the registry that it came from. */
record Markup(String tag, String bundle, Map<String, String> attributes, List<Markup> children) {

  static Markup of(IConfigurationElement element) {
    Map<String, String> attributes = new HashMap<>();
    for (String name : element.getAttributeNames()) {
      attributes.put(name, element.getAttribute(name).strip().replaceAll("\\s+", " "));
    }
    return new Markup(
        element.getName(),
        element.getContributor().getName(),
        Map.copyOf(attributes),
        Arrays.stream(element.getChildren()).map(Markup::of).toList());
  }

  /** An attribute on one line, or empty. */
  String text(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  List<Markup> children(String ofTag) {
    return children.stream().filter(child -> child.tag().equals(ofTag)).toList();
  }
}
