package gargoyle.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.engine.Job;
import gargoyle.geometry.Workers;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A half ball of 5 mm radius, from far above, at ten pixels to a millimetre. */
class DropletPicturesTest {
  private static final int MIDDLE = 100;

  @TempDir Path folder;

  @Test
  void whittedMovesAnEdgeUnderADropAsSnellsLawSays() throws IOException {
    String black = "<plane position='0.006 0 0' width='0.008' depth='0.02' material='black'/>";

    int[] row = row(black, "cloud='1'", "");

    int edge =
        IntStream.range(MIDDLE, 2 * MIDDLE)
            .filter(x -> row[x] < row[MIDDLE] / 2)
            .findFirst()
            .orElseThrow();
    // The ray that falls at r lands at r / (n cos(i − t)), which is 2 mm for r = 2.63 mm.
    assertThat((edge - MIDDLE) / 10.0).isCloseTo(2.63, within(0.1));
  }

  /** A second plate 100 m away makes the surface as coarse as a building's. */
  @ParameterizedTest
  @ValueSource(
      strings = {"", "<plane position='100 0 0' width='0.05' depth='0.05' material='grey'/>"})
  void whittedCastsAShadowAwayFromALampAndABrightSpotWithinTheDrop(String far) throws IOException {
    int[] row = row(far, "cloud='1'", "<lamp position='-10 0 10' brightness='200'/>");

    int open = row[MIDDLE - 62];
    assertThat(row[MIDDLE + 62]).isLessThan(open - 15);
    assertThat(row[MIDDLE + 90]).isCloseTo(open, within(1));
    assertThat(IntStream.range(MIDDLE, MIDDLE + 50).map(x -> row[x]).max().orElseThrow())
        .isGreaterThan(open + 15);
  }

  /** The green of the picture's middle row. */
  private int[] row(String objects, String light, String lamps) throws IOException {
    String text =
        """
        <scene format='1' years='0' texel-size='0.01'>
          <material name='grey' type='paint' colour='#909090' roughness='1'/>
          <material name='black' type='paint' colour='#000000' roughness='1'/>
          <plane width='0.05' depth='0.05' material='grey'/>%s
          <solver type='droplets' shape='hemisphere'><drop diameter='7.937'/></solver>
          <view name='top' eye='0 0 0.2865' target='0 0 0' field-of-view='1' width='200' height='50' %s>
            <renderer type='whitted'>%s</renderer>
          </view>
        </scene>\
        """
            .formatted(objects, light, lamps);
    try (Workers workers = new Workers(2)) {
      Job job = Jobs.on(workers);
      job.run(
          job.scene(Files.writeString(folder.resolve("a.scene"), text)),
          folder.resolve("out"),
          Job.Outputs.ALL);
    }
    BufferedImage picture = ImageIO.read(folder.resolve("out/views/top.png").toFile());
    return IntStream.range(0, picture.getWidth())
        .map(x -> picture.getRGB(x, 25) >> 8 & 0xff)
        .toArray();
  }
}
