package gargoyle.releng;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.fixtures.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The product's launcher, with a script standing in for Java. */
class LauncherTest {

  private static final String LAUNCHER = "features/gargoyle.platform.feature/rootfiles/gargoyle";

  /** Does what Java does when asked for an archive, and otherwise tells what it was given. */
  private static final String ARCHIVING =
      """
      for word; do
        case $word in
          -XX:ArchiveClassesAtExit=*) archive=${word#*=} ;;
          -XX:SharedArchiveFile=*) cat "${word#*=}" ;;
          -Dosgi.configuration.area=*) area=${word#*=} ;;
        esac
      done
      if [ -n "$archive" ]; then
        mkdir "$area" && echo bundles >"$area/state" && echo classes >"$archive"
      elif [ -d "$area" ]; then
        cat "$area/state" && echo spoilt >"$area/state"
      fi
      """;

  @TempDir Path javaHome;
  @TempDir Path temporary;
  @TempDir Path home;
  @TempDir Path cache;

  @Test
  void argumentsReachJavaOnlyAsProperties() throws IOException {
    Outcome outcome = launch("17.0.1", "printf '%s\\n' \"$@\"", "-data", "two words", "", "*");

    assertThat(outcome.out().lines())
        .containsSequence(
            "-Dgargoyle.argc=4",
            "-Dgargoyle.arg.0=-data",
            "-Dgargoyle.arg.1=two words",
            "-Dgargoyle.arg.2=",
            "-Dgargoyle.arg.3=*")
        .doesNotContain("-data");
  }

  @Test
  void statusAndMessagesAreTheApplicationsOwn() throws IOException {
    String application =
        """
        echo 'WARNING: Using incubator modules: jdk.incubator.vector' >&2
        echo result
        echo mistake >&2
        exit 2
        """;

    assertThat(launch("25", application)).isEqualTo(new Outcome(2, "result\n", "mistake\n"));
  }

  @Test
  void runLeavesNoTemporaryFiles() throws IOException {
    assertThat(launch("17.0.1", "ls \"$TMPDIR\"").out()).startsWith("gargoyle.");
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void errorLogShowsWhatEclipseLogsInItsOwnPlace() throws IOException {
    launch("17.0.1", "echo fault >\"$GARGOYLE_HOME/workbench/.metadata/.log\"", "edit");

    assertThat(home.resolve("workbench/error.log")).hasContent("fault");
  }

  @Test
  void oldJavaIsRefusedWithTheRemedy() throws IOException {
    Outcome outcome = launch("1.8.0_402", "echo started");

    assertThat(outcome.status()).isOne();
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("Java 17 or later", "JAVA_HOME");
  }

  @Test
  void firstRunLeavesAHeadStartThatLaterOnesCannotSpoilAndAnotherJavaDoesNotTake()
      throws IOException {
    assertThat(launch("17.0.1", ARCHIVING, "list").out()).isEmpty();
    assertThat(cache).isEmptyDirectory();
    assertThat(launch("17.0.1", ARCHIVING, "run").out()).isEmpty();

    assertThat(launch("17.0.1", ARCHIVING, "list").out()).isEqualTo("classes\nbundles\n");
    assertThat(launch("17.0.1", ARCHIVING, "run").out()).isEqualTo("classes\nbundles\n");
    assertThat(launch("17.0.2", ARCHIVING, "list").out()).isEmpty();
  }

  @Test
  void headStartThatWasCutShortIsMadeAgain() throws IOException {
    launch("17.0.1", ARCHIVING, "run");
    try (Stream<Path> made = Files.list(cache)) {
      Files.writeString(made.findFirst().orElseThrow().resolve("classes.jsa"), "cla");
    }

    assertThat(launch("17.0.1", ARCHIVING, "run").out()).isEmpty();
    assertThat(launch("17.0.1", ARCHIVING, "list").out()).isEqualTo("classes\nbundles\n");
  }

  private Outcome launch(String version, String application, String... arguments)
      throws IOException {
    Path java = Files.createDirectories(javaHome.resolve("bin")).resolve("java");
    Files.writeString(
        java,
        """
        #!/bin/sh
        [ "$1" = -version ] && echo 'openjdk version "%s"' >&2 && exit
        %s
        """
            .formatted(version, application));
    Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Repository.root().resolve(LAUNCHER).toString());
    return Outcome.of(
        Map.of(
            "GARGOYLE_HOME",
            home.toString(),
            "GARGOYLE_START_CACHE",
            cache.toString(),
            "JAVA_HOME",
            javaHome.toString(),
            "TMPDIR",
            temporary.toString()),
        command);
  }
}
