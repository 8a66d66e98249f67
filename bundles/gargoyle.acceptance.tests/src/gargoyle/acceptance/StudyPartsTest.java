package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.layer.Assessment;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Designs;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Placement;
import gargoyle.engine.plan.Plan;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.model.Problems;
import gargoyle.model.SceneFiles;
import gargoyle.model.edit.Names;
import gargoyle.model.scene.Scene;
import gargoyle.report.Topic;
import gargoyle.study.compare.Direction;
import gargoyle.study.compare.Harm;
import gargoyle.study.compare.Judgement;
import gargoyle.study.compare.Standing;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.Test;

class StudyPartsTest {

  private static final Path FILE = Path.of("site/a.scene").toAbsolutePath();
  private static final Catalogue CATALOGUE = new Catalogue(RegistryFactory.getRegistry());

  private static Scene scene(String elements) {
    String text = "<scene format='1'><box name='wall' material='brick'/>" + elements + "</scene>";
    return SceneFiles.parse(text.getBytes(StandardCharsets.UTF_8), FILE);
  }

  private static List<String> values(String sweep) {
    Problems problems = new Problems(FILE);
    Designs designs = new Draft(scene("<sweep " + sweep + "/>"), FILE, CATALOGUE).designs(problems);
    problems.throwFirst();
    return designs.sweeps().get(0).values();
  }

  @Property(seed = "11", tries = 25)
  void rangeGoesFromEndToEndInEqualSteps(
      @ForAll @IntRange(min = -5_000_000, max = 5_000_000) int metres,
      @ForAll @IntRange(min = 1, max = 9000) int millimetres,
      @ForAll @IntRange(min = 2, max = 40) int count) {
    BigDecimal end = BigDecimal.valueOf(millimetres, 3).add(BigDecimal.valueOf(metres));
    List<String> values =
        values(
            "parameter='wall.position.x' from='%s' to='%s' count='%s'"
                .formatted(metres, end, count));

    assertThat(values).hasSize(count);
    for (int index = 0; index < count; index++) {
      assertThat(Double.parseDouble(values.get(index)))
          .isCloseTo(metres + millimetres / 1000.0 * index / (count - 1), within(1e-5));
    }
  }

  @Test
  void logarithmicRangeOfAWholeNumberIsRounded() {
    assertThat(values("parameter='scene.texel-budget' from='1000' to='1e5' logarithmic='true'"))
        .containsExactly("1000", "3162", "10000", "31623", "100000");
  }

  @Test
  void studyFollowsARenamedElementAndAMovedScene() {
    Scene scene =
        scene(
            """
            <zone name='top' min-height='0.5'/>
            <option name='a'>
              <change parameter='wall.material' value='brick'/>
              <change parameter='site.weather' value='here.epw'/>
            </option>
            <sweep parameter='wall.size.x; top.min-height' values='1;2'/>
            <measure layer='sun' zone='top'/>
            """);
    Names.rename(scene.getObjects().get(0), "gable");
    Names.rename(scene.getZones().get(0), "upper");
    Names.rename(scene.getMaterials().get(0), "facing");

    String saved =
        SceneFiles.text(
            new Draft(scene, FILE, CATALOGUE).saved(FILE.resolveSibling("sent/b.scene")));
    assertThat(saved)
        .containsSubsequence(
            "gable.material",
            "\"facing\"",
            "\"../here.epw\"",
            "gable.size.x; upper.min-height",
            "\"1;2\"",
            "zone=\"upper\"");
  }

  @Property(seed = "12", tries = 15)
  void sillIsClosedAndHasTheVolumeOfItsParts(
      @ForAll @IntRange(min = 30, max = 300) int projection,
      @ForAll @IntRange(max = 45) int slope,
      @ForAll @IntRange(max = 30) int drip,
      @ForAll @IntRange(max = 30) int dams) {
    Scene scene =
        scene(
            "<sill material='brick' width='2' projection='%se-3' slope='%s' drip='%se-3' end-dams='%se-3'/>"
                .formatted(projection, slope, drip, dams));
    Plan plan = new Draft(scene, FILE, CATALOGUE).plan(new Problems(FILE)).orElseThrow();
    Mesh mesh = ((Placement.Shape) plan.placements().get(1).source()).mesh();

    double volume =
        IntStream.range(0, mesh.triangles())
            .mapToDouble(
                each -> mesh.areaVector(each).dot(mesh.corner(each, 0).plus(new Vec3(1, 2, 3))) / 3)
            .sum();
    double deep = 0.1 + projection / 1000.0;
    double wedge = deep * deep * Math.tan(Math.toRadians(slope)) / 2;
    assertThat(volume)
        .isCloseTo(
            2 * (deep * 0.04 + wedge + 0.012 * drip / 1000) + 2 * 0.025 * deep * dams / 1000,
            within(1e-9));
    assertThat(mesh.bounds().min().y()).isCloseTo(-projection / 1000.0, within(1e-12));
  }

