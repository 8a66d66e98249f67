package gargoyle.cloth.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.cloth.internal.motion.Air;
import gargoyle.cloth.internal.pattern.Pattern;
import gargoyle.cloth.internal.pattern.Rectangle;
import gargoyle.cloth.internal.pattern.Tailor;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.shape.Primitives;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrapeTest {

  private static final double G = 9.80665;

  @Test
  void swingingClothGainsNoEnergyInTenSeconds() {
    Trial trial = new Trial(Trial.square(1, 200, 0), Trial.COTTON, Trial.FREE, Trial.NOTHING, 0);
    double start = trial.drape.energy();
    trial.pick(new Vec3(-0.5, 0.5, 0)).run(10);
    double fall = start - trial.last().energy();
    assertThat(fall).isGreaterThan(1);
    double least = start;
    for (Trial.Reading each : trial.readings) {
      assertThat(each.energy()).isLessThan(start).isLessThan(least + 0.005 * fall);
      least = Math.min(least, each.energy());
    }
  }

  @Test
  void sealedClothGainsNoEnergyInTenSeconds() {
    Trial trial = new Trial(Trial.square(0.6, 200, 0), Trial.COTTON, Trial.TRAPPED, Trial.FLOOR, 0);
    double start = trial.drape.energy();
    assertThat(trial.run(10).readings)
        .allMatch(each -> each.sealed() && each.energy() <= 1.001 * start);
  }

  @Test
  void droppedClothFallsAsABodyUnderLinearDrag() {
    Trial trial =
        new Trial(Trial.square(1, 200, 0), Trial.COTTON, Trial.FREE, Trial.NOTHING, 0).run(0.5);
    double drag = 1.5;
    double fallen = G / drag * (0.5 - (1 - Math.exp(-drag * 0.5)) / drag);
    assertThat(-trial.last().rim()).isCloseTo(fallen, withinPercentage(2));
  }

  @Test
  void warmedAirSwellsByCharlesLaw() {
    Air warming = new Air(true, 101_325, 0.002, 0.006, 293.15, 40);
    Trial trial = new Trial(Trial.square(0.6, 200, 0), Trial.COTTON, warming, Trial.FLOOR, 0);
    double cold = trial.drape.volume();
    assertThat(trial.run(1).last().volume() / cold)
        .isCloseTo(333.15 / 293.15, withinPercentage(0.5));
  }

  @Test
  void clothHoldsOnASlopeBelowItsAngleOfFrictionAndSlidesAbove() {
    double angle = Math.toDegrees(Math.atan(0.4));
    assertThat(slid(angle - 5)).isLessThan(0.002);
    assertThat(slid(angle + 8)).isGreaterThan(0.2);
  }

  /** In the second of two seconds. */
  private static double slid(double degrees) {
    Transform tilt = Transform.rotation(new Vec3(1, 0, 0), degrees);
    Pattern pattern = Rectangle.of(0.5, 0.5, 72, tilt);
    Trial trial =
        new Trial(pattern, Trial.COTTON, Trial.FREE, Trial.FLOOR.transformed(tilt), 0).run(1);
    Vec3 before = Pattern.at(trial.drape.positions(), 0);
    return Pattern.at(trial.run(1).drape.positions(), 0).minus(before).length();
  }

  @Test
  void liftingAnEdgeBreaksTheSealAndTheClothLetsGo() {
    Vec3 edge = new Vec3(0.2, -0.3, 0);
    Trial trial =
        new Trial(Trial.square(0.6, 290, 0), Trial.COTTON, Trial.TRAPPED, Trial.FLOOR, 0)
            .pick(Vec3.ZERO, new Pick.Move(1, new Vec3(0, 0, 0.06)))
            .pick(edge, new Pick.Move(1, edge), new Pick.Move(1.5, new Vec3(0.2, -0.28, 0.04)));
    Trial.Reading held = trial.run(1).last();
    Trial.Reading freed = trial.run(1).last();
    assertThat(held.sealed()).isTrue();
    assertThat(freed.sealed()).isFalse();
    assertThat(freed.volume()).isGreaterThan(1.2 * held.volume());
    assertThat(101_325 - freed.pressure()).isLessThan((101_325 - held.pressure()) / 10);
    assertThat(freed.pull()).isLessThan(held.pull() / 2);
  }

  @Test
  void airHoldsAClothOnADome() {
    Mesh dome = Primitives.sphere(0.6, 48).transformed(Transform.translation(new Vec3(0, 0, -0.6)));
    List<Trial> both = new ArrayList<>();
    for (Air air : List.of(Trial.TRAPPED, Trial.FREE)) {
      both.add(
          new Trial(Trial.square(0.45, 650, 0.006), Trial.COTTON, air, dome, 60)
              .pick(Vec3.ZERO, new Pick.Move(1, new Vec3(0, 0, 0.04)))
              .run(1));
    }
    Trial wet = both.get(0);
    double amount = wet.readings.get(0).pressure() * wet.readings.get(0).volume();
    assertThat(wet.whileSealed()).hasSize(60);
    assertThat(wet.last().pressure() * wet.last().volume()).isCloseTo(amount, withinPercentage(1));
    assertThat(wet.peakPull()).isGreaterThan(2 * both.get(1).peakPull());
    assertThat(wet.edgesThroughBase()).isZero();
  }

  @Test
  void cornersOfABoxDoNotPokeThroughACloth() {
    Mesh box = Primitives.box(0.21, 0.25, 0.4).transformed(Transform.rotation(Vec3.UP, 20));
    Trial trial =
        new Trial(Trial.square(0.5, 650, 0.41), Trial.COTTON, Trial.FREE, box, 90).run(0.5);
    assertThat(trial.last().rim()).isBetween(0.2, 0.35);
    assertThat(trial.edgesThroughBase()).isZero();
  }

  @Test
  void airHoldsAClothThatIsCutFromAMesh() {
    Pattern pattern = Tailor.of(Primitives.plane(0.6, 0.6), 500, () -> {});
    Trial trial =
        new Trial(pattern, Trial.COTTON, Trial.TRAPPED, Trial.FLOOR, 0)
            .pick(Vec3.ZERO, new Pick.Move(1, new Vec3(0, 0, 0.06)))
            .run(1);
    assertThat(trial.last().sealed()).isTrue();
    assertThat(trial.peakPull()).isGreaterThan(0.36 * Trial.COTTON.density(true) * G);
  }
}
