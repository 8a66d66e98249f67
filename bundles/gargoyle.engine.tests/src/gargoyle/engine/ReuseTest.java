package gargoyle.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gargoyle.api.Parameter;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.MutableLayer;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Solver;
import gargoyle.api.solver.Wiring;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.progress.Reused;
import gargoyle.engine.reuse.Groundwork;
import gargoyle.engine.reuse.Imports;
import gargoyle.geometry.Workers;
import gargoyle.io.Cache;
import gargoyle.io.mesh.ImportedMesh;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each run has a groundwork of its own, so that all it reuses has come from the disk. */
public class ReuseTest {

  private static final String SCENE =
      """
      <solver type='shelter'/>
      <solver type='adder' reads='shelter' writes='sum'/>
      <mesh name='m' file='m.obj' unit='m' material='limestone'/>
      """;
  private static final String MODEL =
      "mtllib m.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 0 1\nvt 0.5 0.25\nf 1/1 2/1 3/1\n";
  private static final String LIBRARY = "newmtl a\nKd 1 1 1\nmap_Kd t.png\n";
  private static final Catalogue CATALOGUE =
      Samples.catalogue(
          "<solver id='shelter' class='" + Shelter.class.getName() + "' version='1'/>");

  private final Workers workers = new Workers(1);

  @TempDir Path folder;

  /** Its parameters. */
  public record Cover(
      @Parameter(help = "A factor.", byDefault = "1") double scale,
      @Parameter(help = "Whether it draws on the seed.", byDefault = "false") boolean random) {}

  /** A steady solver. */
  public static final class Shelter implements Solver<Cover> {

    private static final LayerKey SHELTER = Samples.key("shelter");

    @Override
    public Wiring wiring(Cover cover) {
      return Wiring.NONE.writes(SHELTER);
    }

    @Override
    public boolean isSteady(Cover cover) {
      return true;
    }

    @Override
    public Simulation start(Cover cover, Run run) {
      run.assume("It is sheltered.");
      return step -> {
        if (step.elapsed() == 0) {
          double rain = cover.random() ? run.seed() : run.site().weather().annualRain();
          MutableLayer layer = step.write(SHELTER);
          step.forEachTexel(t -> layer.set(t, cover.scale() * rain * run.surface().z(t)));
        }
      };
    }
  }

  @BeforeEach
  void writeFiles() throws IOException {
    Files.writeString(folder.resolve("a.scene"), Samples.text(SCENE));
    Files.writeString(folder.resolve("m.obj"), MODEL);
    Files.writeString(folder.resolve("m.mtl"), LIBRARY);
  }

  @AfterEach
  void end() {
    workers.close();
  }

  private Cache cache() {
    return Cache.in(folder.resolve("cache"), Long.MAX_VALUE);
  }

  /** Returns the kinds of work that it reused. */
  private String run(Cache cache, String out, String... changes) throws IOException {
    Journal heard = new Journal(Listener.SILENT);
    Job job = new Job(CATALOGUE, workers, heard, new Groundwork(cache));
    Draft scene = job.scene(folder.resolve("a.scene")).set("scene.years=1");
    Stream.of(changes).forEach(scene::set);
    job.run(scene, folder.resolve(out), Job.Outputs.STATE_ONLY);
    return heard.reused().stream().map(Reused::kind).toList().toString();
  }

  private ObjectNode summary(String out) throws IOException {
    return (ObjectNode) new ObjectMapper().readTree(folder.resolve(out + "/summary.json").toFile());
  }