  private static final Topic ROT =
      new Topic(
          "rot",
          "Rot",
          "%",
          "",
          Assessment.Concern.INTEGRITY,
          new Assessment.Basis("", "", ""),
          List.of(new Assessment.Limit(10, "brittle", "A test", 2)),
          false,
          "",
          "",
          List.of(),
          List.of());

  private static Harm harm(double area, double value) {
    boolean past = value >= 10;
    return new Harm(
        area, 0, value, value, past ? area : 0, past ? 200 / value : Double.POSITIVE_INFINITY);
  }

  private static List<Standing> house(Harm roof, Harm... doors) {
    return Stream.of(doors)
        .map(
            door ->
                new Standing(
                    20, Map.of("roof", roof, "door", door), Optional.empty(), Set.of(), List.of()))
        .toList();
  }

  private static Direction judge(List<Standing> base, List<Standing> design) {
    return Judgement.of(ROT, base, design).direction();
  }

  @Test
  void smallPartCountsBesideALargeOneThatFailsFirst() {
    List<Standing> base = house(harm(200, 80), harm(2, 30));

    assertThat(judge(base, house(harm(200, 80), harm(2, 3)))).isEqualTo(Direction.BETTER);
    assertThat(judge(base, house(harm(200, 100), harm(2, 3)))).isEqualTo(Direction.MIXED);
    assertThat(judge(base, house(harm(200, 80), new Harm(0, 2, 0, 0, 0, Double.POSITIVE_INFINITY))))
        .isEqualTo(Direction.NOT_COMPARABLE);
  }

  private static List<Standing> of(double years, Map<String, Harm> parts) {
    return List.of(new Standing(years, parts, Optional.empty(), Set.of(), List.of()));
  }

  @Test
  void facesThatPassToAnotherPartAreComparedWithWhatTheyWere() {
    List<Standing> base = of(20, Map.of("pine", harm(20, 50)));
    Harm concrete = new Harm(0, 10, 0, 0, 0, Double.POSITIVE_INFINITY);

    assertThat(judge(base, of(20, Map.of("pine", harm(10, 50), "concrete", concrete))))
        .isEqualTo(Direction.NOT_COMPARABLE);
    assertThat(judge(base, of(20, Map.of("pine", harm(10, 50), "stained", harm(10, 14)))))
        .isEqualTo(Direction.BETTER);
    assertThat(judge(base, of(20, Map.of("pine", harm(20, 50), "porch", harm(10, 14)))))
        .isEqualTo(Direction.WORSE);
    assertThat(judge(base, of(5, Map.of("pine", harm(20, 12)))))
        .as("a shorter run")
        .isEqualTo(Direction.NOT_COMPARABLE);
  }

  @Test
  void differenceWithinTheSpreadOfTheSeedsIsNone() {
    Harm roof = harm(200, 80);

    assertThat(judge(house(roof, harm(2, 30), harm(2, 50)), house(roof, harm(2, 20), harm(2, 31))))
        .isEqualTo(Direction.SAME);
  }

  @Property(seed = "13", tries = 200)
  void swappingTwoDesignsSwapsBetterAndWorse(
      @ForAll @Size(4) List<@IntRange(max = 100) Integer> values) {
    List<Standing> one = house(harm(200, values.get(0)), harm(2, values.get(1)));
    List<Standing> other = house(harm(200, values.get(2)), harm(2, values.get(3)));
    Direction forth = judge(one, other);

    assertThat(judge(other, one))
        .isEqualTo(
            forth == Direction.BETTER
                ? Direction.WORSE
                : forth == Direction.WORSE ? Direction.BETTER : forth);
    assertThat(judge(one, one)).isEqualTo(Direction.SAME);
  }
}
