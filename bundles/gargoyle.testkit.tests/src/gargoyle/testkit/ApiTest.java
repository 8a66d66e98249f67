package gargoyle.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.fixtures.Repository;
import gargoyle.geometry.Internal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A bundle that was built against the recorded API keeps compiling and linking. */
public class ApiTest {

  private static final Path LISTING = Repository.root().resolve("bundles/gargoyle.api/api.txt");

  /** The exported packages of the three bundles that a lab uses. */
  private static List<Class<?>> types() throws IOException, ClassNotFoundException {
    List<Class<?>> types = new ArrayList<>();
    for (String bundle : List.of("gargoyle.api", "gargoyle.geometry", "gargoyle.testkit")) {
      Path root = Repository.root().resolve("bundles").resolve(bundle);
      String exports;
      try (InputStream in = Files.newInputStream(root.resolve("META-INF/MANIFEST.MF"))) {
        exports = new Manifest(in).getMainAttributes().getValue("Export-Package");
      }
      for (String export : exports.replaceAll("\"[^\"]*\"", "").split(",")) {
        String name = export.split(";")[0].strip();
        try (Stream<Path> files = Files.list(root.resolve("src/" + name.replace('.', '/')))) {
          for (String file : files.map(each -> each.getFileName().toString()).sorted().toList()) {
            if (file.matches("[A-Z]\\w*\\.java")) {
              Path source = root.resolve("src/" + name.replace('.', '/')).resolve(file);
              if (Files.readString(source).contains("\npublic ")) {
                types.add(
                    Class.forName(
                        name + "." + file.replace(".java", ""),
                        false,
                        Trial.class.getClassLoader()));
              }
            }
          }
        }
      }
    }
    return types;
  }

  @Test
  void nothingRecordedIsRemovedOrChangedAndEverythingOfferedIsRecorded()
      throws IOException, ClassNotFoundException {
    List<Class<?>> types = types();
    List<String> present = types.stream().flatMap(type -> Signatures.of(type).stream()).toList();
    Path fresh =
        Files.write(
            Files.createDirectories(Repository.root().resolve("target")).resolve("api.txt"),
            present);
    List<String> recorded = Files.readAllLines(LISTING);

    assertThat(Signatures.breaks(recorded, present))
        .as(
            "What would break a lab's bundle. Keep the old signature, or give a new method a"
                + " default.")
        .isEmpty();
    assertThat(present.stream().filter(line -> !recorded.contains(line)))
        .as("New API. Mark it @Internal, or promise it: cp %s %s", fresh, LISTING)
        .isEmpty();
    for (Class<?> type : types) {
      if (type.isAnnotationPresent(Internal.class)) {
        assertThat(present)
            .as("API that names an internal type")
            .noneMatch(Pattern.compile(": .*\\b" + type.getSimpleName() + "\\b").asPredicate());
      }
    }
  }

  /** An interface as it was released. */
  public interface Old {
    int size(List<String> names);
  }

  /** With another type. */
  public interface Retyped {
    int size(List<Integer> names);
  }

  /** With more for its implementors to do. */
  public interface Demanding {
    int size(List<String> names);

    void more();
  }

  /** With more that they may do. */
  public interface Grown {
    int size(List<String> names);

    default void more() {}
  }

  private static List<String> breaks(Class<?> next) {
    return Signatures.breaks(
        Signatures.of(Old.class),
        Signatures.of(next).stream()
            .map(line -> line.replace(next.getSimpleName(), "Old"))
            .toList());
  }

  @Test
  void changedTypeAndNewAbstractMethodBreakAndADefaultMethodDoesNot() {
    assertThat(breaks(Retyped.class)).anyMatch(line -> line.contains("size(List<String>)"));
    assertThat(breaks(Demanding.class)).singleElement().asString().contains("more()");
    assertThat(breaks(Grown.class)).isEmpty();
  }
}
