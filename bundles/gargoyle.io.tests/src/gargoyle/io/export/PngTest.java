package gargoyle.io.export;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.api.render.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PngTest {

  @ParameterizedTest
  @CsvSource({"1,1,true", "300,200,true", "40000,2,false"})
  void imageIoReadsBackEveryPixel(int width, int height, boolean opaque, @TempDir Path folder)
      throws IOException {
    Picture picture = new Picture(width, height);
    Random random = new Random(1);
    for (int pixel = 0; pixel < width * height; pixel++) {
      picture.set(pixel % width, pixel / width, random.nextInt() | (opaque ? 0xff000000 : 0));
    }
    Path file = folder.resolve("views/front.png");
    Png.write(picture, file);
    BufferedImage read = ImageIO.read(file.toFile());
    assertThat(read.getColorModel().hasAlpha()).isEqualTo(!opaque);
    assertThat(read.getRGB(0, 0, width, height, null, 0, width)).isEqualTo(picture.toArray());
  }
}
