package gargoyle.study.cases;

import gargoyle.engine.store.StoredRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Names the folder of each case after its label and its recipe. The recipe finds a folder again
 * whatever the case has come to be called.
 */
public final class CaseFolders {

  private static final String CASES = "cases";
  private static final int DIGITS = 12;
  private static final int LONGEST_LABEL = 60;
  private static final Pattern NAME = Pattern.compile("(?:.*-)?([0-9a-f]{" + DIGITS + "})");

  private final Path root;
  private final boolean renames;
  private final Map<String, Path> found = new HashMap<>();
  private final Map<String, Path> given = new HashMap<>();

  /**
   * Those within a study's folder.
   *
   * @param renames whether a folder may follow its case's label, which it must not while in use
   */
  public CaseFolders(Path study, boolean renames) throws IOException {
    root = study.resolve(CASES);
    this.renames = renames;
    if (Files.isDirectory(root)) {
      try (Stream<Path> all = Files.list(root)) {
        for (Path each : all.sorted().toList()) {
          Matcher name = NAME.matcher(each.getFileName().toString());
          if (name.matches() && Files.isDirectory(each)) {
            found.putIfAbsent(name.group(1), each);
          }
        }
      }
    }
  }

  /** The folder of a name among a study's cases. */
  public static Path named(Path study, String name) {
    return study.resolve(CASES).resolve(name);
  }

  /** The place of a case's scene, as far as the paths that lead from it are concerned. */
  Path anyScene() {
    return root.resolve("any").resolve(StoredRun.SCENE);
  }

  Path of(String label, String recipe) {
    return given.computeIfAbsent(recipe.substring(0, DIGITS), digits -> place(label, digits));
  }

  private Path place(String label, String digits) {
    Path wanted = root.resolve(slug(label) + digits);
    Path old = found.getOrDefault(digits, wanted);
    return old.equals(wanted) || renames && old.toFile().renameTo(wanted.toFile()) ? wanted : old;
  }

  /** How many folders belong to none of the cases that have been named. */
  public long strays() {
    return found.keySet().stream().filter(digits -> !given.containsKey(digits)).count();
  }

  /** Letters and digits that any file system takes, in any locale. */
  private static String slug(String label) {
    String plain =
        Normalizer.normalize(label, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9.]+", "-");
    return (plain.substring(0, Math.min(plain.length(), LONGEST_LABEL)) + "-")
        .replaceAll("-+", "-")
        .replaceFirst("^[-.]+", "");
  }
}
