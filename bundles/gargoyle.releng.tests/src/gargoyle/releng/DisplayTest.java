package gargoyle.releng;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.fixtures.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the build says about the workbench, with functions standing in for the machine. */
class DisplayTest {

  private static final String USER_WITHOUT_GTK =
      """
      source "$LIB/display.sh"
      has_gtk() { false; }
      id() { echo 1000; }
      start_display
      echo "display: ${DISPLAY:-none}"
      report_missing_display
      """;

  @TempDir Path folder;

  @Test
  void withoutGtkThePackageIsNamedAndTheDesktopIsLeftAlone() throws IOException {
    Outcome outcome = run(USER_WITHOUT_GTK, "false");

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).contains("display: none", "NOT TESTED", "libgtk-3-0");
  }

  @Test
  void continuousIntegrationFailsWithoutADisplay() throws IOException {
    assertThat(run(USER_WITHOUT_GTK, "true").status()).isOne();
  }

  @Test
  void failedBuildIsNotBlamedOnThePomOfSwt() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("target")).resolve("build.log"),
        """
        [WARNING] The POM for org.eclipse.platform:org.eclipse.swt:jar:3.126.0 is invalid
        [ERROR] 'dependencies.dependency.artifactId' for org.eclipse.swt.${osgi.platform}:jar
        [ERROR] Compilation failure
        """);

    assertThat(run("cache=$root; source \"$LIB/maven.sh\"; explain_failure", "false").err())
        .startsWith("Compilation failure");
  }

  private Outcome run(String script, String ci) throws IOException {
    String lib = Repository.root().resolve("releng/lib").toString();
    return Outcome.of(
        Map.of("LIB", lib, "root", folder.toString(), "CI", ci, "DISPLAY", "desktop"),
        List.of("bash", "-c", script));
  }
}
