package gargoyle.engine.plan;

import gargoyle.api.material.MaterialProperties;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.model.Nodes;
import gargoyle.model.Problems;
import gargoyle.model.scene.MaterialNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Properties for a solver's wiring. A material with a mistake, reported elsewhere, is left out. */
record SceneProperties(Catalogue catalogue, Path file, List<MaterialNode> materials)
    implements MaterialProperties {

  @Override
  public <G extends Record> List<G> of(Class<G> group) {
    Problems unheard = new Problems(file);
    PropertyTables tables = new PropertyTables(catalogue, new Binder(catalogue, unheard), unheard);
    return catalogue.groups().stream()
        .filter(each -> each.declaration().type() == group)
        .flatMap(each -> materials.stream().flatMap(node -> tables.row(each, node).stream()))
        .map(row -> group.cast(row.values()))
        .toList();
  }

  @Override
  public <G extends Record> Optional<G> of(Class<G> group, String material) {
    List<MaterialNode> named =
        materials.stream().filter(node -> Nodes.name(node).equals(material)).toList();
    return new SceneProperties(catalogue, file, named).of(group).stream().findFirst();
  }
}
