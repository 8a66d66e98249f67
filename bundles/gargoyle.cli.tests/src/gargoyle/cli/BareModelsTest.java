package gargoyle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.fixtures.SharedData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bare models in their default scenes, as coarsely as they can be run. */
class BareModelsTest {
  private final Catalogue catalogue = new Catalogue(RegistryFactory.getRegistry());

  @TempDir Path folder;

  /** Runs a draft, and gives what it told the user. */
  private String run(Path model, Path out, String... more) {
    String[] coarse = {
      "run",
      model.toString(),
      "--out",
      out.toString(),
      "--years",
      "1",
      "--no-render",
      "--set",
      "scene.texel-cap=1500",
      "--set",
      "scene.effort=0.01"
    };
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    PrintStream stream = new PrintStream(said, true, StandardCharsets.UTF_8);
    String[] arguments = Stream.concat(Stream.of(coarse), Stream.of(more)).toArray(String[]::new);
    int status = Cli.run(arguments, stream, stream, catalogue);
    assertThat(status).as(said.toString(StandardCharsets.UTF_8)).isZero();
    return said.toString(StandardCharsets.UTF_8);
  }

  private static JsonNode summary(Path out) throws IOException {
    return new ObjectMapper().readTree(out.resolve("summary.json").toFile());
  }

  /** Only exposure runs here. {@code releng/build bench meshes} runs every model in full. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "engel-house/AngelHouse_Bauhaus-in-Israel.obj",
        "wooden-table/wooden_table_02_1k.gltf"
      })
  void modelStandsInTheRainWithNoUnitAxisOrMaterialGiven(String name) throws IOException {
    Path out = folder.resolve("out");
    String lighter =
        "--draft --set flow.enabled=false --set moisture.enabled=false --set stone.enabled=false";
    String said = run(SharedData.path("meshes/" + name), out, lighter.split(" "));
    assertThat(said).doesNotContain("stray", "cut off");
    assertThat(said.contains("banked up")).isEqualTo(name.startsWith("engel"));
    assertThat(summary(out).at("/layers/rain/max").asDouble()).isGreaterThan(300);
  }

  @Test
  void millimetresOnASurveyGridReachTheTexelsInAnyLocale() throws IOException {
    Path model = Files.createDirectory(folder.resolve("Maße à l'été")).resolve("SİTE.OBJ");
    Files.writeString(
        model,
        """
        v 512345,001 5412345,002 300
        v 512347,001 5412345,002 300
        v 512347,001 5412345,002 302
        v 512345,001 5412345,002 302
        f 1 2 3 4
        v 0 0 0
        v 1 0 0
        v 0 1 0
        f 5 6 7
        """);
    Path out = model.resolveSibling("résultats");
    Locale before = Locale.getDefault();
    // Turkish changes the case of an i, and this extension gives Arabic digits and separators.
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    try {
      assertThat(run(model, out, "--texels-csv")).contains("stray").doesNotContainPattern("[٠-٩]");
    } finally {
      Locale.setDefault(before);
    }
    List<String> rows = Files.readAllLines(out.resolve("texels.csv"));
    assertThat(rows.subList(1, rows.size()))
        .isNotEmpty()
        .allMatch(row -> row.split(",")[1].equals("5412345.002"));
    assertThat(summary(out).path("area").asDouble()).isCloseTo(2 * 4, within(0.1));
  }
}
