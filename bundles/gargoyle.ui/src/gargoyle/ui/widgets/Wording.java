package gargoyle.ui.widgets;

import gargoyle.climate.Climates;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.plan.Defaults;
import gargoyle.engine.plan.PropertyTable;
import gargoyle.model.Literals;
import gargoyle.model.Nodes;
import gargoyle.model.Values;
import gargoyle.model.scene.ChangeNode;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.MeshNode;
import gargoyle.model.scene.NamedNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.PickNode;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.model.scene.RepeatNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SeedsNode;
import gargoyle.model.scene.SiteNode;
import gargoyle.model.scene.StudyNode;
import gargoyle.model.scene.SweepNode;
import gargoyle.model.scene.WaypointNode;
import gargoyle.ui.document.Parts;
import gargoyle.ui.look.Icon;
import gargoyle.ui.properties.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** What the window calls an element, and its icon. */
public final class Wording {
  private final Catalogue catalogue;

  public Wording(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  /** The icon of a class of element. */
  public static Icon icon(EClass type) {
    String name = Nodes.tag(type).toUpperCase(Locale.ROOT);
    return Arrays.stream(Icon.values())
        .filter(icon -> icon.name().equals(name))
        .findFirst()
        .orElse(Icon.CHILD);
  }

  public Icon icon(Node node) {
    return Parts.standIn(node, catalogue).isPresent() ? Icon.MISSING : icon(node.eClass());
  }

  /** What kind of thing it is, such as "Box" or "Limestone". */
  public String kind(Node node) {
    if (node instanceof ContributedNode contributed) {
      return catalogue.find(contributed).map(Contribution::name).orElse(Nodes.name(node));
    }
    return node instanceof MeshNode ? "Model" : Field.words(Nodes.tag(node));
  }

  /** Its kind and, if it has one of its own, its name. */
  public String heading(Node node) {
    boolean named =
        node instanceof NamedNode own
            && own.getName() != null
            && !(node instanceof ContributedNode contributed
                && own.getName().equals(contributed.getType()));
    return named ? kind(node) + " “" + Nodes.name(node) + "”" : kind(node);
  }

  /** A few words to follow its name in a tree. */
  public String detail(Node node) {
    if (node instanceof ContributedNode contributed) {
      if (Parts.standIn(node, catalogue).isPresent()) {
        return "needs " + Objects.requireNonNullElse(contributed.getBundle(), "a bundle");
      }
      return Nodes.name(node).equals(contributed.getType()) ? "" : contributed.getType();
    }
    List<String> words = new ArrayList<>();
    if (node instanceof Scene scene) {
      words.add(Literals.format(scene.getYears()) + (scene.getYears() == 1 ? " year" : " years"));
      if (scene.getFrames() > 1) {
        words.add(scene.getFrames() + " frames");
      }
    } else if (node instanceof SiteNode site) {
      words.add(
          site.getWeather() == null
              ? Objects.requireNonNullElse(site.getClimate(), Climates.DEFAULT_ID)
              : site.getWeather().replaceFirst(".*[/\\\\]", ""));
    } else if (node instanceof RepeatNode repeat) {
      words.add("×" + repeat.getCount());
    } else if (node instanceof WaypointNode waypoint) {
      words.add("frame " + waypoint.getFrame());
    } else if (node instanceof PickNode pick) {
      words.add(pick.getExtent().getLiteral());
    } else if (node instanceof StudyNode || node instanceof ChangeNode) {
      return ofStudy(node);
    }
    Map<String, String> values = node instanceof GenericNode ? Map.of() : Values.written(node);
    Optional.ofNullable(values.get("material")).ifPresent(words::add);
    Stream.of("context", "hidden")
        .filter(flag -> "true".equals(values.get(flag)))
        .forEach(words::add);
    Optional.ofNullable(values.get("coating")).ifPresent(words::add);
    for (String upkeep : List.of("clean", "recoat")) {
      Optional.ofNullable(values.get(upkeep + "-every"))
          .filter(years -> !years.equals("0"))
          .ifPresent(years -> words.add(upkeep + " every " + years));
    }
    return String.join(", ", words);
  }

  private static String ofStudy(Node node) {
    Map<String, String> values = Values.written(node);
    Function<String, String> text = name -> values.getOrDefault(name, "?");
    if (node instanceof ChangeNode) {
      return text.apply("parameter") + " = " + text.apply("value");
    }
    if (node instanceof SweepNode) {
      return values.getOrDefault("values", text.apply("from") + " to " + text.apply("to"));
    }
    return node instanceof SeedsNode
        ? "×" + text.apply("count")
        : values.getOrDefault("layer", values.getOrDefault("metric", ""));
  }

  /** What it is for. */
  public String description(Node node) {
    Optional<Contribution> contribution =
        node instanceof ContributedNode contributed
            ? catalogue.find(contributed)
            : Optional.empty();
    return contribution
        .map(each -> each.description() + cited(node) + "\nFrom the bundle " + each.bundle() + ".")
        .orElse(Objects.requireNonNullElse(EcoreUtil.getDocumentation(node.eClass()), ""))
        .strip();
  }

  private String cited(Node node) {
    return node instanceof PropertiesNode group
        ? sources(group).entrySet().stream()
            .map(each -> "\nSource of " + String.join(", ", each.getValue()) + ": " + each.getKey())
            .collect(Collectors.joining())
        : "";
  }

  /**
   * The sources of the values in force in a material's group, each with the names of those values.
   */
  public Map<String, List<String>> sources(PropertiesNode group) {
    Map<String, List<String>> sources = new LinkedHashMap<>();
    if (group.eContainer() instanceof MaterialNode material
        && Parts.standIn(group, catalogue).isEmpty()) {
      try {
        for (PropertyTable.Figure figure :
            Defaults.figures(
                material, catalogue.find(group).orElseThrow(), catalogue, Path.of(""))) {
          String source =
              figure.source().equals(PropertyTable.FROM_SCENE)
                  ? "Your own. Say where it comes from under Source."
                  : figure.source();
          sources
              .computeIfAbsent(source, added -> new ArrayList<>())
              .add(figure.parameter().name());
        }
      } catch (ContributionFailure broken) {
        // The sketch reports a bundle whose stock values are faulty.
        sources.clear();
      }
    }
    return sources;
  }

  /** Why it cannot be edited, if it cannot. */
  public Optional<String> missing(Node node) {
    return Parts.standIn(node, catalogue)
        .map(
            standIn -> {
              Optional<String> installed = catalogue.find(standIn).map(Contribution::bundle);
              String cause =
                  installed
                      .map(
                          bundle ->
                              "The installed bundle " + bundle + " is too old for it, or broken.")
                      .or(
                          () ->
                              Optional.ofNullable(standIn.getBundle())
                                  .map(
                                      bundle ->
                                          "It needs the bundle "
                                              + bundle
                                              + ", which is not installed."))
                      .orElse("No installed bundle has the type “" + standIn.getType() + "”.");
              return "This is read-only, and is saved as it is. " + cause;
            });
  }
}
