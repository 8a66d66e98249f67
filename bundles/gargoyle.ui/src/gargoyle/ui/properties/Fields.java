package gargoyle.ui.properties;

import gargoyle.api.Colour;
import gargoyle.api.Reference;
import gargoyle.api.layer.LayerKey;
import gargoyle.climate.Climate;
import gargoyle.climate.Climates;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.engine.catalogue.Kind;
import gargoyle.engine.plan.References;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Vec3;
import gargoyle.model.Interval;
import gargoyle.model.Literals;
import gargoyle.model.Net;
import gargoyle.model.Nodes;
import gargoyle.model.Profile;
import gargoyle.model.Spelling;
import gargoyle.model.Values;
import gargoyle.model.scene.ChangeNode;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.model.scene.RendererNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.ScenePackage;
import gargoyle.model.scene.SiteNode;
import gargoyle.model.scene.StudyNode;
import gargoyle.model.scene.ValueNode;
import gargoyle.ui.document.Parts;
import gargoyle.ui.properties.Field.Choice;
import gargoyle.ui.properties.Field.Form;
import gargoyle.ui.widgets.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Derives an element's fields from the Ecore model and from its bundle's parameter record. */
public final class Fields {
  /** A stock material, as a choice. No name begins so, since names are stripped. */
  public static final String STOCK = " stock:";

  private static final Set<String> POINTS =
      Set.of("position", "eye", "target", "box-min", "box-max");
  private static final int MOST_SUGGESTIONS = 200;

  private final Catalogue catalogue;
  private final Optional<Mesh> mesh;
  private final List<LayerKey> layers;

  /** For one installation, with no suggestions. */
  public Fields(Catalogue catalogue) {
    this(catalogue, Optional.empty(), List.of());
  }

  /**
   * For one scene.
   *
   * @param mesh whose names are suggested for a zone's patterns
   * @param layers are suggested for any text parameter that is called "layer"
   */
  Fields(Catalogue catalogue, Optional<Mesh> mesh, List<LayerKey> layers) {
    this.catalogue = catalogue;
    this.mesh = mesh;
    this.layers = layers;
  }

  /** An element's fields. Of one whose bundle is missing, only the switch can be changed. */
  public List<Field> of(Node node) {
    boolean standIn = Parts.standIn(node, catalogue).isPresent();
    List<Field> fields = new ArrayList<>();
    for (EStructuralFeature feature : features(node)) {
      String name = Spelling.kebab(feature.getName());
      fields.add(refined(node, modelled(feature, standIn && !name.equals("enabled"))));
    }
    if (node instanceof GenericNode generic) {
      Map<String, List<String>> sources =
          node instanceof PropertiesNode group ? new Wording(catalogue).sources(group) : Map.of();
      Parts.declaration(generic, catalogue).stream()
          .flatMap(declaration -> declaration.values().stream())
          .map(parameter -> declared(generic, parameter, sources))
          .map(
              field ->
                  field.name().equals("layer") && field.form() == Form.TEXT
                      ? suggesting(field, layers.stream().map(LayerKey::id))
                      : field)
          .forEach(fields::add);
      for (ValueNode value : generic.getValues()) {
        if (fields.stream().noneMatch(field -> field.name().equals(value.getName()))) {
          fields.add(undeclared(value.getName(), standIn));
        }
      }
    }
    return fields;
  }

  /** What is particular to a shape comes before what all objects have. */
  private List<EStructuralFeature> features(Node node) {
    List<String> names = Values.names(node);
    boolean isPart = node instanceof PropertiesNode || node instanceof RendererNode;
    return node.eClass().getEAllStructuralFeatures().stream()
        .filter(feature -> names.contains(Spelling.kebab(feature.getName())))
        .filter(feature -> !feature.getName().equals("bundle"))
        .filter(
            feature -> !feature.getName().equals("version") || isOutdated((ContributedNode) node))
        .filter(
            feature ->
                !isPart
                    || feature.getEContainingClass() != ScenePackage.Literals.NAMED_NODE
                    || node instanceof PropertiesNode && feature.getName().equals("enabled"))
        .filter(
            feature ->
                feature != ScenePackage.Literals.CONTRIBUTED_NODE__TYPE
                    || node instanceof MaterialNode
                    || node instanceof RendererNode)
        .sorted(
            Comparator.comparing(
                feature -> feature.getEContainingClass() == ScenePackage.Literals.OBJECT_NODE))
        .toList();
  }

