package gargoyle.engine.plan;

import gargoyle.api.Reference;
import gargoyle.climate.Climate;
import gargoyle.climate.Climates;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.engine.catalogue.Kind;
import gargoyle.model.FileNames;
import gargoyle.model.Nodes;
import gargoyle.model.StudyTexts;
import gargoyle.model.Values;
import gargoyle.model.scene.ChildNode;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.MeshNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.SiteNode;
import gargoyle.model.scene.ValueNode;
import gargoyle.model.scene.ViewNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.eclipse.emf.common.util.ECollections;

/** Writes into a scene what it leaves to the installation, so that a saved scene stands alone. */
public final class Completion {

  private final Scene scene;
  private final Catalogue catalogue;

  /** Works on the scene itself, not on a copy. */
  public Completion(Scene scene, Catalogue catalogue) {
    this.scene = scene;
    this.catalogue = catalogue;
  }

  /**
   * Adds the site, the stock materials that parameters name, the appearances, each view's renderer
   * and each material's property groups.
   */
  void addElements() {
    SceneFactory factory = SceneFactory.eINSTANCE;
    if (scene.getSite() == null) {
      scene.setSite(factory.createSiteNode());
    }
    SiteNode site = scene.getSite();
    if (site.getWeather() != null && site.getWeather().isBlank()) {
      site.setWeather(null);
    }
    if (site.getClimate() == null && site.getWeather() == null) {
      site.setClimate(Climates.DEFAULT_ID);
    }
    addNamedMaterials();
    addMissing(
        catalogue.ids(Kind.APPEARANCE), scene.getAppearances(), factory::createAppearanceNode);
    for (MaterialNode material : scene.getMaterials()) {
      if (catalogue.find(material).isPresent()) {
        List<String> groups =
            catalogue.ids(Kind.PROPERTIES).stream()
                .filter(group -> catalogue.applies(group, material.getType()))
                .toList();
        addMissing(groups, material.getProperties(), factory::createPropertiesNode);
      }
    }
    Optional<Contribution> usual =
        catalogue.all(Kind.RENDERER).stream().filter(Contribution::isDefault).findFirst();
    for (ViewNode view : scene.getViews()) {
      if (view.getRenderer() == null && usual.isPresent()) {
        view.setRenderer(factory.createRendererNode());
        view.getRenderer().setType(usual.get().id());
      }
    }
  }

  private void addNamedMaterials() {
    for (String name : References.named(scene, catalogue, Reference.MATERIAL)) {
      if (catalogue.find(Kind.MATERIAL, name).isPresent()
          && scene.getMaterials().stream().map(Nodes::name).noneMatch(name::equals)) {
        MaterialNode added = SceneFactory.eINSTANCE.createMaterialNode();
        added.setName(name);
        added.setType(name);
        scene.getMaterials().add(added);
      }
    }
  }

  private <N extends ContributedNode> void addMissing(
      List<String> ids, List<N> nodes, Supplier<N> maker) {
    for (String id : ids) {
      if (nodes.stream().noneMatch(node -> id.equals(node.getType()))) {
        N added = maker.get();
        added.setType(id);
        nodes.add(added);
      }
    }
  }

  /**
   * Adds the climate's figures, and the version, bundle and every parameter of what is installed.
   */
  void addValues() {
    SiteNode site = scene.getSite();
    Climates.find(site.getClimate())
        .filter(climate -> site.getWeather() == null)
        .ifPresent(climate -> addFigures(site, climate));
    declarations()
        .forEach(
            (node, declaration) -> {
              if (node instanceof ContributedNode contributed) {
                Contribution installed = catalogue.find(contributed).orElseThrow();
                contributed.setVersion(
                    Objects.requireNonNullElse(contributed.getVersion(), installed.version()));
                contributed.setBundle(installed.bundle());
              }
              addDefaults(node, declaration);
            });
  }

