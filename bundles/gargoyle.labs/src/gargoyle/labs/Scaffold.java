package gargoyle.labs;

import gargoyle.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Writes a new bundle's project. */
public final class Scaffold {

  private static final String PART = "[a-z][a-z0-9]*(_[a-z0-9]+)*";

  /** A line of a manifest holds 72 bytes by the standard, and Java reads up to 512. */
  private static final int LONGEST_ID = 100;

  private final Path installation;
  private final BundleFolder installed;

  /** For projects that build against an installation, and clash with nothing that is installed. */
  public Scaffold(Path installation, BundleFolder installed) {
    this.installation = installation;
    this.installed = installed;
  }

  /**
   * Fills a folder, which must be empty or absent.
   *
   * @param id the bundle's symbolic name, and its Java package
   * @return the id of its solver
   * @throws InputException if the id or the folder will not do
   */
  public String write(Template template, String id, Path folder) {
    check(id);
    String word = word(id);
    try {
      checkEmpty(folder);
      for (Map.Entry<String, String> file : template.files(id, word).entrySet()) {
        Path target = folder.resolve(file.getKey());
        Files.createDirectories(target.getParent());
        Files.writeString(target, file.getValue(), StandardOpenOption.CREATE_NEW);
      }
      folder.resolve("build").toFile().setExecutable(true, false);
      link(folder);
    } catch (IOException refused) {
      throw new InputException(
          folder,
          "",
          "The project cannot be written (" + refused + ").",
          "Check the free space and the permissions, or choose another folder.");
    }
    return word;
  }

  private void link(Path folder) {
    try {
      Files.createSymbolicLink(folder.resolve(".gargoyle"), installation.toAbsolutePath());
    } catch (IOException | UnsupportedOperationException refused) {
      // Windows keeps links for administrators, and some disks have none. The build then finds the
      // installation as it does in a fresh clone.
    }
  }

  private static void check(String id) {
    String remedy = "Use your domain backwards and then a name, as in org.example.lichen.";
    if (id.length() > LONGEST_ID) {
      throw new InputException("The id is longer than " + LONGEST_ID + " characters.", remedy);
    }
    if (!id.matches(PART + "(\\." + PART + ")+")) {
      throw new InputException(
          "The id \"%s\" is not two or more words joined by dots, each of a to z, digits and _,"
                  .formatted(id)
              + " and starting with a letter.",
          remedy);
    }
    for (String part : id.split("\\.")) {
      if (SourceVersion.isKeyword(part)) {
        throw new InputException(
            "The id also names a Java package, and Java reserves the word \"" + part + "\".",
            "Choose another word.");
      }
    }
    if (id.matches("(gargoyle|javax?|org\\.eclipse|org\\.osgi)(\\..*)?")) {
      throw new InputException("The id " + id + " is among those of Gargoyle or Java.", remedy);
    }
  }

  /** The last word of the id, or as many words as make it differ from what is installed. */
  private String word(String id) {
    List<String> taken = new ArrayList<>(Stock.ofThisInstallation().owners().keySet());
    installed.list().stream()
        .filter(other -> !other.id().equals(id))
        .forEach(other -> taken.addAll(other.contributions()));
    // These name a scene's own elements in --set.
    taken.addAll(List.of("\"scene\"", "\"site\""));
    List<String> parts = List.of(id.replace('_', '-').split("\\."));
    for (int first = parts.size() - 1; first > 0; first--) {
      String word = String.join("-", parts.subList(first, parts.size()));
      if (taken.stream().noneMatch(claim -> claim.endsWith("\"" + word + "\""))) {
        return word;
      }
    }
    return String.join("-", parts);
  }

  /** A new repository of Git counts as empty. */
  private static void checkEmpty(Path folder) throws IOException {
    if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    if (!Files.isDirectory(folder)) {
      throw new InputException(folder, "", "This is not a folder.", "Name a new or empty one.");
    }
    try (Stream<Path> files = Files.list(folder)) {
      if (files.anyMatch(file -> !file.endsWith(".git"))) {
        throw new InputException(
            folder,
            "",
            "This folder is not empty, so nothing was written.",
            "Name a new or empty one.");
      }
    }
  }
}
