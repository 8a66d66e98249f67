package gargoyle.engine.plan;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.engine.plan.PropertyTable.Figure;
import gargoyle.model.Nodes;
import gargoyle.model.Places;
import gargoyle.model.Problems;
import gargoyle.model.Values;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.model.scene.SceneFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the physical values in force: the scene's, or else the stock ones, or else defaults. */
final class PropertyTables {

  private final Catalogue catalogue;
  private final Binder binder;
  private final Problems problems;

  PropertyTables(Catalogue catalogue, Binder binder, Problems problems) {
    this.catalogue = catalogue;
    this.binder = binder;
    this.problems = problems;
  }

  /** A table for each installed group. Rows are missing after a mistake. */
  List<PropertyTable> of(List<MaterialNode> materials) {
    materials.forEach(this::check);
    List<PropertyTable> tables = new ArrayList<>();
    for (Contribution group : catalogue.groups()) {
      List<PropertyTable.Row> rows =
          materials.stream().flatMap(material -> row(group, material).stream()).toList();
      tables.add(new PropertyTable(group, group.declaration().type(), rows));
    }
    return List.copyOf(tables);
  }

  private void check(MaterialNode material) {
    Set<String> seen = new HashSet<>();
    for (PropertiesNode node : Planner.enabled(material.getProperties())) {
      if (!seen.add(node.getType())) {
        problems.error(
            node,
            Places.ELEMENT,
            "The " + Nodes.label(material) + " has the group \"" + node.getType() + "\" twice.",
            "Put its values in one element.");
      } else if (catalogue.find(node).isEmpty() && node.getVersion() != null) {
        // Gargoyle wrote this itself, so it is no misspelling, and no solver here can read it.
        String from =
            node.getBundle() == null ? "" : " It comes from the bundle " + node.getBundle() + ".";
        problems.warn(node, "No property group \"" + node.getType() + "\" is installed." + from);
      } else {
        binder.contribution(node);
      }
    }
  }

  /** Empty after a mistake. */
  Optional<PropertyTable.Row> row(Contribution group, MaterialNode material) {
    PropertiesNode node =
        Planner.enabled(material.getProperties()).stream()
            .filter(each -> group.id().equals(each.getType()))
            .findFirst()
            .orElseGet(SceneFactory.eINSTANCE::createPropertiesNode);
    Map<String, Figure> stock = new HashMap<>();
    Map<String, String> texts = new HashMap<>();
    for (Figure figure : PropertyTable.stock(catalogue, group, material.getType())) {
      stock.put(figure.parameter().name(), figure);
      texts.put(figure.parameter().name(), figure.text());
    }
    Optional<Record> values = binder.parameters(node, group, texts);
    if (values.isEmpty()) {
      return Optional.empty();
    }
    String source =
        node.getSource() == null || node.getSource().isBlank()
            ? PropertyTable.FROM_SCENE
            : node.getSource();
    List<Figure> figures = new ArrayList<>();
    for (DeclaredParameter parameter : group.declaration().values()) {
      Optional<Figure> usual = Optional.ofNullable(stock.get(parameter.name()));
      // A saved scene repeats the stock values, and they keep their citations.
      Values.parameter(node, parameter.name())
          .filter(text -> usual.isEmpty() || !same(parameter, text, usual.get().text()))
          .map(text -> new Figure(parameter, text, source))
          .or(() -> usual)
          .ifPresent(figures::add);
    }
    boolean assumed =
        !group.isSelective()
            && catalogue.stockValues(group.id(), material.getType()).isEmpty()
            && figures.stream().anyMatch(Figure::isDefault);
    return Optional.of(new PropertyTable.Row(values.get(), List.copyOf(figures), assumed));
  }

  private boolean same(DeclaredParameter parameter, String one, String other) {
    return parameter.read(one, problems.file()).equals(parameter.read(other, problems.file()));
  }
}
