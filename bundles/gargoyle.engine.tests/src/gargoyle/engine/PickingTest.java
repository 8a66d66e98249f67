package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.render.Subject;
import gargoyle.engine.sketch.Finding;
import gargoyle.engine.sketch.Finding.Severity;
import gargoyle.engine.sketch.Sketch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PickingTest {

  private static final String BLOCK = "<box name='block' size='2 2 2' material='limestone'/>";

  /** A wall of 4 by 3 m in the plane y = 0. Its two triangles share no vertex, nor a winding. */
  private static final String WALL =
      """
      g wall
      v 0 0 0
      v 4 0 0
      v 4 0 3
      v 0 0 0
      v 0 0 3
      v 4 0 3
      f 1 2 3
      f 4 5 6
      """;

  @TempDir Path folder;

  private static String zone(String rules, String position, String extent) {
    return "<zone name='z' material='ground' %s><pick position='%s' extent='%s'/></zone>"
        .formatted(rules, position, extent);
  }

  private static String panel(String name, double left, double right) {
    return "g %s\nv %s 0 1\nv %s 0 1\nv %3$s 0 2\nv %2$s 0 2\nf -4 -3 -2 -1\n"
        .formatted(name, left, right);
  }

  private Desk model(String obj, String position) throws IOException {
    Files.writeString(folder.resolve("m.obj"), obj);
    return new Desk(
        "<mesh file='m.obj' material='limestone'/>" + zone("", position, "face"),
        folder.resolve("a.scene"));
  }

  private static List<Subject> sketchAndRun(Desk desk) {
    return List.of(desk.sketch().subject().orElseThrow(), Samples.simulate(desk.draft()).subject());
  }

  @ParameterizedTest
  @CsvSource({
    "'', face, 4",
    "'', part, 24",
    "max-height=\"0.5\", face, 1",
    "max-slope=\"9\", part, 4"
  })
  void pickTakesItsFaceOrPartOfOneCopyNarrowedByTheRules(String rules, String extent, double area) {
    Desk desk =
        new Desk("<repeat offset='5 0 0'>" + BLOCK + "</repeat>" + zone(rules, "5 -1 1.5", extent));
    assertThat(desk.area("z")).isCloseTo(area, within(1e-9));
    assertThat(desk.area("pick")).isCloseTo(area, within(1e-9));
    Sketch sketch = desk.sketch();
    assertThat(sketch.bounds(sketch.triangles(desk.node("z"))).min().x()).isEqualTo(4);
  }

  @Test
  void picksAddUp() {
    Desk desk =
        new Desk(BLOCK + "<zone name='z'><pick position='0 -1 1'/><pick position='0 0 2'/></zone>");
    assertThat(desk.area("z")).isCloseTo(8, within(1e-9));
    assertThat(desk.area("pick")).isCloseTo(4, within(1e-9));
  }

  @Test
  void faceGoesRoundColumnButNotOverItsEnds() {
    Desk desk =
        new Desk(
            "<cylinder radius='1' height='2' material='limestone'/>" + zone("", "1 0 1", "face"));
    assertThat(desk.area("z")).isCloseTo(48 * 2 * Math.sin(Math.PI / 48) * 2, within(1e-9));
  }

  @Test
  void faceCrossesSplitVerticesAndStopsAtItsPart() throws IOException {
    String next = "g next\nv 4 0 0\nv 5 0 0\nv 4 0 3\nf -3 -2 -1\n";
    assertThat(model(WALL + next, "3 0 1").area("z")).isCloseTo(12, within(1e-9));
  }

  @Test
  void pickPassesOverWhatEarlierZonesHid() {
    Desk desk =
        new Desk(
            BLOCK
                + "<plane name='mat' position='0 0 2' material='limestone'/>"
                + "<zone parts='mat' hidden='true'/>"
                + zone("", "0 0 2", "face"));
    assertThat(desk.area("z")).isCloseTo(4, within(1e-9));
  }

  @Test
  void pickOffEverySurfaceTakesTheNearestAndWarns() {
    Desk desk = new Desk(BLOCK + "<solver type='clock'/>" + zone("", "0 -1.5 1", "face"));
    assertThat(desk.area("z")).isCloseTo(4, within(1e-9));
    assertThat(desk.sketch().findings())
        .filteredOn(each -> each.severity() == Severity.WARNING)
        .extracting(Finding::node, Finding::attribute)
        .containsExactly(tuple(desk.node("pick"), "position"));
    assertThat(Samples.simulate(desk.draft()).warnings())
        .singleElement()
        .asString()
        .contains("a.scene: line 2", "lies on no surface");
  }

  @Test
  void panelFlushWithWallIsPickedAlone() throws IOException {
    for (Subject subject : sketchAndRun(model(WALL + panel("sign", 1, 2), "1.5 0 1.4"))) {
      assertThat(Desk.materialSeen(subject, 1.5, 1.4)).isEqualTo("ground");
      assertThat(Desk.materialSeen(subject, 3, 1.4)).isEqualTo("limestone");
    }
  }

  @Test
  void wallTakesItsTwinAndWhatLiesOnItInTheSameMaterial() throws IOException {
    String obj =
        WALL.replace("wall", "twin")
            + WALL.replace("1 2 3", "7 8 9").replace("4 5 6", "10 11 12")
            + panel("patch", 1, 2)
            + "usemtl glass\n"
            + panel("pane", 2.5, 3.5);
    for (Subject subject : sketchAndRun(model(obj, "0.5 0 2.5"))) {
      assertThat(Desk.materialSeen(subject, 0.5, 2.5)).isEqualTo("ground");
      assertThat(Desk.materialSeen(subject, 1.5, 1.4)).isEqualTo("ground");
      assertThat(Desk.materialSeen(subject, 3, 1.4)).isEqualTo("limestone");
    }
  }

  @Property(tries = 12, seed = "11")
  void whatIsClickedAmongFlushBoxesChangesMaterial(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder boxes = new StringBuilder();
    for (int box = 0; box < 4; box++) {
      boxes.append(
          "<box position='%d 0 0' size='%d 1 %d' material='limestone'/>"
              .formatted(random.nextInt(2), 3 + random.nextInt(3), 1 + random.nextInt(3)));
    }
    double x = random.nextDouble();
    double z = 0.05 + 0.9 * random.nextDouble();
    for (Subject subject : sketchAndRun(new Desk(boxes + zone("", x + " -0.5 " + z, "face")))) {
      assertThat(Desk.materialSeen(subject, x, z)).isEqualTo("ground");
    }
  }

  @Test
  void stripNarrowerThanTexelShowsWholeOverItsWall() throws IOException {
    for (Subject subject : sketchAndRun(model(WALL + panel("strip", 1.01, 1.03), "1.02 0 1.4"))) {
      for (double z = 1.01; z < 2; z += 0.07) {
        assertThat(Desk.materialSeen(subject, 1.02, z)).isEqualTo("ground");
      }
    }
  }
}
