package gargoyle.ui.properties;

import gargoyle.api.layer.LayerKey;
import gargoyle.climate.Climate;
import gargoyle.climate.Climates;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import gargoyle.engine.plan.Draft;
import gargoyle.model.Nodes;
import gargoyle.model.Values;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.ZoneNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** What the text fields of a study's elements offer to choose from. */
final class StudyNames {

  private StudyNames() {}

  /** Empty for a field that takes anything. */
  static Stream<String> of(Node node, String field, Catalogue catalogue, List<LayerKey> layers) {
    if (!(EcoreUtil.getRootContainer(node) instanceof Scene scene)) {
      return Stream.of();
    }
    String address = Values.written(node).getOrDefault("parameter", "");
    return switch (field) {
      case "parameter" -> addresses(scene, address, catalogue);
      case "value" -> values(scene, address, catalogue);
      case "zone" -> scene.getZones().stream().map(ZoneNode::getName).filter(Objects::nonNull);
      case "layer" -> layers.stream().map(LayerKey::id);
      default -> Stream.of();
    };
  }

  /** The values of the element that is named so far, and then the other elements. */
  private static Stream<String> addresses(Scene scene, String typed, Catalogue catalogue) {
    List<String> all = new Draft(scene, Path.of(""), catalogue).variables();
    String element = typed.replaceFirst("\\..*", "") + ".";
    return Stream.concat(
        all.stream().filter(address -> address.startsWith(element)),
        all.stream()
            .map(address -> address.replaceFirst("\\..*", "."))
            .filter(start -> !start.equals(element)));
  }

  private static Stream<String> values(Scene scene, String address, Catalogue catalogue) {
    String field = address.substring(address.lastIndexOf('.') + 1);
    return switch (field) {
      case "material", "coating" ->
          Stream.concat(
              scene.getMaterials().stream()
                  .filter(each -> catalogue.isCoating(each.getType()) == field.equals("coating"))
                  .map(Nodes::name),
              catalogue.all(Kind.MATERIAL).stream()
                  .filter(each -> each.isCoating() == field.equals("coating"))
                  .map(Contribution::id));
      case "climate" -> Climates.all().stream().map(Climate::id);
      case "enabled", "context", "hidden" -> Stream.of("true", "false");
      default -> Stream.of();
    };
  }
}