  /** All of a result folder, but for times and what was reused. */
  private Map<String, Object> results(String out) throws IOException {
    Map<String, Object> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder.resolve(out))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(
            folder.resolve(out).relativize(file).toString(),
            Arrays.hashCode(Files.readAllBytes(file)));
      }
    }
    contents.keySet().removeIf(file -> file.matches(".*checksums.txt|\\.gargoyle.*"));
    contents.put("summary.json", summary(out).without(List.of("seconds", "reused")));
    return contents;
  }

  @Test
  void secondRunReusesAllAndGivesTheSameBytesEvenAfterDamage() throws IOException {
    assertThat(run(Cache.NONE, "alone")).isEqualTo("[]");
    assertThat(folder.resolve("cache")).doesNotExist();
    assertThat(summary("alone").get("warnings").toString()).contains("t.png is missing");
    assertThat(run(cache(), "first")).isEqualTo("[]");
    assertThat(run(cache(), "second")).isEqualTo("[MODEL, SURFACE, SOLVER]");
    assertThat(summary("second").get("reused"))
        .hasToString("{\"models\":[\"m.obj\"],\"surface\":true,\"solvers\":[\"shelter\"]}");
    assertThat(results("second")).isEqualTo(results("alone"));

    for (File entry : folder.resolve("cache").toFile().listFiles()) {
      byte[] bytes = Files.readAllBytes(entry.toPath());
      bytes[bytes.length - 1] ^= 1;
      Files.write(entry.toPath(), bytes);
    }
    assertThat(run(cache(), "second")).isEqualTo("[]");
    assertThat(results("second")).isEqualTo(results("alone"));
    assertThat(run(cache(), "second")).isEqualTo("[MODEL, SURFACE, SOLVER]");
  }

  @Test
  void changeRedoesWhatFollowsFromItAndNoMore() throws IOException {
    run(cache(), "out");
    assertThat(run(cache(), "out", "scene.years=2", "adder.plus=3", "scene.seed=7"))
        .isEqualTo("[MODEL, SURFACE, SOLVER]");
    assertThat(run(cache(), "out", "shelter.scale=2")).isEqualTo("[MODEL, SURFACE]");
    assertThat(run(cache(), "out", "site.annual-rain=500")).isEqualTo("[MODEL, SURFACE]");
    assertThat(run(cache(), "out", "scene.texel-size=0.2")).isEqualTo("[MODEL]");
    assertThat(run(cache(), "out", "m.rotation=0 0 10")).isEqualTo("[MODEL]");
    run(cache(), "out", "shelter.random=true");
    assertThat(run(cache(), "out", "shelter.random=true", "scene.seed=7"))
        .isEqualTo("[MODEL, SURFACE]");
    Files.writeString(folder.resolve("m.mtl"), LIBRARY.replace("Kd 1", "Kd 0"));
    assertThat(run(cache(), "out")).isEqualTo("[SURFACE]");
  }

  /** The model, which must have been imported anew, and must be reused the next time. */
  private ImportedMesh importedAnew() {
    Journal first = new Journal(Listener.SILENT);
    Journal second = new Journal(Listener.SILENT);
    ImportedMesh fresh = new Imports(cache()).read(folder.resolve("m.obj"), workers, first);
    ImportedMesh kept = new Imports(cache()).read(folder.resolve("m.obj"), workers, second);
    assertThat(first.reused()).isEmpty();
    assertThat(second.reused()).hasSize(1);
    assertThat(second.warnings()).isEqualTo(first.warnings());
    assertThat(kept.files()).isEqualTo(fresh.files());
    assertThat(kept.mesh().hasShapeOf(fresh.mesh())).isTrue();
    return kept;
  }

  private void paint(String file, int colour) throws IOException {
    BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, colour);
    Files.createDirectories(folder.resolve(file).getParent());
    ImageIO.write(image, "png", folder.resolve(file).toFile());
  }

  private int textureAnew() {
    return importedAnew().mesh().materials().get(0).texture().orElseThrow().pixel(0, 0) & 0xffffff;
  }

  @Test
  void importFollowsTheContentsOfEveryFileThatItLookedFor() throws IOException {
    assertThat(importedAnew().mesh().materials().get(0).texture()).isEmpty();
    paint("textures/t.png", 0x112233);
    assertThat(textureAnew()).isEqualTo(0x112233);
    paint("textures/t.png", 0x445566);
    assertThat(textureAnew()).isEqualTo(0x445566);
    // One beside the model is found first.
    paint("t.png", 0x778899);
    assertThat(textureAnew()).isEqualTo(0x778899);

    Path model = folder.resolve("m.obj");
    FileTime time = Files.getLastModifiedTime(model);
    Files.setLastModifiedTime(Files.writeString(model, MODEL.replace("v 1", "v 2")), time);
    assertThat(importedAnew().mesh().area()).isEqualTo(1);
  }
}
