package gargoyle.engine.catalogue;

import gargoyle.model.scene.ContributedNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.core.runtime.IExtensionRegistry;

/** Everything that the bundles of a registry contribute, in order of id. */
public final class Catalogue {

  /** A figure that a bundle gives for a stock material, with its citation. */
  public record StockValue(String text, String source) {}

  private static final String COATING = "coating";

  private record Attachment(String group, String material) {}

  private final Map<Kind, Map<String, Contribution>> contributions = new EnumMap<>(Kind.class);
  private final Map<Attachment, Map<String, StockValue>> stock = new HashMap<>();
  private final List<String> faults = new ArrayList<>();

  /** Reads a registry: the platform's, or one that {@code RegistryFactory} made. */
  public Catalogue(IExtensionRegistry registry) {
    for (Kind kind : Kind.values()) {
      contributions.put(kind, new TreeMap<>());
      elements(registry, kind.point(), kind.tag()).forEach(element -> add(kind, element));
    }
    elements(registry, Kind.PROPERTIES.point(), "values").forEach(this::attach);
    all(Kind.MATERIAL).stream().filter(each -> !each.like().isEmpty()).forEach(this::liken);
  }

  private Catalogue(Catalogue other) {
    other.contributions.forEach((kind, each) -> contributions.put(kind, new TreeMap<>(each)));
    stock.putAll(other.stock);
    faults.addAll(other.faults);
  }

  /** The same with an instance that no bundle contributes, in place of any of that id. */
  public Catalogue with(Kind kind, String id, Object instance) {
    Markup markup =
        new Markup(kind.tag(), "under test", Map.of("id", id, "description", id), List.of());
    Catalogue more = new Catalogue(this);
    more.contributions.get(kind).put(id, new Contribution(kind, markup, Optional.of(instance)));
    return more;
  }

  public List<Contribution> all(Kind kind) {
    return List.copyOf(contributions.get(kind).values());
  }

  public List<String> ids(Kind kind) {
    return List.copyOf(contributions.get(kind).keySet());
  }

  /**
   * The property groups whose classes load. Every material has every group, so a broken one would
   * otherwise stop the scenes that never read it.
   */
  public List<Contribution> groups() {
    return all(Kind.PROPERTIES).stream().filter(group -> group.defect().isEmpty()).toList();
  }

  /** The materials that something can be made of: all but the coatings. */
  public List<Contribution> baseMaterials() {
    return all(Kind.MATERIAL).stream().filter(each -> !each.isCoating()).toList();
  }

  /** Whether the material of an id is installed, and is a coating. */
  public boolean isCoating(String material) {
    return find(Kind.MATERIAL, material).filter(Contribution::isCoating).isPresent();
  }

  /** Whether a group can apply to a material. Only a coating has a coating's life. */
  public boolean applies(String group, String material) {
    return !group.equals(COATING) || isCoating(material);
  }

  public Optional<Contribution> find(Kind kind, String id) {
    return Optional.ofNullable(id).map(contributions.get(kind)::get);
  }

  /** What an element of a scene asks for, if it is installed. */
  public Optional<Contribution> find(ContributedNode node) {
    return find(Kind.of(node), node.getType());
  }

  /** The values of a property group for a stock material, by parameter. There may be none. */
  public Map<String, StockValue> stockValues(String group, String material) {
    return Collections.unmodifiableMap(
        stock.getOrDefault(new Attachment(group, material), Map.of()));
  }

  /** Sentences about markup that had to be ignored. */
  public List<String> faults() {
    return List.copyOf(faults);
  }

  /** The registry's own order depends on how the bundles happened to be installed. */
  private static List<Markup> elements(IExtensionRegistry registry, String point, String tag) {
    return Arrays.stream(registry.getConfigurationElementsFor(point))
        .filter(element -> element.getName().equals(tag))
        .map(Markup::of)
        .sorted(Comparator.comparing(Markup::bundle))
        .toList();
  }

  private void add(Kind kind, Markup element) {
    try {
      Contribution added = new Contribution(kind, element, Optional.empty());
      Contribution first = contributions.get(kind).putIfAbsent(added.id(), added);
      if (first != null) {
        ignore(element, first.bundle() + " already has the id \"" + first.id() + "\"");
      }
    } catch (IllegalArgumentException malformed) {
      ignore(element, malformed.getMessage());
    }
  }

  private void attach(Markup values) {
    Attachment to = new Attachment(values.text("properties"), values.text("material"));
    Map<String, StockValue> figures = stock.computeIfAbsent(to, added -> new LinkedHashMap<>());
    for (Markup value : values.children("value")) {
      String name = value.text("name");
      StockValue figure = new StockValue(value.text("value"), values.text("source"));
      if (figures.putIfAbsent(name, figure) != null) {
        ignore(value, "\"" + to.material() + "\" already has its \"" + name + "\"");
      }
    }
  }

  /** Fills in what a material does not state from the one that it is like. */
  private void liken(Contribution material) {
    if (find(Kind.MATERIAL, material.like()).filter(kin -> kin.like().isEmpty()).isEmpty()) {
      faults.add(
          "The like of \"%s\" in the bundle %s is ignored, since \"%s\" is not installed or is itself like another."
              .formatted(material.id(), material.bundle(), material.like()));
      return;
    }
    for (String group : ids(Kind.PROPERTIES)) {
      stockValues(group, material.like())
          .forEach(
              (name, value) ->
                  stock
                      .computeIfAbsent(
                          new Attachment(group, material.id()), added -> new LinkedHashMap<>())
                      .putIfAbsent(
                          name,
                          new StockValue(
                              value.text(),
                              "Taken to be as " + material.like() + ": " + value.source())));
    }
  }

  private void ignore(Markup element, String reason) {
    faults.add(
        "One <%s> of the bundle %s is ignored, since %s."
            .formatted(element.tag(), element.bundle(), reason));
  }
}
