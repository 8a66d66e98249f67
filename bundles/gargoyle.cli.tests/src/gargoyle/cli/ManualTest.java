package gargoyle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Report;
import gargoyle.fixtures.Repository;
import gargoyle.io.Cache;
import gargoyle.model.SceneFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.RegistryFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Holds the README, the docs and the gallery's list to the repository and to the product. */
class ManualTest {

  private static final List<Page> PAGES = Page.all();

  private final Catalogue catalogue = new Catalogue(RegistryFactory.getRegistry());

  @Test
  void everyLinkLeadsToAFileAndAHeading() {
    Map<Path, List<String>> anchors =
        PAGES.stream().collect(Collectors.toMap(Page::file, page -> page.anchors().toList()));
    List<String> broken = new ArrayList<>();
    for (Page page : PAGES) {
      for (String link : page.links().toList()) {
        Path target = page.target(link);
        String[] parts = link.split("#");
        if (!Files.exists(target)
            || (parts.length > 1 && !anchors.getOrDefault(target, List.of()).contains(parts[1]))) {
          broken.add(page.file().getFileName() + ": " + link);
        }
      }
    }

    assertThat(broken).isEmpty();
  }

  @Test
  void readmeLeadsToEveryPageAndSomePageShowsEveryPicture() {
    assertThat(targets(PAGES.subList(0, 1))).containsAll(Page.files("docs", ".md").toList());
    assertThat(targets(PAGES)).containsAll(Page.files("docs/images", "").toList());
  }

  @Test
  void commandsHaveTheOptionsThatTheyAreShownWith() {
    PrintStream silent = new PrintStream(OutputStream.nullOutputStream());
    CommandLine parser = new Cli(silent, silent, catalogue, false, () -> Cache.NONE).parser();

    assertThat(PAGES.stream().flatMap(Page::commands))
        .isNotEmpty()
        .allSatisfy(
            text -> {
              CommandLine command = parser;
              for (String word : text.split(" ")) {
                if (word.startsWith("--")) {
                  assertThat(command.getCommandSpec().optionsMap()).containsKey(word.split("=")[0]);
                } else if (!command.getSubcommands().isEmpty()) {
                  assertThat(command.getSubcommands()).containsKey(word);
                  command = command.getSubcommands().get(word);
                }
              }
            });
  }

  @Test
  void everySnippetOfASceneIsValid(@TempDir Path folder) throws IOException {
    // Those of a plugin.xml name a class, and a library is no scene.
    List<String> snippets =
        PAGES.stream()
            .flatMap(Page::xml)
            .filter(xml -> !xml.contains(" class=") && !xml.contains("<materials"))
            .toList();
    for (Path image : Page.files("docs/scenes", ".png").toList()) {
      Files.copy(image, folder.resolve(image.getFileName()));
    }
    Files.createFile(folder.resolve("house.ifc"));

    assertThat(snippets)
        .isNotEmpty()
        .allSatisfy(
            snippet -> {
              Path file = Files.writeString(folder.resolve("snippet.scene"), whole(snippet));
              Draft.load(file, catalogue).outline(Report.strict(warning -> {}));
            });
  }

  @Test
  void galleryShowsOnlyPicturesThatItsListRedrawsFromViewsThatExist() throws IOException {
    Path root = Repository.root();
    List<String[]> lines =
        Files.readAllLines(root.resolve("releng/lib/gallery.txt")).stream()
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .map(line -> line.split(" +"))
            .toList();

    assertThat(targets(List.of(Page.read(root.resolve("docs/gallery.md")))))
        .filteredOn(file -> !file.toString().matches(".*\\.(md|scene|txt)"))
        .isNotEmpty()
        .isSubsetOf(lines.stream().map(line -> root.resolve(line[0])).toList());
    assertThat(lines)
        .allSatisfy(
            line ->
                assertThat(SceneFiles.load(root.resolve(line[1])).getViews())
                    .anyMatch(view -> line[2].replace("-before", "").equals(view.getName())));
  }

  /** Puts round a snippet the least that makes it a scene. */
  private static String whole(String snippet) {
    if (snippet.contains("<scene")) {
      return snippet;
    }
    return "<scene format='1'><box material='brick'/><solver type='exposure'/>"
        + (snippet.startsWith("<renderer") ? "<view name='v'>" + snippet + "</view>" : snippet)
        + "</scene>";
  }

  private static Set<Path> targets(List<Page> pages) {
    return pages.stream()
        .flatMap(page -> page.links().map(page::target))
        .collect(Collectors.toSet());
  }
}
