package gargoyle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Kind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No phenomenon can load another's classes, so hiding its markup is as good as deleting it. */
class LeftOutTest {

  /** The ends of the elements of solvers that need more than their defaults, or less work. */
  private static final Map<String, String> SMALL =
      Map.of(
          "moisture", "groups='20'/>",
          "flow", "drops='10000'/>",
          "cloth", "triangles='50'/>",
          "cartoon", "bank-points='40'><jet position='0 0 1' velocity='1 0 1'/></solver>",
          "droplets", "><drop position='5 0 0.204' diameter='4'/></solver>");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"flow", "mould", "decay", "corrosion", "stone", "droplets", "cartoon", "cloth"})
  void everyOtherSolverRunsWithout(String phenomenon) throws IOException {
    Catalogue catalogue = new Catalogue(without("gargoyle." + phenomenon));
    String solvers =
        catalogue.ids(Kind.SOLVER).stream()
            .map(id -> "<solver type='" + id + "' " + SMALL.getOrDefault(id, "/>"))
            .collect(Collectors.joining());
    Path scene = folder.resolve("a.scene");
    Files.writeString(
        scene,
        "<scene format='1' years='1' texel-size='0.2' effort='0.01'>"
            + "<box position='5 0 0' size='0.2 0.2 0.2' material='limestone'/>"
            + solvers
            + "</scene>");
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    PrintStream stream = new PrintStream(said, true, StandardCharsets.UTF_8);
    String[] run = {"run", scene.toString(), "--draft", "--out", folder.resolve("out").toString()};

    int status = Cli.run(run, stream, stream, catalogue);

    assertThat(status)
        .as(said.toString(StandardCharsets.UTF_8).replaceAll("assumed.*\n", ""))
        .isZero();
    assertThat(catalogue.ids(Kind.SOLVER))
        .hasSizeLessThan(new Catalogue(RegistryFactory.getRegistry()).ids(Kind.SOLVER).size());
  }

  private static IExtensionRegistry without(String bundle) {
    return (IExtensionRegistry)
        Proxy.newProxyInstance(
            IExtensionRegistry.class.getClassLoader(),
            new Class<?>[] {IExtensionRegistry.class},
            (proxy, method, arguments) -> {
              Object found = method.invoke(RegistryFactory.getRegistry(), arguments);
              return found instanceof IConfigurationElement[] elements
                  ? Arrays.stream(elements)
                      .filter(element -> !element.getContributor().getName().equals(bundle))
                      .toArray(IConfigurationElement[]::new)
                  : found;
            });
  }
}
