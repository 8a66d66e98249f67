package gargoyle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.engine.catalogue.Kind;
import gargoyle.fixtures.Repository;
import gargoyle.geometry.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.Test;

/** What every contribution of the product must get right. */
class RegistryTest {

  private static final Path SCENE = Path.of("a.scene");

  private final Catalogue catalogue = new Catalogue(RegistryFactory.getRegistry());

  private List<Contribution> all() {
    return Arrays.stream(Kind.values()).flatMap(kind -> catalogue.all(kind).stream()).toList();
  }

  @Test
  void everyContributingBundleIsUnderTest() throws IOException {
    Set<String> present = all().stream().map(Contribution::bundle).collect(Collectors.toSet());
    try (Stream<Path> bundles = Files.list(Repository.root().resolve("bundles"))) {
      for (Path bundle : bundles.toList()) {
        Path markup = bundle.resolve("plugin.xml");
        if (Files.exists(markup) && Files.readString(markup).contains("point=\"gargoyle.api.")) {
          assertThat(present)
              .as("the bundles that this fragment's manifest requires")
              .contains(bundle.getFileName().toString());
        }
      }
    }
  }

  @Test
  void everyContributionIsDescribedAndCanBeMade() {
    assertThat(catalogue.faults()).isEmpty();
    for (Contribution each : all()) {
      assertThat(each.description()).as(each.id()).isNotBlank();
      if (each.kind() != Kind.PROPERTIES) {
        assertThat(each.<Object>create()).isNotNull();
      }
    }
    assertThat(catalogue.all(Kind.RENDERER)).filteredOn(Contribution::isDefault).hasSize(1);
  }

  @Test
  void everyParameterHasHelpAndAValidDefault() {
    all().forEach(each -> check(each.declaration()));
  }

  private static void check(Declaration declaration) {
    for (DeclaredParameter parameter : declaration.parameters()) {
      String name = declaration.type().getName() + " " + parameter.name();
      assertThat(parameter.annotation().help()).as(name).isNotBlank();
      if (parameter.isList()) {
        check(parameter.element());
      } else {
        assertThat(parameter.byDefault().isPresent() || parameter.isOptional()).as(name).isTrue();
        parameter.byDefault().ifPresent(text -> parameter.read(text, SCENE));
        boolean vector = parameter.type() == Vec3.class;
        if (!vector || parameter.name().matches("position|end")) {
          assertThat(parameter.annotation().place()).as(name + " is a place").isEqualTo(vector);
        }
      }
    }
  }
}
