package gargoyle.releng;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.fixtures.GltfValidator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GltfValidatorTest {

  @TempDir Path folder;

  @Test
  void smallestValidFileHasNoMessages() throws IOException {
    assertThat(validate("{\"asset\": {\"version\": \"2.0\"}}")).isEmpty();
  }

  @Test
  void referenceToMissingSceneIsAnError() throws IOException {
    assertThat(validate("{\"asset\": {\"version\": \"2.0\"}, \"scene\": 4}"))
        .anyMatch(message -> message.startsWith("error UNRESOLVED_REFERENCE at /scene"));
  }

  private List<String> validate(String json) throws IOException {
    return GltfValidator.validate(Files.writeString(folder.resolve("model.gltf"), json));
  }
}
