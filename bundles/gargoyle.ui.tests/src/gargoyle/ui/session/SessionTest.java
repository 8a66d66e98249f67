package gargoyle.ui.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.Layers;
import gargoyle.cli.Cli;
import gargoyle.engine.Results;
import gargoyle.io.Cache;
import gargoyle.ui.properties.FieldValues;
import gargoyle.ui.rig.Bench;
import gargoyle.ui.rig.Scenes;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
  @TempDir Path folder;
  private Bench bench;

  @BeforeEach
  void start() {
    bench = new Bench(folder);
  }

  @AfterEach
  void close() {
    bench.close();
  }

  private void set(Session session, String element, String field, String text) {
    session.edit(
        "Set",
        () -> {
          new FieldValues(session.document())
              .write(Scenes.named(session.scene(), element), field, text);
          return List.of();
        });
    bench.settle(session);
  }

  private void run(Session session, boolean rough) {
    session.runs().start(rough);
    bench.settle(session);
  }

  private static double dripped(Session session) {
    return session
        .showing()
        .shown()
        .flatMap(Showing.Shown::subject)
        .orElseThrow()
        .layers()
        .find("dripped")
        .orElseThrow()
        .get(0);
  }

  @Test
  void sliderShowsEachYearsLayers() {
    Session session = bench.open("wall.scene", Scenes.WALL);
    run(session, true);
    assertThat(dripped(session)).isEqualTo(6);
    session.showing().setSnapshot(1);
    bench.settle(session);
    assertThat(dripped(session)).isCloseTo(2, within(1e-3));
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void resultsAreStaleOnlyWhileTheSceneWouldWeatherDifferently() {
    Session session = bench.open("wall.scene", Scenes.WALL);
    run(session, true);
    set(session, "stone", "colour", "#aa8866");
    assertThat(session.isStale()).isFalse();
    set(session, "dripper", "rate", "3");
    assertThat(session.isStale()).isTrue();
    assertThat(session.showing().isWeathered()).isTrue();
    set(session, "wall", "size", "5 0.3 3");
    assertThat(session.showing().isWeathered()).isFalse();
    session.undo();
    session.undo();
    bench.settle(session);
    assertThat(session.isStale()).isFalse();
    assertThat(dripped(session)).isEqualTo(6);
  }

  @Test
  void resultsOfAFullRunAreThereWhenTheSceneIsOpenedAgain() throws IOException {
    Session session = bench.open("wall.scene", Scenes.WALL);
    set(session, "dripper", "rate", "5");
    run(session, false);
    session.document().saveAs(session.document().file());
    bench.desk().close(session);
    Session again = bench.open(folder.resolve("wall.scene"));
    assertThat(dripped(again)).isEqualTo(15);
    assertThat(again.isStale()).isFalse();
  }

  @Test
  void runAfterARestartSaysThatItReusedTheTexels() {
    List<String> messages = new ArrayList<>();
    for (int start = 0; start < 2; start++) {
      bench.close();
      bench = new Bench(folder, Cache.in(folder.resolve("cache"), Long.MAX_VALUE));
      Session session = bench.open("wall.scene", Scenes.WALL);
      run(session, true);
      messages.add(session.message().replaceFirst("[0-9]+", "N"));
    }
    assertThat(messages)
        .containsExactly("The draft took N s.", "The draft took N s. It reused the texels.");
  }

  @Test
  void deskThatEndsWithAnUnsavedSceneOpenKeepsItsRecoveryCopy() {
    set(bench.open("wall.scene", Scenes.WALL), "dripper", "rate", "5");
    bench.close();
    assertThat(folder.resolve("kept/recovery"))
        .isDirectoryRecursivelyContaining("glob:**unsaved.scene");
  }

  @Test
  void solverThatThrowsFailsItsRunByNameAndTheEarlierResultsStay() {
    Session session = bench.open("wall.scene", Scenes.WALL);
    run(session, true);
    set(session, "dripper", "ending", "badly");
    run(session, true);
    assertThat(session.findings().get(0).problem()).contains("Draft failed", "dripper", "dry");
    assertThat(bench.logged()).hasSize(1);
    assertThat(dripped(session)).isEqualTo(6);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void layersAreTheCommandLinesToTheBit(boolean rough) throws IOException {
    String solvers = "<solver type='exposure'/><solver type='flow' drops='10000'/>";
    Session session =
        bench.open("wall.scene", Scenes.WALL.replace("<solver type=\"dripper\"/>", solvers));
    set(session, "site", "climate", "oceanic");
    run(session, rough);
    session.document().saveAs(session.document().file());
    Path out = folder.resolve("cli");
    List<String> words =
        new ArrayList<>(
            List.of(
                "run",
                session.document().file().toString(),
                "--out",
                out.toString(),
                "--threads",
                "1",
                "--no-render"));
    if (rough) {
      words.add("--draft");
    }
    PrintStream quiet = new PrintStream(OutputStream.nullOutputStream());
    assertThat(Cli.run(words.toArray(String[]::new), quiet, quiet, session.catalogue())).isZero();
    Layers theirs = Results.open(out).layers(3);
    Layers ours = session.showing().shown().orElseThrow().last();
    assertThat(ours.all())
        .extracting(layer -> layer.key().id())
        .contains("dirt", "runoff")
        .hasSameSizeAs(theirs.all());
    for (Layer layer : theirs.all()) {
      assertThat(ours.get(layer.key()).toArray()).as(layer.key().id()).isEqualTo(layer.toArray());
    }
  }
}
