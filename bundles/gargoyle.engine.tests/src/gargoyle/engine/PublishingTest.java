package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.ResultFolder;
import gargoyle.geometry.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublishingTest {

  @TempDir Path folder;
  private Path out;
  private final Journal journal = new Journal(Listener.SILENT);

  @BeforeEach
  void publishEarlierResults() throws IOException {
    out = folder.resolve("out");
    publish("old", "views/a.png", "views/b.png");
  }

  private void publish(String text, String... files) throws IOException {
    try (ResultFolder results = new ResultFolder(out, journal)) {
      Trees.write(results.draft().resolve("state/index.json"), "{\"format\": 1}");
      Trees.write(results.draft().resolve("summary.json"), "{\"format\": 1}");
      for (String file : files) {
        Trees.write(results.draft().resolve(file), text);
      }
      results.publish(earlier -> false);
    }
  }

  @Test
  void resultThatTheUserHasEditedIsNeitherReplacedNorDeleted() throws IOException {
    Files.writeString(out.resolve("views/a.png"), "one");
    Files.writeString(out.resolve("views/b.png"), "two");

    publish("new", "views/a.png");

    assertThat(out.resolve("views/a.png")).hasContent("new");
    assertThat(out.resolve("views/kept-1-a.png")).hasContent("one");
    assertThat(out.resolve("views/kept-1-b.png")).hasContent("two");
    assertThat(journal.warnings()).hasSize(2);
  }

  @Test
  void resultsWithoutChecksumsAreReplaced() throws IOException {
    Files.delete(out.resolve("state/checksums.txt"));

    publish("new", "views/a.png");

    assertThat(out.resolve("views").toFile().list()).containsExactly("a.png");
  }

  @Test
  void listCannotReachThroughALinkToOtherFiles() throws IOException {
    Path mine = Trees.write(folder.resolve("mine/thesis.txt"), "mine");
    Files.createSymbolicLink(out.resolve("link"), mine.getParent());
    Files.writeString(out.resolve("state/files.txt"), "link/thesis.txt", StandardOpenOption.APPEND);

    publish("new", "views/a.png");

    assertThat(mine).hasContent("mine");
  }

  @Test
  void moveThatFailsHalfwayPutsTheEarlierResultsBack() throws IOException {
    // This is in the way after the earlier results have left, and a longer name would be too long.
    String immovable = "x".repeat(255);
    Trees.write(out.resolve(immovable), "mine");
    Map<String, Integer> before = Trees.of(out, "");

    assertThatThrownBy(() -> publish("new", "a", "views/a.png", immovable, "z"))
        .isInstanceOf(IOException.class);

    assertThat(Trees.of(out, "")).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"state/index.json", "summary.json", ".gargoyle/committed/state/index.json"})
  void resultsOfANewerFormatAreLeftAsTheyAre(String file) throws IOException {
    Trees.write(out.resolve(file), "{\"format\": 2}");
    Map<String, Integer> before = Trees.of(out, "");

    assertThatThrownBy(() -> publish("new", "views/a.png"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("format 2");

    assertThat(Trees.of(out, "")).isEqualTo(before);
  }

  @Test
  void exportClearsAwayWhatADeadProcessLeftButNotTheWorkOfALiveOne() throws IOException {
    Path dead = Trees.write(folder.resolve(".gargoyle-99999999-5-a.part/model.glb"), "half");
    try (Workers workers = new Workers(1)) {
      Staging.file(
          folder.resolve("slow"),
          workers,
          side -> {
            Files.writeString(side, "slow");
            Staging.file(folder.resolve("quick"), workers, other -> Files.writeString(other, ""));
          });
    }

    assertThat(dead).doesNotExist();
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("out", "quick", "slow");
  }
}
