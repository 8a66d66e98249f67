package gargoyle.acceptance;

import static gargoyle.acceptance.DepositScene.DRY;
import static gargoyle.acceptance.Weathered.WALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gargoyle.api.InputException;
import gargoyle.geometry.surface.Surface;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How deposits are laid down (section 3.4). None dissolves here, so each stays where it lands. */
class DepositSourcesTest {

  private static final String SOOT = "deposit.soot";

  @TempDir Path folder;

  private Weathered laid(double years, String body, String sources) {
    String deposit = "<deposit solubility='0'>" + sources + "</deposit>";
    return new DepositScene(folder, years, DRY + body, deposit).run();
  }

  /** Twice as wide as high: white at the top left, a 40 % grey at the bottom right, else black. */
  private void quarters(int type) throws IOException {
    BufferedImage image = new BufferedImage(80, 40, type);
    int white = (1 << image.getColorModel().getComponentSize(0)) - 1;
    int[] pixel = new int[3];
    for (int y = 0; y < 40; y++) {
      for (int x = 0; x < 80; x++) {
        Arrays.fill(pixel, x < 40 && y < 20 ? white : x >= 40 && y >= 20 ? white * 2 / 5 : 0);
        image.getRaster().setPixel(x, y, pixel);
      }
    }
    ImageIO.write(image, "png", folder.resolve("map.png").toFile());
  }

  @Test
  void uniformDepositIsItsCoatPlusItsRateTimesTheYears() {
    Weathered run = laid(2.5, WALL, "<uniform coat='3' rate='2'/>");

    assertThat(run.mean(SOOT)).isCloseTo(8, withinPercentage(0.01));
    assertThat(run.contrast(SOOT, texel -> true)).isLessThan(1e-4);
  }

  @Test
  void directionalSourceFollowsTheCosine() {
    Weathered run =
        laid(
            1,
            "<sphere radius='0.5' segments='96' material='marble'/>",
            "<directional rate='10' bearing='90' elevation='0' spread='15'/>");
    Surface surface = run.surface();

    for (double cosine = 0.35; cosine < 1; cosine += 0.2) {
      double middle = cosine;
      assertThat(run.mean(SOOT, texel -> Math.abs(surface.nx(texel) - middle) < 0.03))
          .isCloseTo(10 * cosine, within(0.15));
    }
    assertThat(run.mean(SOOT, texel -> surface.nx(texel) < -0.4)).isZero();
  }

  @Test
  void screenStopsADirectionalSourceUnlessItStandsBeyondIt() {
    String screened =
        WALL + "<box position='-1 -1 -1' size='2 0.1 4' material='brick' context='true'/>";
    Weathered far = laid(1, screened, "<directional coat='10' elevation='0' spread='10'/>");
    Weathered near =
        laid(1, screened, "<directional coat='10' elevation='0' spread='10' position='0 -0.5 0'/>");

    assertThat(far.mean(SOOT, far.wall(-0.8, -0.3, 0, 2))).isZero();
    assertThat(far.mean(SOOT, far.wall(0.3, 0.8, 0, 2))).isCloseTo(10, withinPercentage(1));
    assertThat(near.mean(SOOT, near.wall(-0.8, -0.3, 0, 2))).isCloseTo(10, withinPercentage(1));
  }

  @Test
  void directionalSourceHalvesWithHeightAndDistance() {
    Weathered run =
        laid(
            1,
            WALL,
            "<directional coat='16' elevation='0' position='0 -4 0' halving-distance='2'"
                + " halving-height='0.5'/>");

    assertThat(run.mean(SOOT, run.wall(-1, 1, 0.45, 0.55))).isCloseTo(2, withinPercentage(2));
    assertThat(run.mean(SOOT, run.wall(-1, 1, 0.95, 1.05))).isCloseTo(1, withinPercentage(2));
  }