  /** Its version then shows, since resetting that is how the user accepts the newer bundle. */
  private boolean isOutdated(ContributedNode node) {
    return node.getVersion() != null
        && catalogue
            .find(node)
            .filter(installed -> installed.version() > node.getVersion())
            .isPresent();
  }

  private static Field modelled(EStructuralFeature feature, boolean readOnly) {
    String name = Spelling.kebab(feature.getName());
    Class<?> type = feature.getEType().getInstanceClass();
    Optional<Interval> interval =
        feature instanceof EAttribute attribute ? Interval.of(attribute) : Optional.empty();
    Form form = form(type);
    return new Field(
        name,
        form == Form.VECTOR && POINTS.contains(name) ? Form.POINT : form,
        Objects.requireNonNullElse(EcoreUtil.getAnnotation(feature, "measure", "unit"), ""),
        interval.map(Interval::inWords).orElse(""),
        Objects.requireNonNullElse(EcoreUtil.getDocumentation(feature), ""),
        Optional.ofNullable(feature.getDefaultValue()).map(Literals::format),
        choices(type, feature.getDefaultValue() == null),
        readOnly);
  }

  /** What the Ecore model cannot say: choices and defaults that depend on the installation. */
  private Field refined(Node node, Field field) {
    if (node instanceof SiteNode site) {
      return ofSite(site, field);
    }
    if ((node instanceof StudyNode || node instanceof ChangeNode) && field.form() == Form.TEXT) {
      return suggesting(field, StudyNames.of(node, field.name(), catalogue, layers));
    }
    return switch (field.name()) {
      case "material" -> field.with(Form.CHOICE, materials(node, false), Optional.empty());
      case "coating" -> field.with(Form.CHOICE, materials(node, true), Optional.empty());
      case "type" -> field.with(Form.CHOICE, types((ContributedNode) node), Optional.empty());
      case "file" -> field.with(Form.FILE, List.of(), Optional.empty());
      case "parts" -> suggesting(field, mesh.stream().flatMap(each -> each.parts().stream()));
      case "source-material" ->
          suggesting(
              field,
              mesh.stream().flatMap(each -> each.materials().stream()).map(SourceMaterial::name));
      default -> field;
    };
  }

  private static Field suggesting(Field field, Stream<String> names) {
    List<Choice> suggestions =
        names
            .filter(name -> !name.isBlank())
            .distinct()
            .limit(MOST_SUGGESTIONS)
            .map(Choice::plain)
            .toList();
    return field.with(Form.TEXT, suggestions, field.byDefault());
  }

  private static Field ofSite(SiteNode site, Field field) {
    Optional<Climate> climate =
        Climates.find(Objects.requireNonNullElse(site.getClimate(), Climates.DEFAULT_ID))
            .filter(each -> site.getWeather() == null);
    Function<Function<Climate, Double>, Field> figure =
        read -> field.with(Form.NUMBER, List.of(), climate.map(read).map(Literals::format));
    return switch (field.name()) {
      case "climate" ->
          field.with(
              Form.CHOICE,
              climates(site),
              Optional.of(Climates.DEFAULT_ID).filter(id -> site.getWeather() == null));
      case "weather" -> field.with(Form.FILE, List.of(), Optional.empty());
      case "annual-rain" ->
          site.getMonthlyRain() == null ? figure.apply(Climate::annualRain) : field;
      case "wind-from" -> figure.apply(Climate::windFrom);
      case "wind-speed" -> figure.apply(Climate::windSpeed);
      case "latitude" -> figure.apply(Climate::latitude);
      default -> field;
    };
  }

  private static List<Choice> climates(SiteNode site) {
    List<Choice> choices = new ArrayList<>();
    if (site.getWeather() != null) {
      choices.add(new Choice("", "(none)"));
    }
    Climates.all().forEach(each -> choices.add(new Choice(each.id(), each.name())));
    return choices;
  }

