package gargoyle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gargoyle.engine.Job;
import gargoyle.engine.assembly.Assembly;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Guess;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.reuse.Groundwork;
import gargoyle.engine.suggest.Vocabulary;
import gargoyle.fixtures.IfcText;
import gargoyle.fixtures.IfcUser;
import gargoyle.fixtures.SharedData;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.io.Cache;
import gargoyle.model.Problems;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** IFC models with the stock materials. */
class IfcScenesTest {

  private static final Catalogue CATALOGUE = new Catalogue(RegistryFactory.getRegistry());
  private static final Vocabulary VOCABULARY = Vocabulary.of(CATALOGUE);

  private final Journal journal = new Journal(Listener.SILENT);
  private final Workers workers = new Workers(1);

  @TempDir Path folder;

  private IfcUser user;

  @BeforeEach
  void begin() {
    user = new IfcUser(folder).sharingCache();
  }

  @AfterEach
  void end() {
    user.close();
    workers.close();
  }

  private Path model(IfcText text) throws IOException {
    user.set("GARGOYLE_IFCCONVERT", IfcUser.ifcConvert());
    return Files.writeString(folder.resolve("hut.ifc"), text.toString());
  }

  private Job.Checked check(Function<Job, Draft> scene) {
    Job job = new Job(CATALOGUE, workers, journal, new Groundwork(Cache.ofUser()));
    Draft draft = scene.apply(job);
    Problems problems = new Problems(draft.file());
    Job.Checked checked = job.check(draft, problems).orElse(null);
    problems.throwFirst();
    return checked;
  }

  private Job.Checked check(String body) throws IOException {
    model(IfcText.hut("IFC4"));
    Path scene =
        Files.writeString(folder.resolve("a.scene"), "<scene format='1'>" + body + "</scene>");
    return check(job -> job.scene(scene));
  }

