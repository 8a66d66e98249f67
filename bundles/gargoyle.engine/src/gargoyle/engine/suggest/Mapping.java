package gargoyle.engine.suggest;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.suggest.Suggester.Suggestion;
import gargoyle.geometry.Mesh;
import gargoyle.io.ifc.IfcModel;
import gargoyle.io.ifc.IfcModel.Facts;
import gargoyle.io.ifc.IfcModel.Setting;
import gargoyle.model.Guesses;
import gargoyle.model.Nodes;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.ZoneNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The groups of like elements in an IFC model, each with the material that it suggests. */
public final class Mapping {

  /**
   * Surfaces of one class that suggest the same material and coating.
   *
   * @param zone a name for them, which no other row has
   * @param sources indices into the mesh's materials
   * @param pattern selects just those
   * @param area in m², indoors and out
   * @param context whether they are terrain or surroundings, which only give shelter
   * @param evidence to follow "from"
   * @param coating the id of one, or empty
   */
  public record Row(
      String zone,
      String ifcClass,
      List<Integer> sources,
      String pattern,
      int elements,
      double area,
      boolean context,
      String material,
      String evidence,
      String coating) {

    /**
     * Makes a zone that selects the row's surfaces and changes nothing. It is not added.
     *
     * @param object the name of the model in the scene
     */
    public ZoneNode selection(Scene scene, String object) {
      Set<String> taken = scene.getZones().stream().map(Nodes::name).collect(Collectors.toSet());
      ZoneNode node = SceneFactory.eINSTANCE.createZoneNode();
      node.setName(free(zone, taken));
      node.setParts(object.replaceAll("[*|]", "?"));
      node.setSourceMaterial(pattern);
      return node;
    }

    /** As {@link #selection}, with the row's material marked as a guess. The scene gets that. */
    public ZoneNode zoneFor(Scene scene, String object) {
      ZoneNode node = selection(scene, object);
      node.setMaterial(Nodes.material(scene, material, ""));
      if (context) {
        node.setContext(true);
      } else {
        Guesses.mark(node, evidence);
      }
      if (!coating.isEmpty()) {
        node.setCoating(Nodes.material(scene, coating, ""));
      }
      return node;
    }
  }

  /** Surfaces whose names are not understood stay apart, since they may be of any materials. */
  private record Group(
      Setting setting, String ifcClass, String material, String coating, String unknown) {}

  private static final int MOST_REASONS = 3;

  private final Mesh mesh;
  private final IfcModel model;
  private final double[] areas;
  private final List<Suggestion> suggestions = new ArrayList<>();
  private final List<Set<Integer>> parts = new ArrayList<>();
  private final Map<Group, List<Integer>> groups = new LinkedHashMap<>();

  /** For the first fields of each source material's name, the groups that have such a one. */
  private final Map<String, Set<Group>> below = new HashMap<>();

  private Mapping(Mesh mesh, IfcModel model, Catalogue catalogue) {
    this.mesh = mesh;
    this.model = model;
    areas = new double[model.surfaces().size()];
    Suggester suggester = new Suggester(model, catalogue);
    for (int source = 0; source < areas.length; source++) {
      Facts facts = model.surfaces().get(source);
      Suggestion suggestion = suggester.suggest(facts);
      suggestions.add(suggestion);
      Group group =
          new Group(
              facts.setting(),
              facts.ifcClass(),
              suggestion.material(),
              suggestion.coating(),
              suggestion.isByClass() ? suggestion.evidence() : "");
      groups.computeIfAbsent(group, first -> new ArrayList<>()).add(source);
      for (String start : starts(source)) {
        below.computeIfAbsent(lower(start), first -> new HashSet<>()).add(group);
      }
      parts.add(new HashSet<>());
    }
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      areas[mesh.material(triangle)] += mesh.areaVector(triangle).length();
      parts.get(mesh.material(triangle)).add(mesh.part(triangle));
    }
  }

  /** The building's rows from the largest to the least, and then those of its context. */
  public static List<Row> of(Mesh mesh, IfcModel model, Catalogue catalogue) {
    return new Mapping(mesh, model, catalogue).rows();
  }

  private List<Row> rows() {
    List<Group> order = new ArrayList<>(groups.keySet());
    order.sort(Comparator.comparing(Group::setting).thenComparingDouble(group -> -area(group)));
    Set<String> taken = new HashSet<>();
    List<Row> rows = new ArrayList<>();
    for (Group group : order) {
      List<Integer> sources = groups.get(group);
      String name = free(name(group), taken);
      taken.add(name);
      rows.add(
          new Row(
              name,
              group.ifcClass(),
              List.copyOf(sources),
              pattern(sources),
              (int) sources.stream().flatMap(each -> parts.get(each).stream()).distinct().count(),
              area(group),
              group.setting() != Setting.BUILDING,
              group.material(),
              evidence(sources),
              group.coating()));
    }
    return List.copyOf(rows);
  }

  private double area(Group group) {
    return groups.get(group).stream().mapToDouble(source -> areas[source]).sum();
  }

  private String evidence(List<Integer> sources) {
    List<String> reasons =
        sources.stream().map(each -> suggestions.get(each).evidence()).distinct().toList();
    // Names of one kind follow each other: the surface style 'Oak' or 'Oak, oiled'.
    String kind = reasons.get(0).replaceFirst("'.*", "");
    return reasons.stream()
            .limit(MOST_REASONS)
            .collect(Collectors.joining(" or "))
            .replace("' or " + kind + "'", "' or '")
        + (reasons.size() > MOST_REASONS ? " and more" : "");
  }

  private String name(Group group) {
    if (group.setting() != Setting.BUILDING) {
      return lower(group.setting().name());
    }
    List<Integer> sources = groups.get(group);
    List<Group> opaque =
        below.get(lower(group.ifcClass())).stream()
            .filter(
                each -> each.setting() == Setting.BUILDING && !ZoneNames.isGlazing(each.material()))
            .toList();
    return ZoneNames.of(
        sources.stream().map(model.surfaces()::get).toList(),
        suggestions.get(sources.get(0)),
        area(group) / opaque.stream().mapToDouble(this::area).reduce(area(group), Math::max));
  }

  private static String free(String name, Set<String> taken) {
    String free = name;
    for (int n = 2; taken.contains(free); n++) {
      free = name + "-" + n;
    }
    return free;
  }

  /** As short as can be, but always with the second field, so that a new style is not taken in. */
  private String pattern(List<Integer> sources) {
    Set<String> alternatives = new LinkedHashSet<>();
    for (int source : sources) {
      List<String> starts = starts(source);
      alternatives.add(
          starts.subList(1, starts.size() - 1).stream()
              .filter(start -> below.get(lower(start)).size() == 1)
              .findFirst()
              .map(start -> start + IfcModel.SEPARATOR + "*")
              .orElse(starts.get(starts.size() - 1)));
    }
    return String.join("|", alternatives);
  }

  /** A source material's first field, its first two, and so on to its whole name. */
  private List<String> starts(int source) {
    List<String> fields = IfcModel.fields(mesh.materials().get(source).name());
    return IntStream.rangeClosed(1, fields.size())
        .mapToObj(count -> String.join(IfcModel.SEPARATOR, fields.subList(0, count)))
        .toList();
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
