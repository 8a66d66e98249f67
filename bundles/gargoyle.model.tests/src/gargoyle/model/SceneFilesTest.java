package gargoyle.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.api.weather.Terrain;
import gargoyle.fixtures.Repository;
import gargoyle.geometry.Vec3;
import gargoyle.model.scene.ChildNode;
import gargoyle.model.scene.GroupNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.MeshNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SolverNode;
import gargoyle.model.scene.UpAxis;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFilesTest {

  private static final Path FORMAT_1 =
      Repository.root().resolve("bundles/gargoyle.model.tests/scenes/format-1.scene");

  @TempDir Path folder;

  private static Scene parse(String text) {
    return SceneFiles.parse(text.getBytes(StandardCharsets.UTF_8), Path.of("a.scene"));
  }

  @Test
  void formatOneIsReadAsWritten() {
    Scene scene = SceneFiles.load(FORMAT_1);
    assertThat(scene.getYears()).isEqualTo(12.5);
    assertThat(scene.getSite().getTerrain()).isEqualTo(Terrain.COAST);
    GroupNode house = (GroupNode) scene.getObjects().get(0);
    assertThat(house.getScale()).isEqualTo(new Vec3(2, 2, 2));
    assertThat(house.getMaterial()).isSameAs(scene.getMaterials().get(0));
    assertThat(house.getMaterial().getName()).isEqualTo("Gebäude & Co");
    assertThat(((MeshNode) scene.getObjects().get(1)).getUp()).isEqualTo(UpAxis.MINUS_Y);
    assertThat(scene.getMaterials())
        .extracting(MaterialNode::getType)
        .containsExactly("brick", "limestone", "ground");
    Problems problems = new Problems(FORMAT_1);
    SceneRules.check(scene, problems);
    assertThat(problems.errors()).isEmpty();
  }

  @Test
  void unknownContributionSurvivesLoadAndSaveWhole() throws IOException {
    Scene scene = SceneFiles.load(FORMAT_1);
    Path file = folder.resolve("copy.scene");
    SceneFiles.save(scene, file);
    Scene again = SceneFiles.load(file);

    SolverNode solver = again.getSolvers().get(0);
    assertThat(solver.getVersion()).isEqualTo(3);
    assertThat(solver.getComments()).containsExactly(" From a bundle that is not installed. ");
    assertThat(Values.parameter(solver, "growth")).contains("1,5 < \"fast\"");
    ChildNode lobes = solver.getChildren().get(0).getChildren().get(0);
    assertThat(Nodes.tag(lobes)).isEqualTo("lobes");
    assertThat(Values.written(lobes)).isEqualTo(Map.of("enabled", "false", "count", "4"));
    assertThat(EcoreUtil.equals(scene, again)).isTrue();
    assertThat(SceneFiles.text(again)).isEqualTo(Files.readString(file));
  }

  @Test
  void savingWritesEveryValueOnItsOwnLine() {
    assertThat(SceneFiles.text(parse("<scene format='1'><box name='a'/></scene>")))
        .isEqualTo(
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <scene format="1"
                years="20"
                frames="1"
                frame-rate="25"
                seed="1"
                texel-budget="2000000"
                effort="1">
              <box name="a"
                  enabled="true"
                  position="0 0 0"
                  rotation="0 0 0"
                  scale="1 1 1"
                  size="1 1 1"/>
            </scene>
            """);
  }

  @Test
  void failedSaveLeavesTheOldScene() throws IOException {
    Path file = Files.copy(FORMAT_1, folder.resolve("a.scene"));
    // Half of a surrogate pair has no UTF-8, so the side file cannot be written.
    assertThatThrownBy(() -> SceneFiles.write("<scene format='1'/>\ud800", file))
        .isInstanceOf(IOException.class);
    assertThat(file).hasSameBinaryContentAs(FORMAT_1);
    assertThat(folder.toFile().list()).containsExactly("a.scene");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252"})
  void encodingAndLineEndsChangeNothing(String encoding) throws IOException {
    byte[] bytes = ("\n" + Files.readString(FORMAT_1)).replace("\n", "\r\n").getBytes(encoding);
    assertThat(SceneFiles.text(SceneFiles.parse(bytes, FORMAT_1)))
        .isEqualTo(SceneFiles.text(SceneFiles.load(FORMAT_1)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <bxo/>                             | line 2 | Did you mean "box"?
          <box~ sise='1 1 1'~ name='a'/>     | line 3 | Did you mean "size"?
          <!-- <a b='c'> -->~<box size='1'/> | line 3 | is not three numbers
          <plane width='1,5'/>               | line 2 | Write decimals with a point
          <plane width='NaN'/>               | line 2 | is not a number
          <site terrain='subrub'/>           | line 2 | Did you mean "suburb"?
          <site/>~<site/>                    | line 3 | second <site>
          <repeat count='2.5'/>              | line 2 | not a whole number
          <box>~</plane>                     | line 3 | not well-formed
          <box/>~size='2 2 2'~~              | line 3 | is in no attribute
          """)
  void mistakeIsGivenItsLineAndRemedy(String body, String place, String words) {
    assertThatThrownBy(() -> parse("<scene format='1'>\n" + body.replace('~', '\n') + "</scene>"))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("a.scene: " + place + ": ")
        .hasMessageContaining(words);
  }

  @Test
  void newerFormatIsRefusedBeforeItsContentIsJudged() {
    assertThatThrownBy(() -> parse("<scene clock='x' format='2'><cloth/></scene>"))
        .hasMessageContaining("format 2")
        .hasMessageContaining("newer Gargoyle");
  }

  @Test
  void doctypeIsRefusedUnread() throws IOException {
    Path dtd = Files.writeString(folder.resolve("a.dtd"), "not a DTD");
    assertThatThrownBy(
            () -> parse("<!DOCTYPE scene SYSTEM '" + dtd.toUri() + "'><scene format='1'/>"))
        .hasMessageContaining("may not have a DOCTYPE");
  }

  @Test
  void parserQuotesARunawayValueOnOneLine() {
    assertThatThrownBy(() -> parse("<?xml version='1.0\n<scene format='1'/>"))
        .hasMessageContaining("not well-formed")
        .hasMessageNotContaining("\n");
  }

  @Test
  void endlessNestingIsRefused() {
    assertThatThrownBy(() -> parse("<scene format='1'>" + "<group>".repeat(10_000)))
        .hasMessageContaining("64 deep");
  }

  @Property(seed = "1996", tries = 200)
  void cutOffSceneIsAnInputError(@ForAll @IntRange(max = 1700) int length) throws IOException {
    byte[] cut = Arrays.copyOf(Files.readAllBytes(FORMAT_1), length);
    assertThatThrownBy(() -> SceneFiles.parse(cut, FORMAT_1)).isInstanceOf(InputException.class);
  }

  @Property(seed = "1996", tries = 300)
  void alteredSceneIsReadOrIsAnInputError(@ForAll long seed) throws IOException {
    byte[] bytes = Files.readAllBytes(FORMAT_1);
    Random random = new Random(seed);
    bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
    try {
      SceneRules.check(SceneFiles.parse(bytes, FORMAT_1), new Problems(FORMAT_1));
    } catch (InputException refused) {
      assertThat(refused.place()).matches("line [1-9]\\d*");
    }
  }

  @Property(seed = "1996", tries = 200, edgeCases = EdgeCasesMode.NONE)
  void valuesReadBackTheSame(
      @ForAll double x,
      @ForAll long seed,
      @ForAll @CharRange(from = ' ', to = '\u2fff') String text) {
    Scene scene = parse("<scene format='1'><box/><solver type='a'/></scene>");
    scene.setSeed(seed);
    scene.getObjects().get(0).setPosition(new Vec3(x, x / 3, 1e-9));
    Values.setParameter(scene.getSolvers().get(0), "note", text + "\n\t");
    assertThat(EcoreUtil.equals(parse(SceneFiles.text(scene)), scene)).isTrue();
  }
}
