package gargoyle.cli;

import gargoyle.fixtures.Repository;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown page of the manual, as far as its tests read it. */
record Page(Path file, String text) {

  private static final Pattern BLOCK = Pattern.compile("(?ms)^```.*?^```");
  private static final Pattern XML = Pattern.compile("(?ms)^```xml\\n(.*?)^```");
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");
  private static final Pattern COMMAND =
      Pattern.compile("(?m)(?:^|`|\\$ )(?:\\./)?gargoyle ([a-z][^`#\\n]*)");

  /** The README and all of {@code docs}. */
  static List<Page> all() {
    return Stream.concat(Stream.of(Repository.root().resolve("README.md")), files("docs", ".md"))
        .map(Page::read)
        .toList();
  }

  /** The files in a folder of the repository whose names end so. */
  static Stream<Path> files(String folder, String ending) {
    try (Stream<Path> files = Files.list(Repository.root().resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList().stream();
    } catch (IOException unread) {
      throw new UncheckedIOException(unread);
    }
  }

  static Page read(Path file) {
    try {
      return new Page(file, Files.readString(file));
    } catch (IOException unread) {
      throw new UncheckedIOException(unread);
    }
  }

  /** Its links and pictures within the repository, as they are written. */
  Stream<String> links() {
    return groups(LINK, prose());
  }

  /** The file that one of its links leads to. */
  Path target(String link) {
    return link.startsWith("#") ? file : file.resolveSibling(link.split("#")[0]).normalize();
  }

  /** Its headings, as GitHub names them in links. */
  Stream<String> anchors() {
    return groups(HEADING, prose())
        .map(heading -> heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d _-]", ""))
        .map(heading -> heading.replace(' ', '-'));
  }

  Stream<String> xml() {
    return groups(XML, text);
  }

  /** What follows {@code gargoyle} in each of its commands. */
  Stream<String> commands() {
    return groups(COMMAND, text);
  }

  private String prose() {
    return BLOCK.matcher(text).replaceAll("");
  }

  private static Stream<String> groups(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1));
  }
}
