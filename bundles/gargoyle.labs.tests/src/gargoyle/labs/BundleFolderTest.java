package gargoyle.labs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundleFolderTest {

  private static final String SLATE = "<material id='lab-slate' class='A'/>";

  @TempDir Path work;
  private BundleFolder folder;

  @BeforeEach
  void makeFolder() {
    folder = new BundleFolder(work.resolve("bundles"));
  }

  private Path jar(String id, String header, String element) throws IOException {
    Path file = Files.createTempFile(work, "bundle", ".jar");
    String[] entries = {
      "META-INF/MANIFEST.MF",
      "Bundle-ManifestVersion: 2\nBundle-SymbolicName: %s;singleton:=true\n%s\n"
          .formatted(id, header),
      "plugin.xml",
      "<plugin><extension point='gargoyle.api.materials'>" + element + "</extension></plugin>",
      "A.class",
      "\0\0\0\0\0\0\0="
    };
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (int at = 0; at < entries.length; at += 2) {
        zip.putNextEntry(new ZipEntry(entries[at]));
        zip.write(entries[at + 1].getBytes(StandardCharsets.UTF_8));
      }
    }
    return file;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.b | Require-Bundle: gargoyle.api;bundle-version="[9.0.0,9.1.0)" | | built for version 9.0.0
          a.b | Require-Bundle: c.d | | needs the bundle c.d, which is not installed
          a.b | Import-Package: c.d | | needs the package c.d
          a.b | Bundle-RequiredExecutionEnvironment: JavaSE-99 | | needs Java 99
          a.b | Bundle-Version: one | | MANIFEST.MF has a mistake
          gargoyle.api | X: y | | already comes with a bundle called gargoyle.api
          a.b | X: y | <material id='brick' class='A'/> | already has the material "brick"
          a.b | X: y | <material id='x' class='B'/> | "B", which is not in the jar
          a.b | X: y | <solver id='x' class='A'/> | takes no <solver>
          a.b | X: y | <material | plugin.xml has a mistake on line 1
          """)
  void unfitBundleIsRefusedWithTheReason(String id, String header, String element, String reason)
      throws IOException {
    Path jar = jar(id, header, element == null ? SLATE : element);

    assertThatThrownBy(() -> folder.install(List.of(jar)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(jar.toString(), reason);
    assertThat(folder.list()).isEmpty();
  }

  @Test
  void newerVersionReplacesTheOlderAndIsNeverSeenInPart() throws IOException {
    Path older = jar("a.b", "Bundle-Version: 1.0.0", SLATE);
    Path newer = jar("a.b", "Bundle-Version: 2.0.0", SLATE);
    folder.install(List.of(older));

    assertThat(folder.install(List.of(newer)).get(0).replaced()).contains("1.0.0");
    CompletableFuture<Void> again =
        CompletableFuture.runAsync(() -> folder.install(List.of(newer)));
    do {
      assertThat(folder.list()).extracting(UserBundle::version).containsExactly("2.0.0");
    } while (!again.isDone());
    again.join();
  }

  @Test
  void bundleIsListedWithTheReasonOnceWhatItNeedsIsRemoved() throws IOException {
    folder.install(List.of(jar("a.b", "Require-Bundle: c.d", SLATE), jar("c.d", "X: y", "")));
    assertThat(folder.list()).hasSize(2).allMatch(UserBundle::isUsable);
    assertThatThrownBy(() -> folder.install(List.of(jar("a.a", "X: y", SLATE))))
        .hasMessageContaining("The bundle a.b already has the material");

    folder.remove("c.d");

    assertThat(folder.list().get(0).warning().orElseThrow()).contains("needs the bundle c.d");
  }

  @Test
  void fileThatIsNoJarOnlyWarnsAndCanBeRemoved() throws IOException {
    Files.writeString(Files.createDirectories(folder.path()).resolve("notes.jar"), "notes");

    assertThat(Loader.load(folder)).singleElement().asString().contains("notes", "not a jar");
    folder.remove("notes");
    assertThat(folder.path()).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"moss", "org.Lab", "org..a", "org.new.a", "../a.b", "gargoyle.a", "a.1b"})
  void badIdWritesNoProject(String id) {
    Path project = work.resolve("project");

    assertThatThrownBy(() -> new Scaffold(work, folder).write(Template.LICHEN, id, project))
        .isInstanceOf(InputException.class);
    assertThat(project).doesNotExist();
  }

  @Test
  void projectAvoidsStockIdsAndIsNotWrittenOverAnother() {
    Scaffold scaffold = new Scaffold(work, folder);
    Path project = work.resolve("project");

    assertThat(scaffold.write(Template.LICHEN, "org.lab.brick", project)).isEqualTo("lab-brick");
    assertThatThrownBy(() -> scaffold.write(Template.CRUST, "org.lab.moss", project))
        .hasMessageContaining("not empty");
  }
}
