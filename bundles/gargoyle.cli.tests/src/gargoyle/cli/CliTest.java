package gargoyle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gargoyle.engine.catalogue.Catalogue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CliTest {

  private static final String TETRAHEDRON =
      "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";

  private static final String SCENE =
      """
      <scene format="1" years="1" texel-size="0.2">
        <mesh file="größe 1.obj" up="z" unit="m" material="brick"/>
        <solver type="exposure"/>
        <view name="main" long-side="16"/>
      </scene>
      """;

  private record Result(int status, String out, String err) {}

  @TempDir Path folder;

  private Path scene;
  private Path model;
  private Path results;

  @BeforeEach
  void writeFiles() throws IOException {
    // Without a UTF-8 locale Java cannot name a file with accents at all.
    boolean accents = "UTF-8".equals(System.getProperty("sun.jnu.encoding"));
    String name = accents ? "größe 1.obj" : "size 1.obj";
    model = Files.writeString(folder.resolve(name), TETRAHEDRON);
    scene = Files.writeString(folder.resolve("a.scene"), SCENE.replace("größe 1.obj", name));
    results = folder.resolve("out");
  }

  private static Result gargoyle(Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Cli.run(
            Arrays.stream(arguments).map(Object::toString).toArray(String[]::new),
            new PrintStream(out, true, StandardCharsets.UTF_8),
            new PrintStream(err, true, StandardCharsets.UTF_8),
            new Catalogue(RegistryFactory.getRegistry()));
    return new Result(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  private Path library(String materials) throws IOException {
    return Files.writeString(
        folder.resolve("office.materials"),
        "<materials format='1'>\n" + materials + "\n</materials>");
  }

  @Test
  void libraryMaterialIsListedDescribedAndRunAndItsResultsStandAlone() throws IOException {
    Path library =
        library(
            """
            <material name='facing' type='clinker' colour='#403030'>
              <properties type='wetting' absorptivity='0.7' source='Data sheet 12'/>
            </material>\
            """);

    assertThat(gargoyle("list", "--library", library).out()).contains("facing", "Based on clinker");
    assertThat(gargoyle("describe", "facing", "--library", library).out())
        .containsSubsequence("#403030", "0.7", "Source: Data sheet 12");
    Result run =
        gargoyle(
            "run",
            scene,
            "--library",
            library,
            "--set",
            "mesh.material=facing",
            "--years",
            0,
            "--draft",
            "--out",
            results);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(results.resolve("summary.json")).content().contains("Data sheet 12");
    Files.delete(library);
    assertThat(gargoyle("validate", results.resolve("run.scene")).out()).contains("facing");

    // Even with the option, a saved scene keeps the copy that it has.
    library("<material name='brick' type='granite'/>");
    assertThat(gargoyle("validate", results.resolve("run.scene"), "--library", library).err())
        .doesNotContain("is that of");
    assertThat(gargoyle("validate", scene, "--library", library).err())
        .contains("\"brick\" is that of");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "<box/>|only <material> elements",
        "<material name='a'/>|has no \"type\"",
        "<material type='brick'/><material type='brick'/>|same name",
        "<material type='brik'/>|\"brick\"",
        "<material type='brick' variety='3'/>|variety",
        "<material type='brick'><properties type='wetting' release='much'/></material>|release"
      })
  void badLibraryGetsOneMessageWithItsLine(String materials, String words) throws IOException {
    assertRefused(gargoyle("validate", library(materials)), "office.materials", "line 2", words);
  }

  @Test
  void sceneOrNewerFormatIsRefusedAsALibrary() throws IOException {
    Path newer = Files.writeString(folder.resolve("new.materials"), "<materials format='2'/>");

    assertRefused(gargoyle("list", "--library", scene), "library cannot begin with <scene>");
    assertRefused(gargoyle("list", "--library", newer), "format 2", "newer Gargoyle");
  }

  private static void assertRefused(Result result, String... words) {
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err().lines())
        .singleElement()
        .asString()
        .startsWith("error: ")
        .contains(words);
  }

  private void assertRefusedAndHarmless(Path file, UnaryOperator<String> damage, String... words)
      throws IOException {
    Map<Path, FileTime> before = times();
    String sound = Files.readString(file);
    Files.writeString(file, damage.apply(sound));
    assertRefused(gargoyle("run", scene, "--out", results), words);
    assertRefused(gargoyle("validate", scene), words);
    assertThat(times()).isEqualTo(before);
    Files.writeString(file, sound);
  }

  private Map<Path, FileTime> times() throws IOException {
    Map<Path, FileTime> times = new TreeMap<>();
    try (Stream<Path> files = Files.walk(results)) {
      for (Path file : files.toList()) {
        times.put(file, Files.getLastModifiedTime(file));
      }
    }
    return times;
  }

  @Test
  void draftWritesOnlyItsStateAndTheViewsThatAreNamed() {
    Result draft = gargoyle("run", scene, "--draft", "--out", results);
    assertThat(draft.err()).contains("assumed: This is a draft");
    assertThat(results.resolve("summary.json")).content().contains("\"rough\": true");
    assertThat(results.toFile().list())
        .containsExactlyInAnyOrder("run.scene", "state", "summary.json");
    gargoyle("run", scene, "--draft", "--view", "main", "--out", results);
    assertThat(results.resolve("views/main.png")).exists();
  }

  @Test
  void missingMeshCutOffFileOrMisspeltParameterExitsTwoAndLeavesEarlierResults()
      throws IOException {
    assertThat(gargoyle("run", scene, "--out", results).status()).isZero();

    assertRefusedAndHarmless(scene, text -> text.replace("1.obj", "2.obj"), "line 2", "2.obj");
    assertRefusedAndHarmless(scene, text -> text.substring(0, 80), "line 2", "cut off");
    assertRefusedAndHarmless(model, text -> text.substring(0, 20), "1.obj");
    assertRefusedAndHarmless(
        scene,
        text -> text.replace("type=\"exposure\"", "type=\"exposure\" rasy=\"8\""),
        "line 3",
        "Did you mean \"rays\"?");
  }

  @Test
  void bareModelRunsWithEveryOptionAndRendersAgain() throws IOException {
    List<Object> arguments = new ArrayList<>(List.of("run", model, "--out", results));
    arguments.addAll(
        List.of(
            ("--years 0 --texel 0.25 --seed 5 --threads 1 --climate oceanic --annual-rain 900"
                    + " --north -30 --material marble --up -y --height 3 --texels-csv"
                    + " --set main.long-side=16 --view main")
                .split(" ")));
    Result run = gargoyle(arguments.toArray());
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out().lines().map(Path::of)).hasSize(4).allMatch(Files::exists);
    assertThat(results.resolve("texels.csv")).exists();
    assertThat(results.resolve("run.scene"))
        .content()
        .contains("seed=\"5\"", "climate=\"oceanic\"", "annual-rain=\"900\"", "north=\"-30\"")
        .contains("texel-size=\"0.25\"", "material=\"marble\"", "up=\"-y\"", "height=\"3\"");

    Files.delete(model);
    Result render =
        gargoyle("render", results, "--set", "main.type=false-colour", "--set", "main.layer=rain");
    assertThat(render.out().lines())
        .as(render.err())
        .containsExactly(results.resolve("views/main.png").toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --yaers 2          | Did you mean --years?
          --years -1         | from 0 to 1000 years
          --years soon       | is not a number
          --threads 0        | from 1 to
          --texel 0.00001    | Use larger texels
          --climate oceanik  | Did you mean "oceanic"?
          --view mian        | Did you mean "main"?
          --up y             | for a bare model
          """)
  void mistakenOptionExitsTwoAndWritesNothing(String option, String words) {
    String[] parts = option.split(" ");
    Result result = gargoyle("run", scene, "--out", results, parts[0], parts[1]);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err().lines().filter(line -> line.startsWith("error: ")))
        .singleElement()
        .asString()
        .contains(words);
    assertThat(results).doesNotExist();
  }

  @Test
  void mistakenCommandsExitTwo() {
    assertRefused(gargoyle("rnu"), "Did you mean \"run\"?");
    assertRefused(gargoyle("run"), "SCENE|MODEL");
    assertRefused(gargoyle("render", folder), "no results");
    assertRefused(gargoyle("describe", "brik"), "Did you mean \"brick\"?");
    assertThat(gargoyle().status()).isEqualTo(2);
  }

  @Test
  void helpAndVersionGoToStandardOutput() {
    assertThat(gargoyle("--help").out()).contains("run", "render", "inspect", "describe");
    assertThat(gargoyle("run", "--help").out()).contains("--texels-csv");
    assertThat(gargoyle("--version").out()).startsWith("gargoyle ");
  }

  @Test
  void inspectMeasuresInMetresWithTheGivenAxisUp() throws IOException {
    Result result = gargoyle("inspect", model, "--json", "--up", "y", "--unit", "ft");
    JsonNode json = new ObjectMapper().readTree(result.out());
    assertThat(json.get("triangles").asInt()).isEqualTo(4);
    // Three right triangles of 1, 1 and 1/2, and by de Gua's theorem a fourth of 3/2.
    assertThat(json.get("area").asDouble()).isCloseTo(4 * 0.3048 * 0.3048, within(1e-12));
    assertThat(json.at("/bounds/max/2").asDouble()).isCloseTo(2 * 0.3048, within(1e-12));
  }

  @Test
  void outputIsTheSameInAnyLocale() {
    Locale usual = Locale.getDefault();
    Result expected = gargoyle("validate", scene);
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
      assertThat(gargoyle("validate", scene)).isEqualTo(expected);
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void everythingListedCanBeDescribed() throws IOException {
    JsonNode list = new ObjectMapper().readTree(gargoyle("list", "--json").out());
    assertThat(list.findValuesAsText("id"))
        .contains("exposure", "brick", "path-tracer", "temperate")
        .allSatisfy(id -> assertThat(gargoyle("describe", id).out()).contains(" " + id + ": "));
    assertThat(gargoyle("describe", "brick").out()).contains("Source: ");
  }
}
