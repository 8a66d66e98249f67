package gargoyle.io.mesh;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that a model names, often by the paths they had on another computer. */
final class References {

  private static final int MAX_LENGTH = 4096;

  private static final Pattern ABSOLUTE = Pattern.compile("/|[A-Za-z]:/");

  private References() {}

  /** The local file that {@code reference} means when it is written in {@code referrer}. */
  static Optional<Path> find(Path referrer, String reference) {
    if (reference.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    String name =
        reference.replaceAll("^[\"']|[\"']$", "").replace('\\', '/').replaceFirst("^file:/+", "/");
    Path folder = referrer.resolveSibling("");
    return search(folder, name).or(() -> search(folder, unescaped(name)));
  }

  /** Undoes the %20 of a URI. A name that is not validly escaped stays as it is. */
  static String unescaped(String name) {
    try {
      return URLDecoder.decode(name.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException notEscaped) {
      return name;
    }
  }

  /** Tries the path as written, then ever shorter tails of it, then a folder of textures. */
  private static Optional<Path> search(Path folder, String name) {
    // On Windows, two leading slashes would name a server.
    Optional<Path> found =
        name.startsWith("//")
            ? Optional.empty()
            : packed(folder, name).or(() -> resolve(folder, name).filter(Files::isRegularFile));
    List<String> steps = Arrays.stream(name.split("/")).filter(step -> !step.isEmpty()).toList();
    for (int first = 0; first < steps.size() && found.isEmpty(); first++) {
      found = follow(folder, steps.subList(first, steps.size()));
    }
    if (found.isEmpty() && !steps.isEmpty()) {
      found = follow(folder, List.of("textures", steps.get(steps.size() - 1)));
    }
    return found;
  }

  /** The copy that a pack holds of a file with an absolute path, in this folder or one above. */
  private static Optional<Path> packed(Path folder, String name) {
    Optional<Path> found = Optional.empty();
    if (ABSOLUTE.matcher(name).lookingAt()) {
      Path above = folder;
      for (int left = folder.toAbsolutePath().getNameCount();
          left >= 0 && found.isEmpty();
          left--) {
        found = resolve(above, MeshFiles.packedPath(name)).filter(Files::isRegularFile);
        above = above.resolve("..");
      }
    }
    return found;
  }

  private static Optional<Path> follow(Path folder, List<String> steps) {
    Optional<Path> reached = Optional.of(folder);
    for (String step : steps) {
      reached =
          reached.flatMap(
              from -> resolve(from, step).filter(Files::exists).or(() -> alike(from, step)));
    }
    return reached.filter(Files::isRegularFile);
  }

  private static Optional<Path> resolve(Path folder, String name) {
    try {
      return Optional.of(folder.resolve(name));
    } catch (InvalidPathException notOnThisSystem) {
      return Optional.empty();
    }
  }

  /** Windows ignores letter case, and macOS stores an accent apart from its letter. */
  private static Optional<Path> alike(Path folder, String name) {
    String wanted = composed(name);
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> composed(String.valueOf(entry.getFileName())).equalsIgnoreCase(wanted))
          .sorted()
          .findFirst();
    } catch (IOException | UncheckedIOException unlisted) {
      return Optional.empty();
    }
  }

  private static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}
