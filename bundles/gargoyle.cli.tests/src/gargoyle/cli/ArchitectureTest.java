package gargoyle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gargoyle.fixtures.Repository;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Phenomena use only what an outside lab can, and the platform knows none of them. */
class ArchitectureTest {

  private static final List<String> OPEN = List.of("gargoyle.api", "gargoyle.geometry");

  private static List<String> matches(String regex, Path file) throws IOException {
    // A manifest may break a line in the middle of a name.
    String text = Files.readString(file, StandardCharsets.ISO_8859_1);
    String joined = file.endsWith("MANIFEST.MF") ? text.replaceAll("\r?\n ", "") : text;
    return Pattern.compile(regex).matcher(joined).results().map(found -> found.group(1)).toList();
  }

  private static List<String> bundles(String feature) throws IOException {
    Path file = Repository.root().resolve("features/gargoyle." + feature + ".feature/feature.xml");
    List<String> bundles = matches("<plugin\\s+id=\"(gargoyle\\.[\\w.]+)\"", file);
    assertThat(bundles).isNotEmpty();
    return bundles;
  }

  /** Every name beginning "gargoyle." in a bundle's manifest, markup and sources. */
  private static Set<String> names(String bundle) throws IOException {
    Path root = Repository.root().resolve("bundles").resolve(bundle);
    Set<String> names = new TreeSet<>();
    for (String part : List.of("META-INF", "plugin.xml", "src")) {
      if (Files.exists(root.resolve(part))) {
        try (Stream<Path> files = Files.walk(root.resolve(part))) {
          for (Path file : files.filter(Files::isRegularFile).toList()) {
            names.addAll(matches("\\b(gargoyle(\\.\\w+)+)", file));
          }
        }
      }
    }
    return names;
  }

  private static boolean isIn(String name, List<String> bundles) {
    return bundles.stream().anyMatch(bundle -> (name + ".").startsWith(bundle + "."));
  }

  @Test
  void phenomenonDependsOnlyOnTheApiAndGeometry() throws IOException {
    for (String bundle : bundles("phenomena")) {
      assertThat(names(bundle))
          .as(bundle)
          .allMatch(name -> isIn(name, OPEN) || isIn(name, List.of(bundle)))
          .noneMatch(name -> isIn(name, OPEN) && name.contains(".internal"));
      Path file = Repository.root().resolve("bundles/" + bundle + "/META-INF/MANIFEST.MF");
      try (InputStream in = Files.newInputStream(file)) {
        String required = new Manifest(in).getMainAttributes().getValue("Require-Bundle");
        assertThat(required.replaceAll("\"[^\"]*\"", "").split(","))
            .as(bundle)
            .allMatch(entry -> OPEN.contains(entry.split(";")[0].strip()));
      }
    }
  }

  @Test
  void noPlatformBundleNamesAPhenomenon() throws IOException {
    List<String> phenomena = bundles("phenomena");
    for (String bundle : bundles("platform")) {
      assertThat(names(bundle)).as(bundle).noneMatch(name -> isIn(name, phenomena));
    }
  }
}
