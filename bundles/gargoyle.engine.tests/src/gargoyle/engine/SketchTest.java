package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.layer.Layers;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Subject;
import gargoyle.engine.sketch.Finding;
import gargoyle.engine.sketch.Finding.Severity;
import gargoyle.engine.sketch.Sketch;
import gargoyle.engine.sketch.Sketcher;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.ObjectNode;
import gargoyle.model.scene.ViewNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SketchTest {

  private static final String BLOCK = "<box name='block' size='2 2 2' material='limestone'/>";
  private static final String REST = "<solver type='clock'/><view name='main'/>";
  private static final String TRIANGLE = "v 0 0 0\nv 2 0 0\nv 0 0 2\nf 1 2 3\n";

  @TempDir Path folder;

  private static double red(Subject subject, double x, double z) {
    Shade shade = new Shade();
    subject.shade(Desk.seen(subject, x, z), shade);
    return shade.red();
  }

  private Desk withModel() {
    return new Desk(
        "<mesh name='model' file='m.obj' material='limestone'/>" + REST, folder.resolve("a.scene"));
  }

  @Test
  void everyMistakeIsFoundAtItsElementAndTheRestStillShows() {
    Desk desk =
        new Desk(
            """
            <site climate='lunar'/>
            <material name='odd' type='limestone' count='many'/>
            <box name='block' size='2 2 2' material='odd'/>
            <box name='naked' position='5 0 0'/>
            <sphere name='inverted' radius='-1' material='limestone'/>
            <box name='remote' position='1e12 0 0' material='limestone'/>
            <mesh name='lost' file='lost.obj' material='limestone'/>
            <zone name='idle' parts='nothing'/>
            <solver name='first' type='adder' reads='a'/>
            <solver name='second' type='adder' reads='b'/>
            <view name='blind' eye='0 0 0' target='0 0 0'/>
            <probe name='adrift' position='0 0 9'/>
            """);
    Sketch sketch = desk.sketch();
    assertThat(sketch.findings())
        .extracting(Finding::severity, Finding::node, Finding::attribute)
        .containsExactlyInAnyOrder(
            tuple(Severity.ERROR, desk.node("site"), "climate"),
            tuple(Severity.ERROR, desk.node("odd"), "count"),
            tuple(Severity.ERROR, desk.node("naked"), "material"),
            tuple(Severity.ERROR, desk.node("inverted"), "radius"),
            tuple(Severity.ERROR, desk.node("remote"), ""),
            tuple(Severity.ERROR, desk.node("lost"), "file"),
            tuple(Severity.ERROR, desk.node("first"), ""),
            tuple(Severity.ERROR, desk.node("second"), ""),
            tuple(Severity.ERROR, desk.node("blind"), "eye"),
            tuple(Severity.WARNING, desk.node("idle"), ""),
            tuple(Severity.WARNING, desk.node("adrift"), "position"));
    assertThat(sketch.findings())
        .noneMatch(each -> (each.problem() + each.remedy()).matches(".*(a\\.scene|line |--|<).*"));
    Subject subject = sketch.subject().orElseThrow();
    assertThat(subject.surface().mesh().area()).isCloseTo(24 + 6, within(1e-9));
    assertThat(red(subject, 0, 1)).isEqualTo(red(subject, 5, 0.5)).isLessThan(1);
    assertThat(sketch.look((MaterialNode) desk.node("odd"))).isEmpty();
    assertThat(sketch.view((ViewNode) desk.node("blind"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "<solver/>",
        "<solver type='gone' bundle='org.lab'/>",
        "<material name='m'/>",
        "<material name='m' type='ground'><properties/></material>",
        "<view name='v'><renderer/></view>",
        "<appearance type='above' strange='1'/>",
        "<mesh material='limestone'/>",
        "<repeat count='-3'><box material='limestone'/></repeat>",
        "<repeat count='9999'><repeat count='9999'><box material='ground'/></repeat></repeat>",
        "<repeat count='9999'><sphere segments='400' material='ground'/></repeat>",
        "<group scale='0 1 1'><box material='limestone'/></group>",
        "<extrusion profile='0 0' material='limestone'/>",
        "<zone box-min='0 0 0' hidden='true'/>"
      })
  void oneBadElementGivesOneErrorAndHidesNoOther(String bad) {
    Desk desk = new Desk(BLOCK + REST + bad);
    assertThat(desk.sketch().findings())
        .filteredOn(each -> each.severity() == Severity.ERROR)
        .singleElement()
        .matches(each -> each.node() != desk.scene);
    assertThat(desk.surface().mesh().area()).isCloseTo(24, within(1e-9));
    assertThat(desk.draft().saved(Path.of("elsewhere/b.scene")).getObjects()).isNotEmpty();
  }

  @Test
  void smallContextOnWideGroundStillShows() {
    Desk desk =
        new Desk(
            "<group context='true' material='ground'><plane width='9e4' depth='9e4'/>"
                + "<box name='post' size='0.1 0.1 1'/></group>"
                + REST);
    Sketch sketch = desk.sketch();
    assertThat(Desk.seen(sketch.subject().orElseThrow(), 0, 0.5).y())
        .isCloseTo(-0.05, within(1e-4));
    assertThat(sketch.bounds().size().x()).isEqualTo(9e4);
    assertThat(sketch.findings()).singleElement().matches(each -> each.node() == desk.scene);
  }

  @Test
  void sceneWithNoObjectsHasNoSubjectAndSaysSoOnce() {
    Sketch sketch = new Desk(REST).sketch();
    assertThat(sketch.subject()).isEmpty();
    assertThat(sketch.objectAt(0)).isEmpty();
    assertThat(sketch.findings())
        .extracting(Finding::problem)
        .containsExactly("The scene has no objects.");
  }

  @Test
  void trianglesLeadToTheEditorsOwnElementsAndBack() {
    Desk desk =
        new Desk(
            """
            <repeat name='row' count='3' offset='4 0 0' material='limestone'>
              <box name='block' size='2 2 2'/>
            </repeat>
            <box name='other' position='-5 0 0' material='limestone'/>
            <zone name='plinth' parts='block' max-height='0.5' material='ground'/>
            <zone name='walls' min-slope='90' max-slope='90'/>
            """);
    assertThat(desk.area("row")).isCloseTo(72, within(1e-9));
    assertThat(desk.area("plinth")).isCloseTo(3 * (4 + 8 * 0.5), within(1e-9));
    assertThat(desk.area("limestone")).isCloseTo(72 + 6 - 24, within(1e-9));
    Sketch sketch = desk.sketch();
    int low = Desk.seen(sketch.subject().orElseThrow(), 8, 0.2).triangle();
    assertThat(sketch.objectAt(low).orElseThrow()).isSameAs(desk.node("block"));
    assertThat(sketch.materialAt(low).orElseThrow()).isSameAs(desk.node("ground"));
    assertThat(sketch.zonesAt(low)).isEqualTo(desk.scene.getZones());
    assertThat(sketch.bounds(sketch.triangles(desk.node("other"))))
        .isEqualTo(new Bounds(new Vec3(-5.5, -0.5, 0), new Vec3(-4.5, 0.5, 1)));
  }

  @Property(tries = 20, seed = "7")
  void positionInTheParentsFramePutsAnObjectAtThePoint(@ForAll long seed) {
    Random random = new Random(seed);
    Desk desk =
        new Desk(
            ("<group rotation='%d %d %d' scale='2 -1 0.5' position='1 2 3'><group rotation='0 0"
                    + " 30'><sphere name='ball' segments='8' material='ground'/></group></group>")
                .formatted(random.nextInt(360), random.nextInt(360), random.nextInt(360)));
    Vec3 point = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    ObjectNode ball = (ObjectNode) desk.node("ball");
    ball.setPosition(desk.sketch().toParentFrame(ball, point));
    assertThat(desk.sketch().bounds().centre().minus(point).length()).isLessThan(1e-9);
  }

  @Test
  void surfaceIsKeptUntilTheGeometryChanges() {
    Desk desk = new Desk(BLOCK + REST + "<zone name='top' max-slope='10'/>");
    Surface first = desk.surface();
    assertThat(first.texels()).isZero();
    desk.set("limestone", "colour", "#000000");
    desk.set("top", "material", "ground");
    assertThat(desk.surface()).isSameAs(first);
    assertThat(red(desk.sketch().subject().orElseThrow(), 0, 1)).isZero();
    desk.set("block", "name", "renamed");
    assertThat(desk.surface().caster()).isSameAs(first.caster());
    assertThat(desk.surface().mesh().parts()).containsExactly("renamed");
    desk.set("renamed", "size", "1 1 1");
    assertThat(desk.surface().mesh().area()).isCloseTo(6, within(1e-9));
  }

  @Test
  void runIsDressedInThePresentMaterialsWhileItsTrianglesAreTheSame() {
    Desk desk = new Desk(BLOCK + REST + "<zone max-height='0.5' material='ground'/>");
    Outcome run = Samples.simulate(desk.draft());
    assertThat(desk.surface().mesh().isSameAs(run.surface().mesh())).isTrue();
    Subject aged = desk.sketch().dress(run.surface(), run.layers()).orElseThrow();
    assertThat(red(aged, 0, 1)).as("white under two tints of a half").isEqualTo(0.25);
    assertThat(red(desk.sketch().dress(run.surface(), Layers.NONE).orElseThrow(), 0, 1)).isOne();
    desk.set("block", "material", "ground");
    assertThat(Desk.materialSeen(desk.sketch().dress(run.surface(), Layers.NONE).get(), 0, 1))
        .isEqualTo("ground");
    desk.set("block", "position", "0.001 0 0");
    assertThat(desk.sketch().dress(run.surface(), run.layers())).isEmpty();
  }

  @Test
  void modelIsReadAgainOnlyWhenItsFileChanges() throws IOException {
    Desk desk = withModel();
    Path model = folder.resolve("m.obj");
    assertThat(desk.sketch().findings()).extracting(Finding::attribute).containsExactly("file");
    Files.writeString(model, TRIANGLE);
    assertThat(desk.area("model")).isEqualTo(2);
    FileTime written = Files.getLastModifiedTime(model);
    Files.writeString(model, TRIANGLE.replace("v 2", "v 4"));
    Files.setLastModifiedTime(model, written);
    assertThat(desk.area("model")).isEqualTo(2);
    Files.setLastModifiedTime(model, FileTime.fromMillis(written.toMillis() + 5000));
    assertThat(desk.area("model")).isEqualTo(4);
  }

  @Test
  void warningAboutMissingMaterialFileGoesWhenTheFileComes() throws IOException {
    Files.writeString(folder.resolve("m.obj"), "mtllib m.mtl\nusemtl a\n" + TRIANGLE);
    Desk desk = withModel();
    assertThat(desk.sketch().findings())
        .extracting(Finding::attribute)
        .containsExactly("file", "up", "unit");
    Files.writeString(folder.resolve("m.mtl"), "newmtl a\nKd 1 0 0\n");
    assertThat(desk.sketch().findings())
        .allMatch(each -> each.severity() == Severity.ASSUMPTION && !each.remedy().contains("--"));
  }

  @Test
  void cancelledSketcherStaysUsable() {
    Desk desk = new Desk(BLOCK + REST);
    try (Workers workers = new Workers(1)) {
      workers.cancel();
      assertThatThrownBy(() -> desk.sketcher.sketch(desk.draft(), workers))
          .isInstanceOf(CancellationException.class);
    }
    assertThat(desk.sketch().findings()).isEmpty();
  }

  @Test
  void stockLookHasTheDefaultColour() {
    Shade shade = new Shade();
    Sketcher.stockLook(Samples.catalogue(), "limestone").shade(null, shade);
    assertThat(shade.red()).isOne();
  }
}
