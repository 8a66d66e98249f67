package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.material.Shade;
import gargoyle.api.render.Subject;
import gargoyle.engine.Job;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Kind;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.SurfacePoint;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The renderers and the stock materials. */
class PicturesTest {

  @TempDir Path folder;

  private void run(String body, int threads) throws IOException {
    String scene =
        "<scene format='1' texel-size='0.02'>"
            + body
            + "<solver type='exposure'/><solver type='flow' drops='5000'/></scene>";
    try (Workers workers = new Workers(threads)) {
      Job job = Jobs.on(workers);
      job.run(
          job.scene(Files.writeString(folder.resolve("a.scene"), scene)),
          folder.resolve("out"),
          new Job.Outputs(true, List.of(), false, false, false));
    }
  }

  private BufferedImage picture(String name) throws IOException {
    return ImageIO.read(folder.resolve("out/views/" + name + ".png").toFile());
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  private static double green(BufferedImage image, int x, int y, int width, int height) {
    return Arrays.stream(pixels(image.getSubimage(x, y, width, height)))
        .map(pixel -> pixel >> 8 & 0xff)
        .average()
        .orElseThrow();
  }

  /** A view square onto the wall, at 100 pixels a metre, with the wall's middle in its own. */
  private static String view(String more) {
    double degrees = 2 * Math.toDegrees(Math.atan(0.6 / 50));
    return "<view name='v' eye='0 -50 0.75' target='0 0 0.75' width='120' height='120'"
        + " field-of-view='"
        + degrees
        + "' "
        + more;
  }

  @Test
  void shadowOfALedgeEndsWhereGeometrySays() throws IOException {
    String ledge = "<box position='0 0 1.2' size='3 0.8 0.1' material='paint'/>";
    run(
        Weathered.WALL.replace("brick", "paint")
            + ledge
            + view("sun-bearing='180' sun-elevation='45' cloud='0'/>"),
        2);
    BufferedImage before = picture("v-before");

    // The ledge stands out 0.4 m, so at 45° its shadow ends at z = 0.8, which is row 55.
    assertThat(green(before, 40, 57, 40, 2)).isGreaterThan(green(before, 40, 51, 40, 2) + 40);
    assertThat(green(before, 40, 57, 40, 2)).isCloseTo(green(before, 40, 70, 40, 2), within(5.0));
  }

  @Test
  void stainShowsAfterButNotBeforeAndAtAnyThreadCount() throws IOException {
    String scene = Weathered.WALL + Weathered.SILL + view("cloud='1'/>");
    run(scene, 1);
    BufferedImage alone = picture("v");
    run(scene, 2);

    assertThat(Arrays.mismatch(pixels(picture("v")), pixels(alone))).isEqualTo(-1);
    assertThat(green(alone, 30, 37, 60, 8))
        .isLessThan(0.75 * green(picture("v-before"), 30, 37, 60, 8));
  }

  @Test
  void falseColourShowsTheLegendsColourForAValue() throws IOException {
    String roof =
        "<site annual-rain='500'/><plane width='9' depth='9' material='glass' texel-scale='10'/>";
    String above = "<view name='v' eye='0 0 9' target='0 0 0' width='200' height='200'>";
    run(roof + above + "<renderer type='false-colour' layer='rain' max='1000'/></view>", 2);
    BufferedImage image = picture("v");

    // The middle stop of the water scale is #4aaac4, and the bar runs through row 177.
    assertThat(green(image, 99, 77, 2, 2)).isCloseTo(0xaa, within(1.0));
    assertThat(green(image, 99, 177, 2, 2)).isCloseTo(0xaa, within(1.0));
  }

  @Test
  void framedViewHoldsALongLowModelInItsMiddle() throws IOException {
    run(
        "<box size='9 9 0.3' material='glass' texel-scale='5'/><view name='v' width='200'"
            + " height='200'><renderer type='false-colour'/></view>",
        2);
    BufferedImage image = picture("v");
    int[] rows = IntStream.range(0, 150).filter(y -> green(image, 0, y, 200, 1) < 255).toArray();
    int[] columns = IntStream.range(0, 200).filter(x -> green(image, x, 0, 1, 150) < 255).toArray();

    // The view is 155 pixels square above its legend, and the subject takes 88 % of that.
    assertThat(rows[0] + rows[rows.length - 1]).isCloseTo(154, within(3));
    assertThat(columns[0] + columns[columns.length - 1]).isCloseTo(199, within(3));
    assertThat(columns.length).isCloseTo(136, within(4));
  }

  @Test
  void everyStockMaterialHasAPhysicalShadeAtAnyDistance() {
    Catalogue catalogue = new Catalogue(RegistryFactory.getRegistry());
    for (Contribution material : catalogue.all(Kind.MATERIAL)) {
      String forms =
          "<group material='%s'><box rotation='0 0 30'/><sphere position='2 0 1'/></group>";
      String body =
          material.isCoating()
              ? forms.formatted("brick") + "<zone coating='" + material.id() + "'/>"
              : forms.formatted(material.id());
      Subject subject =
          Weathered.of(folder, "<scene format='1' years='0' texel-size='0.04'>" + body + "</scene>")
              .outcome()
              .subject();
      SurfacePoint point = new SurfacePoint(subject.surface());
      Shade shade = new Shade();
      double least = 1;
      double most = 0;
      for (int texel = 0; texel < subject.surface().texels(); texel++) {
        subject.shade(point.footprint(Math.pow(10, -(texel % 5))).locate(texel), shade);
        for (double value :
            new double[] {
              shade.red(), shade.green(), shade.blue(), shade.roughness(), Math.abs(shade.bump())
            }) {
          least = Math.min(least, value);
          most = Math.max(most, value);
        }
      }
      assertThat(least).as(material.id()).isGreaterThanOrEqualTo(0);
      assertThat(most).as(material.id()).isBetween(0.01, 1.0);
    }
  }
}
