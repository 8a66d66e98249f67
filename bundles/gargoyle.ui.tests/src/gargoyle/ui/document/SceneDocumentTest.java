package gargoyle.ui.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.model.SceneFiles;
import gargoyle.ui.rig.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneDocumentTest {
  private final Catalogue catalogue = Scenes.catalogue();

  @TempDir Path folder;

  private SceneDocument open(String text) {
    return SceneDocument.open(Scenes.write(folder.resolve("a/wall.scene"), text), catalogue);
  }

  private static void setYears(SceneDocument document, double years) {
    document.edit(
        "Set years",
        List.of(),
        () -> {
          document.scene().setYears(years);
          return List.of();
        });
  }

  @Test
  void undoingToTheSavedStateIsClean() throws IOException {
    SceneDocument document = open(Scenes.WALL);
    assertThat(document.isDirty()).isFalse();
    setYears(document, 7);
    document.saveAs(document.file());
    setYears(document, 8);
    assertThat(document.isDirty()).isTrue();
    document.undo();
    assertThat(document.isDirty()).isFalse();
    document.undo();
    assertThat(document.isDirty()).isTrue();
  }

  @Test
  void sceneFullOfMistakesIsSavedWhole() throws IOException {
    SceneDocument document =
        open(
            """
            <scene format="1" years="-4">
              <mesh name="gone" file="gone.obj" material="unobtainium"/>
              <solver type="dripper" rate="fast"/>
              <solver type="lichen" bundle="org.example.lichen" spread="3"><patch size="2"/></solver>
              <view/>
            </scene>
            """);
    document.saveAs(document.file());
    assertThat(document.file())
        .content()
        .contains(
            "years=\"-4\"",
            "gone.obj",
            "unobtainium",
            "rate=\"fast\"",
            "org.example.lichen",
            "spread=\"3\"",
            "<patch",
            "size=\"2\"");
  }

  @Test
  void savingWritesDefaultsAndTheBundlesName() throws IOException {
    SceneDocument document = open(Scenes.WALL);
    document.saveAs(document.file());
    assertThat(document.file()).content().contains("rate=\"2\"", "bundle=\"gargoyle.materials\"");
  }

  @Test
  void failedSaveLeavesTheDocumentAsItWas() {
    SceneDocument document = open(Scenes.WALL);
    Path own = document.file();
    setYears(document, 7);
    assertThatThrownBy(() -> document.saveAs(folder.resolve("no/such/folder.scene")))
        .isInstanceOf(IOException.class);
    assertThat(document.file()).isEqualTo(own);
    assertThat(document.isDirty()).isTrue();
    assertThat(own).hasContent(Scenes.WALL);
  }

  @Test
  void pathsLeadToTheSameFilesAfterSavingElsewhereTwice() throws IOException {
    SceneDocument document =
        open(
            "<scene format='1'><mesh file='m/house.obj'/><solver type='dripper'"
                + " map='soot.png'/><option name='wet'><change parameter='site.weather'"
                + " value='wet.epw'/></option></scene>");
    Path moved = Files.createDirectories(folder.resolve("b/c")).resolve("moved.scene");
    document.saveAs(moved);
    document.saveAs(moved);
    assertThat(moved)
        .content()
        .contains(
            "file=\"../../a/m/house.obj\"",
            "map=\"../../a/soot.png\"",
            "value=\"../../a/wet.epw\"");
  }

  @Test
  void historyOfASceneWithoutPathsOutlivesSavingElsewhere() throws IOException {
    SceneDocument document = open(Scenes.WALL);
    setYears(document, 7);
    document.saveAs(folder.resolve("moved.scene"));
    document.undo();
    assertThat(document.scene().getYears()).isEqualTo(3);
  }

  @Test
  void onlyOtherContentCountsAsAChangeOnDisk() throws IOException {
    SceneDocument document = open(Scenes.WALL);
    Files.writeString(document.file(), Scenes.WALL);
    assertThat(document.isChangedOnDisk()).isFalse();
    Files.writeString(document.file(), Scenes.WALL.replace("years=\"3\"", "years=\"9\""));
    assertThat(document.isChangedOnDisk()).isTrue();
    document.keepOwn();
    assertThat(document.isChangedOnDisk()).isFalse();
    assertThat(document.isDirty()).isTrue();
  }

  @Test
  void reloadCanBeUndone() throws IOException {
    SceneDocument document = open(Scenes.WALL);
    setYears(document, 7);
    String mine = SceneFiles.text(document.scene());
    Files.writeString(document.file(), Scenes.WALL.replace("\"stone\"", "\"rock\""));
    document.reload();
    assertThat(document.isDirty()).isFalse();
    assertThat(SceneFiles.text(document.scene()))
        .isEqualTo(SceneFiles.text(SceneDocument.open(document.file(), catalogue).scene()));
    document.undo();
    assertThat(SceneFiles.text(document.scene())).isEqualTo(mine);
  }

  @Test
  void copyOfALivingProcessIsNoOrphanAndGoesWithASave() throws IOException {
    SceneDocument document = open(Scenes.WALL);
    setYears(document, 7);
    Path root = folder.resolve("recovery");
    Recovery first = new Recovery(root, failed -> {});
    Recovery.Copy held = first.copy();
    held.update(document);
    first.close();
    assertThat(root).isDirectoryRecursivelyContaining("glob:**unsaved.scene");
    assertThat(first.orphans()).isEmpty();
    java.lang.ref.Reference.reachabilityFence(held);

    Path other = folder.resolve("other");
    try (Recovery second = new Recovery(other, failed -> {})) {
      Recovery.Copy copy = second.copy();
      copy.update(document);
      document.saveAs(document.file());
      copy.update(document);
    }
    assertThat(other.toFile().list()).isNullOrEmpty();
  }

  @Test
  void recentFilesAreTheNewestTenWhateverTheirNames() {
    RecentFiles recent = new RecentFiles(folder.resolve("recent.txt"));
    IntStream.range(0, 12).forEach(i -> recent.add(folder.resolve("façade\n" + i + ".scene")));
    recent.add(folder.resolve("façade\n5.scene"));
    assertThat(recent.all())
        .hasSize(10)
        .doesNotHaveDuplicates()
        .startsWith(folder.resolve("façade\n5.scene"), folder.resolve("façade\n11.scene"));
  }
}
