package gargoyle.ui.materials;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import gargoyle.model.Nodes;
import gargoyle.model.Values;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.PropertiesNode;
import gargoyle.ui.edits.Edits;
import gargoyle.ui.properties.Fields;
import gargoyle.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A material on offer.
 *
 * @param choice what {@link Edits#assign} takes
 * @param recipe the same for samples that look the same
 * @param node empty for a stock material that the scene does not hold
 */
public record Sample(String label, String choice, String recipe, Optional<MaterialNode> node) {
  /** A scene's own materials, then the stock ones that it has not taken. */
  public static List<Sample> of(Optional<Session> session, Catalogue catalogue) {
    List<Sample> samples = new ArrayList<>();
    for (MaterialNode material :
        session.map(each -> List.copyOf(each.scene().getMaterials())).orElse(List.of())) {
      String name = Nodes.name(material);
      samples.add(new Sample(name, name, recipe(material), Optional.of(material)));
    }
    Set<String> own = samples.stream().map(Sample::choice).collect(Collectors.toSet());
    for (Contribution stock : catalogue.all(Kind.MATERIAL)) {
      if (!own.contains(stock.id())) {
        samples.add(
            new Sample(stock.name(), Fields.STOCK + stock.id(), stock.id(), Optional.empty()));
      }
    }
    return samples;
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
