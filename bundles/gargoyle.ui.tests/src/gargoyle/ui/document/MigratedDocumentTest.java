package gargoyle.ui.document;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.engine.plan.Report;
import gargoyle.model.Values;
import gargoyle.ui.rig.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MigratedDocumentTest {

  private static List<String> notices(SceneDocument document) {
    List<String> notices = new ArrayList<>();
    document.draft().outline(Report.strict(notices::add));
    return notices.stream().filter(text -> text.contains("version")).toList();
  }

  @Test
  void oldSceneOpensMigratedWithANoticeAndItsFileChangesOnlyWhenSaved(@TempDir Path folder)
      throws IOException {
    String old = Scenes.WALL.replace("\"dripper\"", "'dripper' version='1' speed='7'");
    Path file = Scenes.write(folder.resolve("old.scene"), old);
    SceneDocument document = SceneDocument.open(file, Scenes.catalogue());

    assertThat(Values.written(Scenes.named(document.scene(), "dripper")))
        .containsEntry("rate", "7")
        .doesNotContainKey("speed");
    assertThat(notices(document)).singleElement().asString().contains("speed is now called rate");
    assertThat(document.isDirty()).isTrue();
    assertThat(file).hasContent(old);

    document.reload();
    assertThat(notices(document)).hasSize(1);
    document.saveAs(file);
    assertThat(notices(document)).isEmpty();
    assertThat(Files.readString(file)).contains("rate=\"7\"", "version=\"2\"");
  }
}
