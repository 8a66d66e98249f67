package gargoyle.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.model.scene.SceneFactory;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest {

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<scene format='2'><novelty/></scene>",
        "<!-- <scene format='1'> --><scene project='a > b'\n format = \"12\"",
        "<materials format='2'/>"
      })
  void fileOfANewerFormatIsNotWrittenOver(String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_16);
    Path file = Files.write(folder.resolve("a.scene"), bytes);

    assertThatThrownBy(() -> SceneFiles.save(SceneFactory.eINSTANCE.createScene(), file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("newer Gargoyle");

    assertThat(file).hasBinaryContent(bytes);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "<scene project=\" format='2'\" format='1'/>", "<!-- <scene format='2'"})
  void anyOtherIsReplacedAndWhatAKilledSaveLeftIsClearedAway(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("a.scene"), text);
    Files.writeString(folder.resolve(".gargoyle-99999999-5-a.part"), "half");

    SceneFiles.save(SceneFactory.eINSTANCE.createScene(), file);

    assertThat(SceneFiles.load(file).getProject()).isNull();
    assertThat(folder.toFile().list()).containsExactly("a.scene");
  }
}
