package gargoyle.io.internal.ifc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.fixtures.IfcUser;
import gargoyle.io.Cache;
import gargoyle.io.ifc.IfcConvert;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scripts stand in for IfcConvert. */
class ConversionTest {

  @TempDir Path folder;

  private IfcUser user;

  @BeforeEach
  void begin() {
    user = new IfcUser(folder);
  }

  @AfterEach
  void end() {
    user.close();
  }

  private static Conversion conversion(Path script, String text, Runnable check) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return new Conversion(IfcConvert.chosen(script), Path.of("a.ifc"), bytes, List.of(), check);
  }

  @Test
  void contentIsConvertedOnceUnlessItsEntryIsDamaged() throws IOException {
    Path runs = folder.resolve("runs");
    Path script = user.script("echo >>'" + runs + "'; cp \"$1\" \"$2\"");

    for (String text : List.of("one", "one", "two", "one")) {
      assertThat(conversion(script, text, () -> {}).obj(Cache.ofUser())).asString().isEqualTo(text);
    }
    assertThat(Files.readAllLines(runs)).hasSize(2);

    try (Stream<Path> entries = Files.list(folder.resolve("cache/reuse"))) {
      for (Path entry : entries.toList()) {
        byte[] bytes = Files.readAllBytes(entry);
        bytes[9] ^= 1;
        Files.write(entry, bytes);
      }
    }
    assertThat(conversion(script, "one", () -> {}).obj(Cache.ofUser())).asString().isEqualTo("one");
    assertThat(Files.readAllLines(runs)).hasSize(3);
  }

  @Test
  void cacheThatCannotBeWrittenIsDoneWithout() throws IOException {
    user.set("GARGOYLE_CACHE", Files.createFile(folder.resolve("file")));
    Path script = user.script("cp \"$1\" \"$2\"");
    assertThat(conversion(script, "one", () -> {}).obj(Cache.ofUser())).asString().isEqualTo("one");
  }

  @Test
  void failureIsOneMessageWithTheProgramsOwnWords() throws IOException {
    Path script = user.script("echo banner; echo '[Error] [12:00] No schema named IFC9'; exit 1");
    assertThatThrownBy(() -> conversion(script, "", () -> {}).obj(Cache.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("a.ifc: ", "status 1 (No schema named IFC9).");
  }

  @Test
  void programIsKilledOnCancellingAndAtItsLimit() throws IOException {
    Path script = user.script("exec sleep 600");
    List<ProcessHandle> before = ProcessHandle.current().descendants().toList();
    Runnable cancel =
        () -> {
          throw new CancellationException();
        };

    assertThatThrownBy(() -> conversion(script, "", cancel).obj(Cache.NONE))
        .isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> conversion(script, "", () -> {}).convert(Duration.ZERO))
        .hasMessageContaining("had not finished");

    assertThat(ProcessHandle.current().descendants()).isSubsetOf(before);
  }

  @Test
  void variableWinsOverTheSettingAndThatOverThePath() throws IOException {
    Path onPath = user.script("");
    Path stored = user.script("");
    Path named = user.script("");
    assertThat(IfcConvert.find()).isEmpty();

    user.set("PATH", onPath.getParent());
    assertThat(IfcConvert.find().map(IfcConvert::program)).contains(onPath);
    IfcConvert.chosen(stored.getParent()).remember();
    assertThat(IfcConvert.find().map(IfcConvert::program)).contains(stored);
    Files.delete(stored);
    assertThat(IfcConvert.find().map(IfcConvert::program)).contains(onPath);
    user.set(IfcConvert.VARIABLE, named);
    assertThat(IfcConvert.find().map(IfcConvert::program)).contains(named);
    user.set(IfcConvert.VARIABLE, "none");
    assertThat(IfcConvert.find()).isEmpty();
    user.set(IfcConvert.VARIABLE, stored);
    assertThatThrownBy(IfcConvert::find).hasMessageContaining("no program");
  }
}