  private static void addFigures(SiteNode site, Climate climate) {
    if (site.getAnnualRain() == null && site.getMonthlyRain() == null) {
      site.setAnnualRain(climate.annualRain());
    }
    site.setWindFrom(Objects.requireNonNullElse(site.getWindFrom(), climate.windFrom()));
    site.setWindSpeed(Objects.requireNonNullElse(site.getWindSpeed(), climate.windSpeed()));
    site.setLatitude(Objects.requireNonNullElse(site.getLatitude(), climate.latitude()));
  }

  private void addDefaults(GenericNode node, Declaration declaration) {
    Map<String, Catalogue.StockValue> stock =
        node instanceof PropertiesNode group && node.eContainer() instanceof MaterialNode material
            ? catalogue.stockValues(group.getType(), material.getType())
            : Map.of();
    // A default in a coating would override the value of whatever it lies on.
    boolean statedOnly =
        node instanceof PropertiesNode
            && node.eContainer() instanceof MaterialNode owner
            && catalogue.isCoating(owner.getType());
    List<String> order = declaration.values().stream().map(DeclaredParameter::name).toList();
    for (DeclaredParameter parameter : declaration.values()) {
      Values.parameter(node, parameter.name())
          .or(
              () ->
                  Optional.ofNullable(stock.get(parameter.name())).map(Catalogue.StockValue::text))
          .or(() -> parameter.byDefault().filter(text -> !statedOnly))
          .ifPresent(text -> Values.setParameter(node, parameter.name(), text));
    }
    ECollections.sort(
        node.getValues(), Comparator.comparingInt(value -> order.indexOf(value.getName())));
  }

  /** Rewrites paths for a scene that moves from one file to another. Text that is no path stays. */
  public void relocate(Path from, Path to) {
    rewritePaths(path -> FileNames.moved(path, from, to));
  }

  /** Rewrites the text of every value that names a file, as far as its bundle is there to say. */
  public void rewritePaths(UnaryOperator<String> moved) {
    if (!scene.getStudy().isEmpty()) {
      Addresses addresses = new Addresses(scene, declarations());
      StudyTexts.rewriteValues(
          scene, (address, value) -> addresses.isFile(address) ? moved.apply(value) : value);
    }
    for (Node node : Nodes.within(scene)) {
      if (node instanceof MeshNode mesh && mesh.getFile() != null) {
        mesh.setFile(moved.apply(mesh.getFile()));
      } else if (node instanceof SiteNode site && site.getWeather() != null) {
        site.setWeather(moved.apply(site.getWeather()));
      }
    }
    declarations()
        .forEach(
            (node, declaration) -> {
              for (ValueNode value : node.getValues()) {
                if (declaration
                    .find(value.getName())
                    .filter(p -> p.type() == Path.class)
                    .isPresent()) {
                  value.setText(moved.apply(value.getText()));
                }
              }
            });
  }

  /**
   * The parameters of each element that has any, as far as its bundle is there, sound and new
   * enough.
   */
  public Map<GenericNode, Declaration> declarations() {
    Map<GenericNode, Declaration> found = new LinkedHashMap<>();
    for (Node node : Nodes.within(scene)) {
      if (node instanceof ContributedNode contributed) {
        catalogue
            .find(contributed)
            // What a newer version wrote is kept to the letter.
            .filter(
                installed ->
                    Objects.requireNonNullElse(contributed.getVersion(), 0) <= installed.version())
            .flatMap(Completion::declaration)
            .ifPresent(declaration -> found.put(contributed, declaration));
      } else if (node instanceof ChildNode child
          && child.eContainer() instanceof GenericNode parent) {
        Optional.ofNullable(found.get(parent))
            .flatMap(declaration -> declaration.find(child.getRole()))
            .filter(DeclaredParameter::isList)
            .ifPresent(list -> found.put(child, list.element()));
      }
    }
    return found;
  }

  private static Optional<Declaration> declaration(Contribution contribution) {
    try {
      return Optional.of(contribution.declaration());
    } catch (ContributionFailure broken) {
      // Its elements are kept as written. Planning reports the fault if one is switched on.
      return Optional.empty();
    }
  }
}
