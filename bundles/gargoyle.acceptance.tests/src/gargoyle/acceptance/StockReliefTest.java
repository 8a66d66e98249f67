package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.material.DisplacementMap;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Presentation;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.shape.Primitives;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.model.Literals;
import gargoyle.model.Problems;
import gargoyle.model.SceneFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The joints of the stock materials. */
class StockReliefTest {

  private final Catalogue catalogue = new Catalogue(RegistryFactory.getRegistry());
  private final Surface wall = wall();

  private static Surface wall() {
    try (Workers workers = new Workers(1)) {
      return Surface.bare(Primitives.box(3, 1, 3), triangle -> true, workers);
    }
  }

  private Draft scene(String type) {
    String text = "<scene format='1'><material name='m' type='%s'/><box material='m'/></scene>";
    Path file = Path.of("a.scene");
    byte[] bytes = text.formatted(type).getBytes(StandardCharsets.UTF_8);
    return new Draft(SceneFiles.parse(bytes, file), file, catalogue);
  }

  /** The heights along a slanting line up the wall, 1 mm apart. */
  private double[] section(Draft scene) {
    Presentation shown = scene.presentation(List.of(), 0, new Problems(scene.file())).orElseThrow();
    List<DisplacementMap> maps = Presentation.look(shown.materials().get(0)).maps();
    Ray ray = new Ray().from(0, -5, 1).along(0, 1, 0);
    assertThat(wall.caster().hit(ray, 10)).isTrue();
    SurfacePoint point = new SurfacePoint(wall).locate(ray);
    double[] heights = new double[3000];
    for (int step = 0; step < heights.length; step++) {
      point.moveTo(0.0009 * step - 1.4, -0.5, 0.001 * step);
      heights[step] = maps.stream().mapToDouble(map -> map.at(point)).sum();
    }
    return heights;
  }

  @ParameterizedTest
  @ValueSource(strings = {"brick", "limestone", "slate", "paving", "concrete"})
  void jointsAreAsDeepAsAsked(String type) {
    double[] raked = section(scene(type).set("m.joint-depth=0.02"));

    assertThat(Arrays.stream(raked).min().orElseThrow()).isCloseTo(-0.02, within(1e-9));
    assertThat(Arrays.stream(raked).max().orElseThrow()).isCloseTo(0, within(0.001));
    assertThat(section(scene(type).set("m.joint-depth=0"))).containsOnly(0.0);
  }

  @Test
  void bedJointsOfBrickLieEvery75Millimetres() {
    double[] heights = section(scene("brick"));

    for (int step = 0; step < heights.length; step += 75) {
      assertThat(heights[step]).isCloseTo(-0.004, within(1e-9));
    }
  }

  @Test
  void everyValueThatChangesAReliefMakesResultsStaleAndNoColourDoes() {
    for (Contribution material : catalogue.baseMaterials()) {
      Draft plain = scene(material.id());
      double[] relief = section(plain);
      for (DeclaredParameter parameter : material.declaration().values()) {
        for (String value : others(parameter)) {
          String change = "m." + parameter.name() + "=" + value;
          Draft changed = scene(material.id()).set(change);
          if (!Arrays.equals(relief, section(changed))) {
            assertThat(changed.simulatesAs(plain)).as(material.id() + change).isFalse();
          } else if (value.startsWith("#") || parameter.name().equals("roughness")) {
            assertThat(changed.simulatesAs(plain)).as(material.id() + change).isTrue();
          }
        }
      }
    }
  }

  private static List<String> others(DeclaredParameter parameter) {
    if (parameter.type().isEnum()) {
      return Stream.of(parameter.type().getEnumConstants()).map(Literals::format).toList();
    }
    return switch (parameter.form()) {
      case "#rrggbb" -> List.of("#123456");
      case "true|false" -> List.of("true", "false");
      case "number" -> List.of(Literals.format(Math.max(0.07, parameter.annotation().min())));
      default -> List.of();
    };
  }
}
