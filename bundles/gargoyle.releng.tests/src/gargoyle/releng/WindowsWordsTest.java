package gargoyle.releng;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.launcher.Words;
import org.junit.jupiter.api.Test;

/** How the launcher for Windows reads its command line. */
class WindowsWordsTest {

  /** The examples of Microsoft's "Parsing C command-line arguments". */
  @Test
  void quotesAndBackslashesReadAsInTheCRuntime() {
    assertThat(Words.of("\"a b c\" d e")).containsExactly("a b c", "d", "e");
    assertThat(Words.of("\"ab\\\"c\" \"\\\\\" d")).containsExactly("ab\"c", "\\", "d");
    assertThat(Words.of("a\\\\\\b d\"e f\"g h")).containsExactly("a\\\\\\b", "de fg", "h");
    assertThat(Words.of("a\\\\\\\"b c d")).containsExactly("a\\\"b", "c", "d");
    assertThat(Words.of("a\\\\\\\\\"b c\" d e")).containsExactly("a\\\\b c", "d", "e");
  }

  @Test
  void pathsAndEmptyArgumentsArriveWhole() {
    assertThat(Words.of(" run\t\"C:\\Łódź & Co\\façade.scene\" \"\" \\\\server\\out\\ "))
        .containsExactly("run", "C:\\Łódź & Co\\façade.scene", "", "\\\\server\\out\\");
    assertThat(Words.of("")).isEmpty();
  }
}