  @Test
  void projectedMapLandsUprightWithinItsFrameAndOnlyOnWhatFacesIt() throws IOException {
    quarters(BufferedImage.TYPE_USHORT_GRAY);
    Weathered run = laid(1, WALL, "<map image='map.png' coat='10' position='0.2 0 1' width='1'/>");

    assertThat(run.mean(SOOT, run.wall(-0.26, 0.16, 1.04, 1.21))).isCloseTo(10, within(0.01));
    assertThat(run.mean(SOOT, run.wall(0.24, 0.66, 0.79, 0.96))).isCloseTo(4, within(0.01));
    assertThat(run.mean(SOOT, run.wall(0.24, 0.8, 1.04, 1.5))).isZero();
    assertThat(run.total(SOOT, texel -> true)).isCloseTo(14 * 0.5 * 0.25, withinPercentage(3));
  }

  @Test
  void mapFollowsTheModelsOwnTextureCoordinates() throws IOException {
    quarters(BufferedImage.TYPE_INT_RGB);
    Files.writeString(
        folder.resolve("a.obj"),
        """
        v 0 0 0
        v 1 0 0
        v 1 0 1
        v 0 0 1
        vt 1 0
        vt 0 0
        vt 0 1
        vt 1 1
        f 1/1 2/2 3/3 4/4
        """);
    Weathered run =
        laid(
            2,
            "<mesh file='a.obj' up='z' unit='m' material='brick'/>",
            "<map image='map.png' rate='5' invert='true'/>");

    assertThat(run.mean(SOOT, run.wall(0.55, 0.95, 0.55, 0.95))).isZero();
    assertThat(run.mean(SOOT, run.wall(0.05, 0.45, 0.05, 0.45))).isCloseTo(6, within(0.01));
    assertThat(run.mean(SOOT, run.wall(0.05, 0.45, 0.55, 0.95))).isCloseTo(10, within(0.01));
  }

  private void assertRefused(String body, String deposits, String... words) {
    assertThatThrownBy(new DepositScene(folder, 1, body, deposits)::run)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("a.scene: line ")
        .hasMessageContainingAll(words);
  }

  @Test
  void badImageGetsOneMessageThatNamesIt() throws IOException {
    String map = "<deposit><map image='map.png' coat='1' position='0 0 1'/></deposit>";
    Path file = Files.writeString(folder.resolve("map.png"), "some notes");
    assertRefused(WALL, map, "map.png", "is not an image");

    BufferedImage noise = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
    noise.setRGB(0, 0, 64, 64, new Random(1).ints(64 * 64).toArray(), 0, 64);
    for (String format : new String[] {"png", "jpeg"}) {
      ImageIO.write(noise, format, file.toFile());
      byte[] whole = Files.readAllBytes(file);
      Files.write(file, Arrays.copyOf(whole, whole.length / 2));
      assertRefused(WALL, map, "map.png", "is damaged");
    }
  }

  @Test
  void mapOnAModelWithoutCoordinatesAsksForAPosition() throws IOException {
    quarters(BufferedImage.TYPE_BYTE_GRAY);

    assertRefused(
        WALL, "<deposit><map image='map.png' coat='1'/></deposit>", "no texture coord", "position");
  }

  @Test
  void substancesAreNamedPlainlyOnceAndBeforeTheyAreShed() {
    assertRefused(WALL, "<deposit substance='Red dust'/>", "cannot name a substance");
    assertRefused(WALL, "<deposit substance='dirt'/>", "solver's own parameters");
    assertRefused(WALL, "<deposit/><deposit/>", "Two deposits");
    assertRefused(
        "<material type='brick'><properties type='shedding' sheds='salt'/></material>" + WALL,
        "",
        "sheds \"salt\"",
        "<deposit substance=\"salt\"/>");
  }

  @Test
  void sourceThatLaysNothingIsWarnedOf() {
    Weathered run = laid(1, WALL, "<uniform/><directional rate='1' position='0 5 0'/>");

    assertThat(String.join("\n", run.outcome().warnings()))
        .contains("Give it a coat or a rate", "reaches no weathered surface");
  }
}
