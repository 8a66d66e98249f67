package gargoyle.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneRulesTest {

  private static List<String> errors(String body) {
    Path file = Path.of("a.scene");
    String text = "<scene format='1'>\n" + body + "</scene>";
    Problems problems = new Problems(file);
    SceneRules.check(SceneFiles.parse(text.getBytes(StandardCharsets.UTF_8), file), problems);
    return problems.errors().stream().map(problem -> problem.mistake().getMessage()).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <plane width='0'/>                                  | above 0
          <view name='a' cloud='2'/>                          | from 0 to 1
          <mesh/>                                             | has no "file"
          <box scale='1 0 1'/>                                | scale of zero
          <box name='a'/><group><sphere name='a'/></group>    | same name
          <solver type='a'/><solver type='a'/>                | same name
          <view name='../a'/>                                 | can name a file
          <view name='a'/><view name='A-before'/>             | would share a file
          <view name='a' eye='0 0 1'/>                        | only one of eye and target
          <zone min-height='2' max-height='1'/>               | min-height above max-height
          <zone box-min='0 0 0'/>                             | one corner
          <material type='a' enabled='false'/><box material='a'/> | switched off
          """)
  void sceneThatBreaksARuleLoadsAndHasOneError(String body, String words) {
    assertThat(errors(body)).singleElement().asString().contains("line 2", words);
  }

  @Test
  void elementsWithinOneThatIsSwitchedOffAreSpared() {
    assertThat(errors("<group enabled='false'><plane width='-1'/></group>")).isEmpty();
  }
}