  /** By the last field of each part's name. */
  private static Map<String, String> materials(Job.Checked checked) {
    Map<String, String> materials = new TreeMap<>();
    Mesh mesh = checked.assembly().mesh();
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      materials.put(
          mesh.parts().get(mesh.part(triangle)).replaceFirst(".*/", ""),
          checked
              .plan()
              .presentation()
              .materialNames()
              .get(checked.assembly().materialOf()[triangle]));
    }
    return materials;
  }

  private static String gargoyle(int status, Object... arguments) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream both = new PrintStream(bytes, true, StandardCharsets.UTF_8);
    String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
    int actual = new Cli(both, both, CATALOGUE, false, Cache::ofUser).execute(words);
    assertThat(actual).as("%s", bytes).isEqualTo(status);
    return bytes.toString(StandardCharsets.UTF_8);
  }

  /** Where there are two answers, the second stands in until the first is installed. */
  @ParameterizedTest
  @CsvSource({
    "'Kiefer, glänzend', pine",
    "Eichenholz, oak",
    "Massivholzwand, pine",
    "Laerche, larch pine",
    "Stahlbeton 65690, concrete",
    "Stahlbetonwand, concrete",
    "Leichtbeton, aerated-concrete concrete",
    "Isolierglas, glass",
    "Dachziegel, clay-tile",
    "Kalksandstein, calcium-silicate",
    "Kalkstein, limestone",
    "Sandstein, sandstone",
    "Außenputz, render",
    "Painted steel, steel iron",
    "Metal - Copper, copper",
    "Glass fibre reinforced concrete, concrete",
    "Béton armé, concrete",
    "Baksteen, brick",
    "Hormigón, concrete",
    "Steinwolle,",
    "Glaswolle,",
    "Black,",
    "Environment,",
    "Ground floor,",
    "Render Material 255-255-255,"
  })
  void stockMaterialIsKnownByItsNameInOtherLanguages(String name, String ids) {
    String[] wanted = ids == null ? new String[] {""} : ids.split(" ");
    assertThat(VOCABULARY.material(name).orElse("")).isIn((Object[]) wanted);
  }

  @Test
  void runShowsTheMappingAndKeepsWhatIsStillAGuess() throws IOException {
    Path hut = model(IfcText.hut("IFC4"));
    Path out = folder.resolve("out");

    String said =
        gargoyle(
            0,
            "run",
            hut,
            "--out",
            out,
            "--draft",
            "--years",
            0,
            "--texel",
            0.5,
            "--set",
            "roof.material=slate");

    assertThat(said)
        .containsPattern("wall +brick +the outer layer 'Backstein'")
        .containsPattern("warning: .*wall, slab are unconfirmed guesses")
        .contains("assumed: hut.ifc puts north at 30° clockwise");
    JsonNode summary = new ObjectMapper().readTree(out.resolve("summary.json").toFile());
    assertThat(summary.get("guesses").findValuesAsText("zone")).containsExactly("wall", "slab");

    Path saved = out.resolve("run.scene");
    Files.writeString(
        saved, Files.readString(saved).replace("material=\"concrete\"", "material=\"marble\""));
    Plan again = check(job -> job.scene(saved)).plan();
    assertThat(again.site().north()).isEqualTo(30);
    assertThat(again.guesses())
        .containsExactly(new Guess("wall", "brick", "the outer layer 'Backstein'"));
  }

  @Test
  void zoneSelectsByStoreyClassNameOrStyle() throws IOException {
    Job.Checked checked =
        check(
            """
            <mesh file='hut.ifc'/>
            <zone parts='EG' material='marble'/> <zone parts='ifcwall' material='oak'/>
            <zone parts='&lt;b>*' material='glass'/> <zone source-material='Ziegel*' material='slate'/>
            """);

    assertThat(materials(checked))
        .containsAllEntriesOf(
            Map.of("Boden", "marble", "west", "oak", "<b>&=1+1", "glass", "Dach", "slate"));
    assertThat(checked.plan().guesses()).isEmpty();
    assertThat(journal.warnings()).anyMatch(text -> text.matches(".*at 30°.*has it at 0°.*"));
  }

  @Test
  void meshWithoutAMaterialGetsGuessesForWhatItsZonesLeave() throws IOException {
    Job.Checked checked =
        check(
            """
            <site north='300'/> <mesh file='hut.ifc' rotation='0 0 90'/>
            <zone parts='IfcRoof|west' material='copper'/>
            """);

    assertThat(materials(checked))
        .containsAllEntriesOf(Map.of("south", "brick", "west", "copper", "Dach", "copper"));
    assertThat(checked.plan().guesses()).extracting(Guess::zone).containsExactly("wall", "slab");
    assertThat(journal.warnings()).noneMatch(text -> text.contains("north"));
  }

  @Test
  void cellarIsBuriedAndANeighbourOnlyShelters() throws IOException {
    IfcText text = IfcText.hut("IFC4", 0, 0, 100);
    text.box("IFCFOOTING", "cellar", "", 0, 2, 1.5, -3, 4, 3, 3);
    text.box("IFCBUILDINGELEMENTPROXY", "next door", "", 0, 20, 0, 0, 9, 9, 9);
    Path hut = model(text);

    Job.Checked checked = check(job -> job.sceneAround(hut, Map.of("material", "marble")));

    Surface surface = surface(checked, 0.1);
    double area = 0;
    for (int texel = 0; texel < surface.texels(); texel++) {
      area += surface.area(texel);
    }
    assertThat(area)
        .as("the roof, and walls to a step below the floor")
        .isCloseTo(12 + 14 * 2.65, within(1.0));
    assertThat(checked.plan().guesses()).isEmpty();
    assertThat(journal.assumptions()).anyMatch(each -> each.contains("at 99.85 m"));
  }

  @Test
  void foundationsUnderASheetOfTerrainHaveNoTexels() {
    Path house = SharedData.path("meshes/ifc/IfcOpenHouse_IFC4.ifc");
    user.set("GARGOYLE_IFCCONVERT", IfcUser.ifcConvert());

    Surface surface = surface(check(job -> job.sceneAround(house, Map.of())), 0.15);

    Mesh mesh = surface.mesh();
    int[] lawn =
        IntStream.range(0, mesh.triangles())
            .filter(triangle -> mesh.parts().get(mesh.part(triangle)).endsWith("IfcSite"))
            .toArray();
    int onFooting = 0;
    for (int texel = 0; texel < surface.texels(); texel++) {
      Vec3 at = surface.position(texel);
      if (at.z() < 0) {
        onFooting++;
        assertThat(Arrays.stream(lawn).filter(triangle -> liesOver(mesh, triangle, at, 0.15)))
            .as("the lawn over %s", at)
            .isEmpty();
      }
    }
    assertThat(onFooting).isPositive();
  }

  /** Whether a triangle is straight above a point, by more than a margin. */
  private static boolean liesOver(Mesh mesh, int triangle, Vec3 point, double margin) {
    Vec3 normal = mesh.areaVector(triangle);
    for (int corner = 0; corner < 3; corner++) {
      Vec3 from = mesh.corner(triangle, corner).minus(point);
      if (from.cross(mesh.corner(triangle, (corner + 1) % 3).minus(point)).z() * normal.z() <= 0) {
        return false;
      }
    }
    return mesh.corner(triangle, 0).minus(point).dot(normal) / normal.z() > margin;
  }

  @Test
  void fzkHouseIsPineAndTileByItsStylesAndHasNoTexelsIndoors() {
    Path house = SharedData.path("meshes/ifc/AC20-FZK-Haus.ifc");
    user.set("GARGOYLE_IFCCONVERT", IfcUser.ifcConvert());

    Job.Checked checked = check(job -> job.sceneAround(house, Map.of()));

    assertThat(checked.plan().site().north()).isEqualTo(50);
    assertThat(materials(checked).get("Sparren-1")).isEqualTo("pine");
    assertThat(materials(checked).get("Dach-1")).isEqualTo("clay-tile");
    Surface surface = surface(checked, 0.15);
    double area = 0;
    for (int texel = 0; texel < surface.texels(); texel++) {
      Vec3 at = surface.position(texel);
      // The walls stand on 12 × 10 m, and the roof falls at 30° from a ridge at y = 5.
      double underRoof = 6.05 - Math.abs(at.y() - 5) * Math.tan(Math.toRadians(30));
      boolean inPlan = Math.abs(at.x() - 6) < 5.6 && Math.abs(at.y() - 5) < 4.6;
      assertThat(inPlan && at.z() < underRoof).as("%s is indoors", at).isFalse();
      area += surface.area(texel);
    }
    double roof = 13 * 11 / Math.cos(Math.toRadians(30));
    double walls = 2 * 12 * 3.2 + 2 * 10 * (3.2 + 6.09) / 2;
    assertThat(area)
        .as("with eaves, rafters and reveals")
        .isBetween(roof + walls, 1.25 * (roof + walls));
  }

  private Surface surface(Job.Checked checked, double size) {
    Assembly assembly = checked.assembly();
    return assembly.surface(new Plan.Texels(size, 0, 0, checked.plan().origin()), workers);
  }

  @Test
  void programThatIsNamedOnceIsCheckedAndThenReadsModels() throws IOException {
    Path hut = Files.writeString(folder.resolve("hut.ifc"), IfcText.hut("IFC4").toString());
    assertThat(gargoyle(2, "inspect", hut)).contains("gargoyle ifcconvert PROGRAM").hasLineCount(1);
    assertThat(gargoyle(2, "ifcconvert", user.script("echo other 1.0"))).contains("other 1.0");
    assertThat(gargoyle(2, "ifcconvert")).contains("not found");

    assertThat(gargoyle(0, "ifcconvert", IfcUser.ifcConvert())).contains("IfcOpenShell");

    assertThat(gargoyle(0, "inspect", hut)).containsPattern("slab +1 +17.5 +concrete");
    JsonNode json = new ObjectMapper().readTree(gargoyle(0, "inspect", hut, "--json"));
    assertThat(json.get("north").asDouble()).isEqualTo(30);
    assertThat(json.get("mapping").findValuesAsText("zone"))
        .containsExactly("wall", "roof", "slab");
  }
}
