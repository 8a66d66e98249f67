package gargoyle.ui.materials;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import gargoyle.engine.plan.Library;
import gargoyle.model.Nodes;
import gargoyle.model.Values;
import gargoyle.model.edit.Arrangement;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.ui.properties.FieldValues;
import gargoyle.ui.properties.Fields;
import gargoyle.ui.session.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A material on offer.
 *
 * @param choice tells it from the others. Unless it is a library's, {@link FieldValues#material}
 *     takes it.
 * @param type the id of the stock material that it is based on
 * @param recipe the same for samples that look the same
 * @param node empty for a material that the scene does not hold
 * @param library the one that holds it, under its label
 */
public record Sample(
    String label,
    String choice,
    String type,
    String recipe,
    Optional<MaterialNode> node,
    Optional<Library> library) {

  /** A scene's own materials, then the stock ones that it has not taken, with coatings last. */
  public static List<Sample> of(Optional<Session> session, Catalogue catalogue) {
    return of(session, Optional.empty(), catalogue);
  }

  /** The same, with a library's materials after the scene's. */
  public static List<Sample> of(
      Optional<Session> session, Optional<Library> library, Catalogue catalogue) {
    List<Sample> samples = new ArrayList<>();
    for (MaterialNode material :
        session.map(each -> List.copyOf(each.scene().getMaterials())).orElse(List.of())) {
      String name = Nodes.name(material);
      samples.add(
          new Sample(
              name,
              name,
              material.getType(),
              recipe(material),
              Optional.of(material),
              Optional.empty()));
    }
    Set<String> own = samples.stream().map(Sample::choice).collect(Collectors.toSet());
    for (String name : library.map(Library::names).orElse(List.of())) {
      MaterialNode material = library.orElseThrow().written(name);
      String recipe = library.get().file() + recipe(material);
      samples.add(
          new Sample(
              name, " library:" + name, material.getType(), recipe, Optional.empty(), library));
    }
    catalogue.all(Kind.MATERIAL).stream()
        .filter(stock -> !own.contains(stock.id()))
        .sorted(Comparator.comparing(Contribution::isCoating))
        .map(
            stock ->
                new Sample(
                    stock.name(),
                    Fields.STOCK + stock.id(),
                    stock.id(),
                    stock.id(),
                    Optional.empty(),
                    Optional.empty()))
        .forEach(samples::add);
    return samples;
  }

  /**
   * The scene's element for it, which is added if need be, so this belongs inside an edit. A
   * library's material never replaces one of the same name and other values: it gets a number.
   *
   * @throws gargoyle.api.InputException if a library's material has a mistake
   */
  public MaterialNode within(Session session) {
    if (library.isEmpty()) {
      return new FieldValues(session.document()).material(choice);
    }
    Path file = session.document().file();
    MaterialNode copy = library.get().copy(label, file);
    for (MaterialNode own : session.scene().getMaterials()) {
      if (Nodes.name(own).startsWith(label.replaceFirst("-\\d+$", ""))
          && library.get().matches(label, own, file)) {
        return own;
      }
    }
    Arrangement.put(copy, Arrangement.within(session.scene(), copy).orElseThrow());
    return copy;
  }

  private static String recipe(MaterialNode material) {
    return Nodes.within(material).stream()
        .filter(node -> !(node instanceof PropertiesNode))
        .map(node -> Values.written(node).toString())
        .collect(Collectors.joining());
  }

  /** Whether a scene can wear it. */
  public boolean suits(Session session) {
    return node.map(session.document()::holds).orElse(true);
  }
}
