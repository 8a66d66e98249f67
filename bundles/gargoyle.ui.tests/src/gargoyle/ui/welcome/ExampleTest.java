package gargoyle.ui.welcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.sketch.Finding;
import gargoyle.engine.sketch.Sketcher;
import gargoyle.geometry.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleTest {

  @Test
  void firstSentenceOfTheLeadingCommentIsTheTitle(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("a.scene"), "<?xml version='1.0'?>\n<!-- Urn. Of\n stone. -->");
    Files.writeString(folder.resolve("b.scene"), "<scene><!-- Not. This. --></scene>");
    Files.writeString(folder.resolve("c.txt"), "<!-- Nor. This. -->");

    assertThat(Example.in(folder))
        .extracting(Example::title, Example::description)
        .containsExactly(tuple("Urn", "Of stone."), tuple("b", ""));
  }

  @Test
  void listedExamplesComeFirstAndTheRestByName(@TempDir Path folder) throws IOException {
    for (String name : List.of("a", "b", "c", "d")) {
      Files.createFile(folder.resolve(name + ".scene"));
    }
    Files.writeString(folder.resolve("order.txt"), "d.scene\ngone.scene\nb.scene\n");

    assertThat(Example.in(folder)).extracting(Example::title).containsExactly("d", "b", "a", "c");
  }

  @Test
  void everyExampleHasAPictureADescriptionAndNoProblem() {
    Catalogue catalogue = new Catalogue(RegistryFactory.getRegistry());
    try (Workers workers = new Workers(1)) {
      assertThat(Example.installed())
          .isNotEmpty()
          .allSatisfy(
              example -> {
                assertThat(example.thumbnail()).isRegularFile();
                assertThat(example.description()).isNotEmpty();
                Draft draft = Draft.load(example.scene(), catalogue);
                assertThat(new Sketcher(catalogue).sketch(draft, workers).findings())
                    .allMatch(finding -> finding.severity() == Finding.Severity.ASSUMPTION);
              });
    }
  }
}
