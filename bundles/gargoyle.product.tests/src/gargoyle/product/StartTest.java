package gargoyle.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartTest {

  @Test
  void packagedProductListsItsSolvers(@TempDir Path folder)
      throws IOException, InterruptedException {
    Product.Ending ending = new Product(folder).run("list");

    assertThat(ending.status()).isZero();
    assertThat(ending.out()).contains("exposure", "gargoyle.flow");
    assertThat(ending.err()).isEmpty();
  }
}
