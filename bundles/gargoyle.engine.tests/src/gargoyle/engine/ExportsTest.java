package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.api.layer.Layers;
import gargoyle.api.render.Subject;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Resolution;
import gargoyle.geometry.surface.Surface;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportsTest {

  @TempDir Path folder;

  private final Outcome outcome =
      Samples.simulate(
          Samples.box(
              """
              <solver type='clock'/>
              <view name='aimed' eye='0 -4 1' target='0 0 0.5' width='32' height='16'/>
              <view name='framed'/>
              """));
  private final View aimed = outcome.plan().presentation().views().get(0);

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }

  @Test
  void mapsAndModelAloneEqualThoseOfARun(@TempDir Path run) throws IOException {
    try (Workers workers = new Workers(2)) {
      Exports.write(outcome.subject(), Job.Outputs.ALL, run, workers, Listener.SILENT);
      Exports.model(outcome.subject(), folder.resolve("a.glb"), workers);
      assertThat(names()).containsExactly("a.glb");
      assertThat(folder.resolve("a.glb")).hasSameBinaryContentAs(run.resolve("model.glb"));
      assertThat(Exports.maps(outcome.subject(), folder, workers))
          .contains(folder.resolve("age.png"), folder.resolve("maps.json"))
          .allSatisfy(
              map ->
                  assertThat(map)
                      .hasSameBinaryContentAs(run.resolve("maps").resolve(map.getFileName())));
    }
  }

  @Test
  void exportsStoppedMidwayLeaveEarlierFilesAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("age.png"), "earlier");
    for (int kind = 0; kind < 3; kind++) {
      try (Workers workers = new Workers(1)) {
        Subject.Finish stopping = new Subject.Finish("a", (point, shade) -> workers.cancel());
        Subject subject =
            new Subject(
                outcome.surface(),
                List.of(stopping),
                new int[outcome.materialOf().length],
                outcome.layers(),
                List.of());
        Listener stopper =
            new Listener() {
              @Override
              public void progress(String task, double share) {
                workers.cancel();
              }
            };
        List<Runnable> exports =
            List.of(
                () -> Exports.maps(subject, folder, workers),
                () -> Exports.model(subject, file, workers),
                () -> Exports.picture(aimed, subject, file, workers, stopper));
        assertThatThrownBy(exports.get(kind)::run).isInstanceOf(CancellationException.class);
      }
      assertThat(file).hasContent("earlier");
      assertThat(names()).containsExactly("age.png");
    }
  }

  @Test
  void onlyAnAimedViewCanBeDrawnWithoutTexels() throws IOException {
    Path file = folder.resolve("a.png");
    try (Workers workers = new Workers(1)) {
      Mesh mesh = outcome.surface().mesh();
      Surface bare = Surface.build(mesh, any -> new Detail(false, 1, 0), Resolution.of(1), workers);
      Subject subject =
          new Subject(
              bare,
              List.of(outcome.subject().finish(0)),
              new int[mesh.triangles()],
              Layers.NONE,
              List.of());
      Exports.picture(aimed, subject, file, workers, Listener.SILENT);
      View framed = outcome.plan().presentation().views().get(1);
      assertThatThrownBy(() -> Exports.picture(framed, subject, file, workers, Listener.SILENT))
          .isInstanceOf(InputException.class);
    }
    assertThat(ImageIO.read(file.toFile()).getWidth()).isEqualTo(32);
  }

  @Test
  void placeThatCannotBeWrittenGetsOneMessage() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "").resolve("b.glb");
    try (Workers workers = new Workers(1)) {
      assertThatThrownBy(() -> Exports.model(outcome.subject(), file, workers))
          .isInstanceOf(InputException.class)
          .hasMessageContainingAll(file.toString(), "is not a folder");
    }
  }
}