  private List<Choice> materials(Node user, boolean coatings) {
    List<MaterialNode> all = ((Scene) EcoreUtil.getRootContainer(user)).getMaterials();
    List<String> own = all.stream().map(Nodes::name).toList();
    List<Choice> choices = new ArrayList<>(List.of(new Choice("", "(not set)")));
    // One whose bundle is missing could be either.
    all.stream()
        .filter(each -> catalogue.find(each).map(type -> type.isCoating() == coatings).orElse(true))
        .forEach(each -> choices.add(Choice.plain(Nodes.name(each))));
    for (Contribution stock : catalogue.all(Kind.MATERIAL)) {
      if (!own.contains(stock.id()) && stock.isCoating() == coatings) {
        choices.add(new Choice(STOCK + stock.id(), stock.name() + " (stock)"));
      }
    }
    return choices;
  }

  private List<Choice> types(ContributedNode node) {
    boolean coating = node instanceof MaterialNode && catalogue.isCoating(node.getType());
    return catalogue.all(Kind.of(node)).stream()
        .filter(each -> catalogue.find(node).isEmpty() || each.isCoating() == coating)
        .map(each -> new Choice(each.id(), each.name()))
        .toList();
  }

  private Field declared(
      GenericNode node, DeclaredParameter parameter, Map<String, List<String>> sources) {
    Optional<Catalogue.StockValue> stock =
        node instanceof PropertiesNode group && node.eContainer() instanceof MaterialNode material
            ? Optional.ofNullable(
                catalogue.stockValues(group.getType(), material.getType()).get(parameter.name()))
            : Optional.empty();
    boolean statedOnly =
        node instanceof PropertiesNode
            && node.eContainer() instanceof MaterialNode owner
            && catalogue.isCoating(owner.getType());
    Optional<String> usual =
        stock
            .map(Catalogue.StockValue::text)
            .or(() -> parameter.byDefault().filter(text -> !statedOnly));
    String source =
        node instanceof PropertiesNode
            ? sources.entrySet().stream()
                .filter(each -> each.getValue().contains(parameter.name()))
                .map(each -> " Source: " + each.getKey())
                .findAny()
                .orElse(statedOnly ? " Unset, the material below keeps its own." : "")
            : "";
    String unit = parameter.annotation().unit();
    Form form = form(parameter.type());
    Reference kind = parameter.annotation().refers();
    List<Choice> choices = choices(parameter.type(), usual.isEmpty());
    if (kind != Reference.NONE && EcoreUtil.getRootContainer(node) instanceof Scene scene) {
      choices = References.choices(scene, catalogue, kind).stream().map(Choice::plain).toList();
    }
    return new Field(
        parameter.name(),
        form == Form.VECTOR && parameter.annotation().place()
            ? Form.POINT
            : form == Form.FLAG && usual.isEmpty() ? Form.CHOICE : form,
        unit,
        parameter.interval().inWords(),
        parameter.annotation().help() + source,
        usual,
        choices,
        false);
  }

  private static Field undeclared(String name, boolean standIn) {
    String help =
        standIn
            ? "Kept as it was saved. Only its bundle can say what it means."
            : "The bundle has no such parameter. Reset it to remove it.";
    return new Field(name, Form.TEXT, "", "", help, Optional.empty(), List.of(), standIn);
  }

  private static Form form(Class<?> type) {
    if (type == double.class || type == Double.class) {
      return Form.NUMBER;
    }
    if (type == int.class || type == Integer.class || type == long.class) {
      return Form.WHOLE;
    }
    if (type.isEnum() || type == Boolean.class) {
      return Form.CHOICE;
    }
    return Map.<Class<?>, Form>of(
            boolean.class, Form.FLAG,
            Vec3.class, Form.VECTOR,
            Profile.class, Form.PROFILE,
            Net.class, Form.PROFILE,
            Colour.class, Form.COLOUR,
            Path.class, Form.FILE)
        .getOrDefault(type, Form.TEXT);
  }

  private static List<Choice> choices(Class<?> type, boolean mayBeUnset) {
    List<Choice> choices = new ArrayList<>();
    if (type.isEnum()) {
      Arrays.stream(type.getEnumConstants())
          .map(Literals::format)
          .map(Choice::plain)
          .forEach(choices::add);
    } else if (type == Boolean.class || type == boolean.class && mayBeUnset) {
      choices.addAll(List.of(new Choice("true", "yes"), new Choice("false", "no")));
    }
    if (mayBeUnset && !choices.isEmpty()) {
      choices.add(0, new Choice("", "(not set)"));
    }
    return choices;
  }
}
