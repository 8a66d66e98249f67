package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gargoyle.engine.assembly.Assembler;
import gargoyle.engine.assembly.Assembly;
import gargoyle.engine.assembly.Models;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Placement;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Detail;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssemblyTest {

  /** From -1 to 1 in x and y, and from 0 to 2 in z. Its material has the index 1. */
  private static final String CUBE =
      """
      <material type='ground'/>
      <group name='house'><box name='Wall' size='2 2 2' material='limestone'/></group>
      """;

  @TempDir Path folder;

  private final Journal journal = new Journal(Listener.SILENT);

  private Assembly assemble(Draft draft) {
    try (Workers workers = new Workers(1)) {
      return Assembler.assemble(Samples.plan(draft), new Models(journal), workers, journal);
    }
  }

  private Assembly assemble(String body) {
    return assemble(Samples.draft(body));
  }

  private static double area(Assembly assembly, int material) {
    return IntStream.range(0, assembly.mesh().triangles())
        .filter(triangle -> assembly.materialOf()[triangle] == material)
        .mapToDouble(triangle -> assembly.mesh().areaVector(triangle).length())
        .sum();
  }

  @Test
  void eachCopyTurnsAboutItsOwnOrigin() {
    String stair =
        """
        <repeat count='3' turn='0 0 90' offset='0 0 1' material='limestone'>
          <box position='2 0 0' size='2 1 1'/>
        </repeat>
        """;

    assertThat(assemble(stair).mesh().bounds())
        .isEqualTo(new Bounds(new Vec3(-3, -0.5, 0), new Vec3(3, 3, 3)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          parts='w?l*'                                       | 24
          parts='house'                                      | 24
          parts='wal'                                        | 0
          max-slope='10'                                     | 4
          min-slope='90' max-slope='90'                      | 16
          facing='170' spread='10'                           | 4
          max-height='0.3'                                   | 6.4
          min-height='0.5' max-height='0.75' facing='90'     | 0.5
          box-min='0 -1 1' box-max='0.5 0 1.5'               | 0.25
          box-min='0 0 1' box-max='5 5 5' max-height='1.5'   | 1
          """)
  void zoneSelectsExactlyItsArea(String rule, double area) {
    Assembly assembly = assemble(CUBE + "<zone material='ground' " + rule + "/>");
    assertThat(area(assembly, 0)).isCloseTo(area, within(1e-9));
    assertThat(area(assembly, 1)).isCloseTo(24 - area, within(1e-9));
    assertThat(journal.warnings()).hasSize(area == 0 ? 1 : 0);
  }

  @Test
  void zoneCutsOnlyWhatTheRestOfItsRuleSelects() {
    Mesh mesh = assemble(CUBE + "<zone facing='0' max-height='1' context='true'/>").mesh();
    assertThat(mesh.triangles()).isEqualTo(10 + 2 * 3);
  }

  @Test
  void facingFollowsTheSitesNorth() {
    Assembly assembly = assemble(CUBE + "<site north='90'/><zone facing='0' hidden='true'/>");
    Mesh mesh = assembly.mesh();
    assertThat(mesh.area()).isCloseTo(20, within(1e-9));
    assertThat(IntStream.range(0, mesh.triangles())).noneMatch(t -> mesh.areaVector(t).x() > 0);
  }

  @Test
  void laterZoneWinsAndKeepsWhatItDoesNotSet() {
    Assembly assembly =
        assemble(
            CUBE + "<zone context='true' texel-size='0.01'/><zone max-slope='0' context='false'/>");
    assertThat(assembly.details())
        .filteredOn(Detail::weathered)
        .hasSize(2)
        .containsOnly(new Detail(true, 1, 0.01));
  }

  @Property(seed = "1996", tries = 25)
  void cutSphereKeepsItsAreaAndStaysClosed(@ForAll long seed) {
    Random random = new Random(seed);
    String sphere = "<sphere radius='1' segments='8' material='limestone'/>";
    String zone =
        "<zone material='ground' box-min='%s %s %s' box-max='%s 2 0'/>"
            .formatted(
                -random.nextDouble(),
                -random.nextDouble(),
                -random.nextDouble(),
                random.nextDouble());
    Mesh mesh = assemble(sphere + zone).mesh();
    assertThat(mesh.area()).isCloseTo(assemble(sphere).mesh().area(), within(1e-9));
    Set<List<Integer>> edges = new HashSet<>();
    for (int corner = 0; corner < 3 * mesh.triangles(); corner++) {
      edges.add(
          List.of(mesh.vertex(corner / 3, corner % 3), mesh.vertex(corner / 3, (corner + 1) % 3)));
    }
    assertThat(edges).allMatch(edge -> edges.contains(List.of(edge.get(1), edge.get(0))));
  }

  @Test
  void nestedRepeatsPassDownTheirFrameAndFlags() {
    Assembly assembly =
        assemble(
            """
            <repeat name='floors' count='2' offset='0 0 3' rotation='0 0 90' position='10 0 0'
                material='limestone' texel-scale='2'>
              <repeat count='3' offset='2 0 0'>
                <box scale='1 1 2'/>
                <box name='off' enabled='false'/>
              </repeat>
            </repeat>
            """);
    assertThat(assembly.mesh().triangles()).isEqualTo(6 * 12);
    assertThat(assembly.mesh().bounds())
        .isEqualTo(new Bounds(new Vec3(9.5, -0.5, 0), new Vec3(10.5, 4.5, 5)));
    assertThat(assembly.mesh().parts()).containsExactly("floors");
    assertThat(assembly.details()).containsOnly(new Detail(true, 2, 0));
  }

  @Test
  void runawayRepeatIsRefusedBeforeItIsUnfolded() {
    String repeats = "<repeat count='100000'>".repeat(5) + "<box/>" + "</repeat>".repeat(5);
    assertThatThrownBy(() -> assemble(repeats)).hasMessageContaining("Lower the count");
  }

  @Test
  void triangleWithoutAMaterialIsRefused() {
    assertThatThrownBy(() -> assemble("<box/><zone max-height='0.5' material='ground'/>"))
        .hasMessageContaining("line 2")
        .hasMessageContaining("has no material");
  }

  private Path model() throws IOException {
    return Files.writeString(
        folder.resolve("m.obj"),
        """
        v 0 1000 0
        v 4000 1000 0
        v 0 3000 0
        vt 0 0
        vt 1 0
        vt 0 1
        g gable
        usemtl Red
        f 1/1 2/2 3/3
        """);
  }

  @Test
  void modelIsStoodUpScaledAndCutWithItsTextureCoordinates() throws IOException {
    String body =
        """
        <mesh name='m' file='m.obj' up='y' unit='mm' material='limestone'/>
        <zone parts='gable' source-material='red' min-height='2' hidden='true'/>
        """;
    Mesh mesh = assemble(Samples.draft(body, model().resolveSibling("a.scene"))).mesh();
    assertThat(mesh.parts()).containsExactly("m/gable");
    assertThat(mesh.area()).isCloseTo(3, within(1e-9));
    for (int corner = 0; corner < 3 * mesh.triangles(); corner++) {
      double z = mesh.corner(corner / 3, corner % 3).z();
      assertThat((double) mesh.v(corner / 3, corner % 3)).isCloseTo((z - 1) / 2, within(1e-6));
    }
    assertThat(journal.assumptions()).isEmpty();
  }

  @Test
  void bareModelStandsOnContextGroundWithTheDefaultSolvers() throws IOException {
    try (Workers workers = new Workers(1)) {
      Job job = new Job(Samples.catalogue(), workers, journal);
      Plan plan = Samples.plan(job.sceneAround(model(), Map.of("up", "y", "height", "1")));
      Placement ground = plan.placements().get(1);
      assertThat(ground.context()).isTrue();
      // The ground lies 1/5000 of the model's length below it, so as not to hide a floor.
      assertThat(ground.transform().shift().z()).isCloseTo(0.5 - 2.0 / 5000, within(1e-9));
      assertThat(plan.texels().budget()).isEqualTo(1_000_000);
      assertThat(plan.schedule().entries())
          .extracting(e -> e.solver().name())
          .containsExactly("clock");
      assertThat(plan.presentation().views()).extracting(View::name).containsExactly("main");

      job.sceneAround(model(), Map.of());
      assertThat(journal.assumptions()).hasSize(2);
      assertThat(journal.warnings()).anyMatch(text -> text.contains("--unit mm"));
    }
  }
}
