package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gargoyle.api.InputException;
import gargoyle.api.layer.Assessment;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Step;
import gargoyle.api.solver.Wiring;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.Json;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import gargoyle.model.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A stopped run, carried on by the same command, is compared with an unbroken one byte by byte. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public class ResumingTest {

  private static final String SCENE =
      """
      <solver type='clock'/>
      <solver type='rot'/>
      <solver name='1' type='adder' previous='sum' adds='sum'/>
      <solver name='2' type='adder' reads='age' adds='sum'/>
      <mesh file='m.obj' up='z' unit='m' material='limestone'/>
      <probe name='p' position='0.2 0 0.2'/>
      <view name='main' width='16' height='16'/>
      """;
  private static final String MODEL = "v 0 0 0\nv 2 0 0\nv 0 0 2\nf 1 2 3\n";
  private static final Job.Outputs OUTPUTS = new Job.Outputs(true, List.of(), true, false, false);
  private static final Resuming YEARLY = new Resuming(false, 1);
  private static final Catalogue CATALOGUE =
      Samples.catalogue("<solver id='rot' class='" + Rot.class.getName() + "' version='1'/>");

  /** The summary holds times, and so does its checksum. */
  private static final String TIMED = "summary.json|state/checksums.txt";

  private static final int NEVER = -1;
  private static final int DRAWING = -2;
  private static final int ONCE_IT_SPEAKS = -3;

  private Path folder;
  private Map<String, Integer> unbroken;
  private JsonNode summary;

  private final List<String> notes = new ArrayList<>();
  private final List<Double> years = new ArrayList<>();

  /** It has no parameters. */
  public record None() {}

  /** Passes its limit and falls back, speaks once, and works out one layer whenever it starts. */
  public static final class Rot implements Solver<None> {

    private static final LayerKey DAMP = Samples.key("damp");
    private static final LayerKey ROT =
        Samples.key("rot")
            .withAssessment(
                Assessment.of(
                        "Rot",
                        Assessment.Concern.INTEGRITY,
                        new Assessment.Basis("A test.", "Any.", "None."))
                    .withLimit(new Assessment.Limit(2, "It is rotten.", "A test.", 1)));

    @Override
    public Wiring wiring(None none) {
      return Wiring.NONE.writes(ROT, DAMP, Samples.key("untouched"));
    }

    @Override
    public Simulation start(None none, Run run) {
      return new Simulation() {
        private boolean started;

        @Override
        public void advance(Step step) {
          if (!started) {
            started = true;
            step.forEachTexel(texel -> step.write(DAMP).set(texel, Math.sqrt(texel)));
          }
          step.write(ROT).fill(step.elapsed() == 0 ? 3 : 1 / step.elapsed());
          if (step.elapsed() == 0) {
            run.flag(ROT, "It is out of its range.");
            run.assume("It rots.");
            step.metric("rot.first", 7);
          }
        }
      };
    }
  }

  @BeforeAll
  void stopOnceAndThenRunAfresh(@TempDir Path shared) throws IOException {
    folder = shared;
    Files.writeString(folder.resolve("m.obj"), MODEL);
    Files.writeString(folder.resolve("a.scene"), Samples.text(SCENE));
    stop(1);
    assertThat(notes).containsExactly("The same run will carry on after year 1 of 4.5.");
    assertThat(out().toFile().list()).containsExactly(".gargoyle");
    copy(out(), folder.resolve("stopped"));
    run(scene(), new Resuming(true, 1000), NEVER);
    assertThat(years).startsWith(0.0);
    copy(out(), folder.resolve("whole"));
    unbroken = Trees.of(out(), TIMED);
    summary = summary();
    assertThat(summary.get("warnings").toString()).contains("out of its range");
    assertThat(out().resolve("state/findings.json")).content().contains("REACHED", "its range");
  }

  @BeforeEach
  void putBackTheRunThatWasStopped() throws IOException {
    Disk.deleteTree(out());
    copy(folder.resolve("stopped"), out());
    Files.writeString(folder.resolve("m.obj"), MODEL);
  }

  private static void copy(Path from, Path to) throws IOException {
    for (String name : Trees.of(from, "").keySet()) {
      Files.createDirectories(to.resolve(name).getParent());
      Files.copy(from.resolve(name), to.resolve(name));
    }
  }

  private Path out() {
    return folder.resolve("out");
  }

  private Draft scene() {
    return Draft.load(folder.resolve("a.scene"), CATALOGUE).set("scene.years=4.5");
  }

  private JsonNode summary() throws IOException {
    return ((ObjectNode) Json.read(out().resolve("summary.json")))
        .without(List.of("seconds", "drawing"));
  }

  private void run(Draft scene, Resuming resuming, int stop) throws IOException {
    notes.clear();
    years.clear();
    try (Workers workers = new Workers(1)) {
      Listener listener =
          new Listener() {
            @Override
            public void year(double elapsed, Surface surface, Supplier<Layers> copy) {
              years.add(elapsed);
              if (elapsed == stop) {
                workers.cancel();
              }
            }

            @Override
            public void progress(String task, double share) {
              if (stop == DRAWING && task.startsWith("Drawing")) {
                workers.cancel();
              }
            }

            @Override
            public void note(String remark) {
              notes.add(remark);
              if (stop == ONCE_IT_SPEAKS) {
                workers.cancel();
              }
            }
          };
      new Job(CATALOGUE, workers, listener).run(scene, out(), OUTPUTS, resuming);
    }
  }

  private void stop(int when) {
    assertThatThrownBy(() -> run(scene(), YEARLY, when)).isInstanceOf(CancellationException.class);
  }

  @Test
  void runCarriesOnFromItsLastYearOrItsEndAndGivesWhatAnUnbrokenOneDoes() throws IOException {
    stop(3);
    stop(DRAWING);
    assertThat(notes).startsWith("Resuming after year 3 of 4.5.");
    assertThat(years).containsExactly(3.0, 4.0, 4.5);

    run(scene(), YEARLY, NEVER);

    assertThat(notes).containsExactly("Resuming from the finished simulation.");
    assertThat(years).containsExactly(4.5);
    assertThat(Trees.of(out(), TIMED)).isEqualTo(unbroken);
    assertThat(summary()).isEqualTo(summary);
  }

  @Test
  void checkpointOutlastsNewPicturesARefusedRunAndAChangeOfView() throws IOException {
    copy(folder.resolve("whole"), out());
    try (Workers workers = new Workers(1)) {
      new Job(CATALOGUE, workers, Listener.SILENT)
          .render(out(), List.of(), List.of(), OptionalDouble.of(1));
    }

    assertThatThrownBy(() -> run(scene().set("scene.texel-size=0.00001"), YEARLY, NEVER))
        .isInstanceOf(InputException.class);

    run(scene().set("main.width=24"), YEARLY, NEVER);

    assertThat(years).startsWith(1.0);
    assertThat(out().resolve("state/run.scene")).content().contains("width=\"24\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"p.position=0.3 0 0.2", "model"})
  void changedInputStartsAfresh(String change) throws IOException {
    if (change.equals("model")) {
      Files.writeString(folder.resolve("m.obj"), MODEL.replace('2', '3').replace("3 3", "2 3"));
    }

    Draft changed = change.contains("=") ? scene().set(change) : scene();
    assertThatThrownBy(() -> run(changed, YEARLY, ONCE_IT_SPEAKS))
        .isInstanceOf(CancellationException.class);

    assertThat(notes).singleElement().asString().startsWith("Starting afresh").contains("another");
    assertThat(out().resolve(".gargoyle")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {".layer", "manifest.txt"})
  void damagedCheckpointIsNotUsed(String ending) throws IOException {
    Path file =
        Disk.tree(out()).stream().filter(f -> f.toString().endsWith(ending)).findFirst().get();
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length - 3] ^= 1;
    Files.write(file, bytes);

    stop(ONCE_IT_SPEAKS);

    assertThat(notes).singleElement().asString().startsWith("Starting afresh");
    assertThat(out().resolve(".gargoyle")).doesNotExist();
  }
}
