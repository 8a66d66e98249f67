package gargoyle.ui.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.engine.sketch.Sketch;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.model.Nodes;
import gargoyle.model.edit.Arrangement;
import gargoyle.model.scene.MeshNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ObjectNode;
import gargoyle.model.scene.PickExtent;
import gargoyle.model.scene.ZoneNode;
import gargoyle.ui.properties.Fields;
import gargoyle.ui.rig.Bench;
import gargoyle.ui.rig.Scenes;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Session;
import gargoyle.ui.session.Tool;
import gargoyle.ui.viewport.Hit;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditsTest {
  private static final String TWO_PARTS =
      """
      v 0 0 0
      v 1 0 0
      v 1 0 1
      v 2 0 0
      v 3 0 0
      v 3 0 1
      g left
      f 1 2 3
      g right
      f 4 5 6
      """;

  @TempDir Path folder;
  private Bench bench;
  private Session session;
  private Edits edits;

  @BeforeEach
  void openWall() {
    bench = new Bench(folder);
    use(bench.open("wall.scene", Scenes.WALL));
  }

  @AfterEach
  void close() {
    bench.close();
  }

  private void use(Session next) {
    session = next;
    edits = new Edits(next);
  }

  private void select(String... names) {
    session.select(Stream.of(names).map(name -> Scenes.named(session.scene(), name)).toList());
  }

  /** The surface that is met when looking north from in front of a point. */
  private SurfaceEdits at(double x, double z) {
    bench.settle(session);
    Sketch sketch = session.sketch().orElseThrow();
    Mesh mesh = sketch.subject().orElseThrow().surface().mesh();
    int triangle =
        IntStream.range(0, mesh.triangles())
            .filter(each -> covers(mesh, each, x, z))
            .boxed()
            .min(Comparator.comparingDouble(each -> mesh.corner(each, 0).y()))
            .orElseThrow();
    return new SurfaceEdits(
        session,
        sketch,
        new Hit(new Vec3(x, mesh.corner(triangle, 0).y(), z), new Vec3(0, -1, 0), triangle));
  }

  private static boolean covers(Mesh mesh, int triangle, double x, double z) {
    return IntStream.range(0, 3)
        .allMatch(
            corner -> {
              Vec3 from = mesh.corner(triangle, corner);
              Vec3 edge = mesh.corner(triangle, (corner + 1) % 3).minus(from);
              return edge.x() * (z - from.z()) - edge.z() * (x - from.x()) > 0;
            });
  }

  private double areaOf(Node node) {
    bench.settle(session);
    Sketch sketch = session.sketch().orElseThrow();
    Mesh mesh = sketch.subject().orElseThrow().surface().mesh();
    BitSet triangles = sketch.triangles(node);
    return triangles.stream().mapToDouble(each -> mesh.areaVector(each).length()).sum();
  }

  @Test
  void duplicatesFollowTheirOriginalsAndUndoRestoresTheSelection() {
    select("sill", "wall");
    List<Node> before = session.selection();
    edits.duplicate();
    assertThat(session.scene().getObjects())
        .extracting(Nodes::name)
        .containsExactly("wall", "wall-2", "sill", "sill-2");
    assertThat(session.selection()).extracting(Nodes::name).containsExactly("wall-2", "sill-2");
    session.undo();
    assertThat(session.selection()).isEqualTo(before);
  }

  @Test
  void groupingAndReorderingMoveNothingInSpace() {
    Bounds before = session.sketch().orElseThrow().bounds();
    select("sill");
    edits.move(edits.removable(), edits.step(false).orElseThrow());
    select("wall", "sill");
    edits.group();
    bench.settle(session);
    assertThat(Nodes.within(session.scene().getObjects().get(0)))
        .extracting(Nodes::name)
        .containsExactly("group", "sill", "wall");
    assertThat(session.sketch().orElseThrow().bounds()).isEqualTo(before);
  }

  @Test
  void modelPastedIntoASceneInAnotherFolderIsStillFound() {
    Scenes.write(folder.resolve("there/two.obj"), TWO_PARTS);
    Session wall = session;
    use(
        bench.open(
            "there/two.scene",
            "<scene format='1'><mesh name='two' file='two.obj' material='brick'/></scene>"));
    select("two");
    Desk.Copied cut = edits.cut();
    use(wall);
    edits.paste(cut);
    assertThat(((MeshNode) session.selection().get(0)).getFile()).isEqualTo("there/two.obj");
    assertThat(areaOf(session.selection().get(0))).isCloseTo(1, within(1e-9));
  }

  @Test
  void childGoesOnlyWhereItsBundleDeclaresIt() {
    select("dripper");
    Node spout =
        new Additions(session.catalogue()).within(session.selection().get(0)).get(0).maker().get();
    edits.add(spout);
    Desk.Copied copied = edits.copy();
    edits.paste(copied);
    assertThat(session.scene().getSolvers().get(0).getChildren()).hasSize(2);
    select("stone");
    assertThat(edits.canPaste(copied)).isFalse();
  }

  @Test
  void clickPlacesASpoutOnTheSurface() {
    select("dripper");
    Node spout =
        new Additions(session.catalogue()).within(session.selection().get(0)).get(0).maker().get();
    edits.add(spout);
    session.use(new Tool.Place(spout, "position"));
    at(1.25, 2).click(false);
    assertThat(Points.of(session.scene(), session.catalogue()))
        .containsExactly(new Points.Point(spout, "position", new Vec3(1.25, -0.15, 2)));
    assertThat(session.tool()).isEqualTo(Tool.SELECT);
  }

  @Test
  void pickingAddsFacesAndPartsAndTheLastUnpickedTakesTheZoneAlong() {
    session.use(new Tool.Pick());
    at(1.25, 2).click(false);
    ZoneNode zone = session.scene().getZones().get(0);
    assertThat(areaOf(zone)).isCloseTo(4 * 3, within(1e-9));
    at(0.3, 1.03).click(true);
    assertThat(areaOf(zone)).isCloseTo(4 * 3 + 2 * (0.2 + 0.1 + 0.02), within(1e-9));
    at(-1, 0.5).click(false);
    at(0.3, 1.03).click(false);
    assertThat(session.scene().getZones()).isEmpty();
  }

  @Test
  void zoneWhoseLastPickMovesToAnotherGoesRatherThanSelectEverything() {
    at(1.25, 2).newZone(PickExtent.FACE);
    at(0.3, 1.03).newZone(PickExtent.FACE);
    ZoneNode first = session.scene().getZones().get(0);
    Node pick = session.scene().getZones().get(1).getPicks().get(0);
    edits.move(List.of(pick), Arrangement.within(first, pick).orElseThrow());
    assertThat(session.scene().getZones()).containsExactly(first);
    assertThat(areaOf(first)).isCloseTo(4 * 3 + 0.1, within(1e-9));
  }

  @Test
  void materialDroppedOnAShapeGoesToThatObject() {
    at(0.3, 1.03).assign(Fields.STOCK + "slate", PickExtent.PART);
    assertThat(((ObjectNode) Scenes.named(session.scene(), "sill")).getMaterial().getType())
        .isEqualTo("slate");
    assertThat(session.scene().getZones()).isEmpty();
  }

  @Test
  void materialDroppedOnOnePartOfAModelChangesOnlyThatPart() {
    Scenes.write(folder.resolve("two.obj"), TWO_PARTS);
    use(
        bench.open(
            "two.scene",
            "<scene format='1'><mesh name='two' file='two.obj' material='brick'/></scene>"));
    at(2.9, 0.2).assign(Fields.STOCK + "slate", PickExtent.PART);
    select();
    at(2.8, 0.1).assign(Fields.STOCK + "glass", PickExtent.PART);
    assertThat(session.scene().getZones()).extracting(Nodes::name).containsExactly("right");
    assertThat(areaOf(Scenes.named(session.scene(), "glass"))).isCloseTo(0.5, within(1e-9));
    assertThat(areaOf(Scenes.named(session.scene(), "brick"))).isCloseTo(0.5, within(1e-9));
  }
}
