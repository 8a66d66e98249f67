package gargoyle.ui.viewport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.render.Perspective;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.render.preview.Lens;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CameraTest {

  private static final Scenery BLOCK = Blocks.scenery();
  private static final Vec3 MIDDLE = Blocks.FOOT.plus(new Vec3(0, 0, 1.5));

  private static Viewpoint view(double azimuth, double elevation, boolean upright) {
    return new Viewpoint(
        MIDDLE.plus(Vec3.towards(azimuth, elevation).times(12)), MIDDLE, 35, upright);
  }

  private static Scope scope(Viewpoint view) {
    return new Scope(BLOCK, view.lens(1.5), 900, 600);
  }

  @Property(seed = "1", tries = 5000)
  void lensHasTheRaysOfThePerspective(
      @ForAll @IntRange(max = 359) int azimuth,
      @ForAll @IntRange(min = -90, max = 90) int elevation,
      @ForAll boolean upright,
      @ForAll @IntRange(max = 10) int x,
      @ForAll @IntRange(max = 10) int y) {
    Viewpoint view = view(azimuth, elevation, upright);
    Ray ray = new Ray();
    new Perspective(view.eye(), view.target(), 35, 1.5, upright).aim(x / 10.0, y / 10.0, ray);
    Vec3 seen = view.lens(1.5).project(view.eye().plus(new Vec3(ray.dx(), ray.dy(), ray.dz())));

    assertThat(seen.x()).isCloseTo(x / 10.0, within(1e-7));
    assertThat(seen.y()).isCloseTo(y / 10.0, within(1e-7));
  }

  @Property(seed = "2", tries = 1000)
  void locateUndoesPick(
      @ForAll @IntRange(max = 359) int azimuth,
      @ForAll boolean upright,
      @ForAll @IntRange(max = 899) int x,
      @ForAll @IntRange(max = 599) int y) {
    Scope scope = scope(view(azimuth, 28, upright));

    assertThat(scope.pick(x, y).map(Hit::position).flatMap(scope::locate))
        .contains(new Scope.Spot(x, y));
  }

  @Property(seed = "3", tries = 1000)
  void grabbedPointStaysPutInAnOrbitAndFollowsAPan(
      @ForAll @IntRange(max = 359) int azimuth,
      @ForAll boolean upright,
      @ForAll @IntRange(max = 899) int x,
      @ForAll @IntRange(max = 599) int y) {
    Viewpoint view = view(azimuth, 20, upright);
    Scope scope = scope(view);
    Vec3 grabbed = scope.pick(500, 330).orElseThrow().position();
    Viewpoint orbited = new Drag(scope, view, 500, 330, false).to(x, y);
    Viewpoint panned = new Drag(scope, view, 500, 330, true).to(x, y);

    assertThat(scope(orbited).locate(grabbed)).contains(new Scope.Spot(500, 330));
    assertThat(orbited.eye().minus(grabbed).length())
        .isCloseTo(view.eye().minus(grabbed).length(), within(1e-6));
    assertThat(scope(panned).locate(grabbed)).contains(new Scope.Spot(x, y));
  }

  @Test
  void orbitNeitherFlipsOverTheTopNorGoesUnderTheGround() {
    Viewpoint view = view(205, 20, false);
    Drag drag = new Drag(scope(view), view, 450, 300, false);

    assertThat(Moves.azimuth(drag.to(450, 5000))).isCloseTo(205 - 360, within(1e-4));
    assertThat(Moves.elevation(drag.to(450, 5000))).isBetween(89.0, 90.0);
    assertThat(drag.to(450, -5000).eye().z() - Blocks.FOOT.z()).isBetween(0.01, 0.2);
  }

  @Test
  void orbitThatGrabsNothingTurnsAboutTheModelOnceTheTargetHasStrayed() {
    Viewpoint view = view(180, 10, false).moved(new Vec3(4, 0, 0));
    Viewpoint turned = new Drag(scope(view), view, 890, 5, false).to(600, 5);

    assertThat(turned.eye().minus(MIDDLE).length()).isCloseTo(Math.hypot(12, 4), within(1e-6));
  }

  @Test
  void zoomKeepsItsPointUnderTheCursorAndNeverPassesIt() {
    Viewpoint view = view(180, 10, false);
    Vec3 point = scope(view).pick(520, 280).orElseThrow().position();
    for (int notch = 0; notch < 200; notch++) {
      view = Drag.zoom(scope(view), view, 520, 280, 0.8);
    }

    assertThat(point.y() - view.eye().y()).isBetween(0.001, 0.05);
    assertThat(scope(view).locate(point)).contains(new Scope.Spot(520, 280));
  }

  @Property(seed = "4", tries = 300)
  void framedBoxJustFits(
      @ForAll @IntRange(max = 359) int azimuth,
      @ForAll @IntRange(min = -89, max = 89) int elevation,
      @ForAll boolean upright) {
    Bounds box = new Bounds(new Vec3(10, 20, 0), new Vec3(50, 28, 12));
    Viewpoint view = view(azimuth, elevation, upright);
    Viewpoint framed = Moves.frame(view, 1.5, box);
    double reach = 0;
    for (int corner = 0; corner < 8; corner++) {
      Vec3 at = new Vec3(10 + 40 * (corner & 1), 20 + 8 * (corner >> 1 & 1), 12 * (corner >> 2));
      Vec3 seen = framed.lens(1.5).project(at);
      reach = Math.max(reach, Math.max(Math.abs(seen.x() - 0.5), Math.abs(seen.y() - 0.5)));
    }

    assertThat(reach).isCloseTo(0.45, within(1e-6));
    assertThat(framed.back().minus(view.back()).length()).isLessThan(1e-9);
  }

  @Test
  void needlePointsUpWhenLookingNorthAndLeftWhenLookingEast() {
    Lens northward = view(210, 20, false).lens(1);
    Lens eastward = view(300, 20, false).lens(1);

    assertThat(Overlays.needle(northward, 30).y()).isCloseTo(-1, within(1e-9));
    assertThat(Overlays.needle(eastward, 30).x()).isCloseTo(-1, within(1e-9));
  }

  @Test
  void onlyThePointOnTheFarWallIsHidden() {
    Scope scope = scope(view(180, 10, false));

    assertThat(scope.hides(MIDDLE.plus(new Vec3(0, -2, 0)))).isFalse();
    assertThat(scope.hides(MIDDLE.plus(new Vec3(0, 2, 0)))).isTrue();
  }

  @Test
  void readoutPutsTheShownLayerFirst() {
    Scope scope = scope(view(180, 0, false));
    Scenery shown = BLOCK.withLayer(Optional.of("moss.cover"));
    Readout readout = Readout.of(shown, scope.point(450, 300).orElseThrow(), false);

    assertThat(readout.title()).isEqualTo("block");
    assertThat(readout.rows())
        .extracting(row -> row.name() + ": " + row.value())
        .containsExactly(
            "Material: brick", "Height: 401.49 m", "Moss cover: 0.25", "Rain: 1230 mm");
  }
}
