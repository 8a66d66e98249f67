package gargoyle.labs;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.osgi.framework.FrameworkUtil;

/**
 * A project to start from. Each is stored as the working bundle {@code org.example.WORD}, so that
 * it is formatted, checked and quoted like any other code.
 */
public enum Template {
  /** Colonies that spread with the rain, with a material and an appearance. */
  LICHEN,
  /** A growth that reads moisture and raises absorption. */
  CRUST,
  /** Wear that keeps private state and lowers the height. */
  EROSION;

  /** What it is called on the command line, and in its own ids. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * The text of each file by its path, renamed.
   *
   * @param word stands at the start of each contribution's and layer's id
   */
  SortedMap<String, String> files(String id, String word) throws IOException {
    SortedMap<String, String> files = new TreeMap<>();
    LICHEN.copy("common", id, word, files);
    copy(toString(), id, word, files);
    return files;
  }

  private void copy(String name, String id, String word, Map<String, String> into)
      throws IOException {
    String folder = "/templates/" + name + "/";
    for (URL entry :
        Collections.list(FrameworkUtil.getBundle(Template.class).findEntries(folder, "*", true))) {
      String path = entry.getPath().substring(folder.length());
      if (!entry.getPath().endsWith("/")) {
        try (InputStream in = entry.openStream()) {
          into.put(
              // Tools that pack a bundle leave out files such as .gitignore.
              path.replaceFirst("^dot\\.", ".")
                  .replace("org/example/" + this, id.replace('.', '/')),
              rename(new String(in.readAllBytes(), StandardCharsets.UTF_8), id, word));
        }
      }
    }
  }

  /** In one pass, since the new names may hold the old. */
  private String rename(String text, String id, String word) {
    Map<String, String> names =
        Map.of("org.example." + this, id, toString(), word, title(toString()), title(word));
    return Pattern.compile("\\b(org\\.example\\.%s|%1$s|%s)\\b".formatted(this, title(toString())))
        .matcher(text)
        .replaceAll(found -> names.get(found.group()));
  }

  private static String title(String word) {
    return Character.toUpperCase(word.charAt(0)) + word.substring(1).replace('-', ' ');
  }
}
