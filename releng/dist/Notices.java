import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Writes an installation's third-party notices from the files that it really holds. The arguments
 * are the folder with {@code libraries.txt} and the installation. It fails if a file has no row
 * there, or no licence text.
 */
public final class Notices {

  private static final Pattern LIBRARY =
      Pattern.compile(
          ".*\\.(jar|so(\\.\\d+)*|dll|dylib|jnilib|a|exe|ttf|ttc|otf|pfb|woff2?|min\\.(js|css))"
              + "|.*/jquery[^/]*\\.(js|css)");

  private static final Pattern LEGAL =
      Pattern.compile(
          "(?i)about\\.html|(about_files|license)/.+|(META-INF/)?[\\w-]*(LICENSE|NOTICE)[\\w.-]*");

  private static final String HEADING =
      """
      Third-party notices

      Gargoyle comes with the works below, each under its own licence. The list is made from the
      files of this installation. A path with "!" leads into a jar.

      Nothing is changed in them but their packaging: some jars have been given an OSGi manifest,
      two of Equinox have lost their signatures, and JNA keeps only this system's native library.
      """;

  private record Library(
      Pattern path, String name, String licence, String source, List<String> texts) {

    static Library parse(String row) {
      String[] cells = row.split(" \\| ");
      return new Library(
          Pattern.compile("(.*/)?(" + cells[0] + ")"),
          cells[1],
          cells[2],
          cells[3],
          Arrays.stream(cells[4].split(" ")).filter(text -> !text.equals("-")).toList());
    }

    boolean isOurs() {
      return licence.equals("-");
    }
  }

  /** The files of one library that were found, and the texts that go with them. */
  private record Findings(List<String> files, Set<String> texts) {}

  private final Path data;
  private final Path installation;
  private final Map<Library, Findings> found = new LinkedHashMap<>();
  private final List<String> faults = new ArrayList<>();

  private Notices(Path data, Path installation) throws IOException {
    this.data = data;
    this.installation = installation;
    for (String row : Files.readAllLines(data.resolve("libraries.txt"))) {
      if (!row.isBlank() && !row.startsWith("#")) {
        found.put(Library.parse(row), new Findings(new ArrayList<>(), new TreeSet<>()));
      }
    }
  }

  public static void main(String[] arguments) throws IOException {
    Notices notices = new Notices(Path.of(arguments[0]), Path.of(arguments[1]));
    notices.search();
    notices.faults.forEach(System.err::println);
    if (!notices.faults.isEmpty()) {
      System.exit(1);
    }
    notices.write();
  }

  private void search() throws IOException {
    List<Path> all;
    try (Stream<Path> walk = Files.walk(installation)) {
      all = walk.sorted().toList();
    }
    for (Path file : all) {
      String path = installation.relativize(file).toString();
      if (Files.isDirectory(file)) {
        if (path.matches("plugins/[^/]+")) {
          note(path, version(Files.readAllBytes(file.resolve(JarFile.MANIFEST_NAME))), legal(file));
        }
      } else if (path.endsWith(".jar")) {
        searchJar(path, Files.readAllBytes(file));
      } else if (LIBRARY.matcher(path).matches()) {
        note(path, "", List.of());
      }
    }
  }

  /** The licence files of a bundle that is a folder. */
  private List<String> legal(Path bundle) throws IOException {
    try (Stream<Path> files = Files.walk(bundle)) {
      return files
          .filter(file -> LEGAL.matcher(bundle.relativize(file).toString()).matches())
          .map(file -> installation.relativize(file).toString())
          .toList();
    }
  }

  private void searchJar(String path, byte[] jar) throws IOException {
    String version = "";
    List<String> texts = new ArrayList<>();
    Map<String, byte[]> inner = new TreeMap<>();
    String folder = "licences/" + path.replaceAll(".*/|\\.jar$", "");
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(jar))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        String name = entry.getName();
        if (name.equals(JarFile.MANIFEST_NAME)) {
          version = version(in.readAllBytes());
        } else if (LIBRARY.matcher(name).matches()) {
          inner.put(path + "!/" + name, in.readAllBytes());
        } else if (!entry.isDirectory() && LEGAL.matcher(name).matches() && !name.contains("..")) {
          save(folder + "/" + name, in.readAllBytes());
          texts = List.of(folder + "/");
        }
      }
    }
    note(path, version, texts);
    for (Map.Entry<String, byte[]> each : inner.entrySet()) {
      if (each.getKey().endsWith(".jar")) {
        searchJar(each.getKey(), each.getValue());
      } else {
        note(each.getKey(), "from " + version, texts);
      }
    }
  }

  private static String version(byte[] manifest) throws IOException {
    return Stream.of("Bundle-Version", "Specification-Version", "Implementation-Version")
        .map(new Manifest(new ByteArrayInputStream(manifest)).getMainAttributes()::getValue)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse("");
  }

  private void note(String path, String version, List<String> carried) throws IOException {
    Optional<Library> known =
        found.keySet().stream().filter(each -> each.path().matcher(path).matches()).findFirst();
    if (known.isEmpty()) {
      faults.add(path + " has no known licence. Add a row to " + data.resolve("libraries.txt"));
      return;
    }
    Library library = known.get();
    if (library.isOurs()) {
      return;
    }
    List<String> texts = new ArrayList<>(carried);
    for (String text : library.texts()) {
      String place = text.contains("/") ? text : "licences/" + text + ".txt";
      if (!text.contains("/")) {
        save(place, Files.readAllBytes(data.resolve(place)));
      }
      texts.add(place);
    }
    if (texts.isEmpty() || !texts.stream().map(installation::resolve).allMatch(Files::exists)) {
      faults.add(path + " lacks its licence text. Name one in " + data.resolve("libraries.txt"));
    }
    found.get(library).files().add(version.isEmpty() ? path : path + " (" + version + ")");
    found.get(library).texts().addAll(texts);
  }

  private void save(String path, byte[] text) throws IOException {
    Path file = installation.resolve(path);
    Files.createDirectories(file.getParent());
    Files.write(file, text);
  }

  private void write() throws IOException {
    StringBuilder page = new StringBuilder(HEADING);
    found.forEach(
        (library, findings) -> {
          if (!findings.files().isEmpty()) {
            page.append("\n").append(library.name()).append("\n");
            list(page, "Licence:", List.of(library.licence()));
            list(page, "Source:", List.of(library.source()));
            list(page, "Files:", findings.files());
            list(page, "Texts:", List.copyOf(findings.texts()));
          }
        });
    Files.writeString(installation.resolve("THIRD-PARTY.txt"), page);
  }

  private static void list(StringBuilder page, String label, List<String> lines) {
    page.append("  %-9s".formatted(label))
        .append(String.join("\n" + " ".repeat(11), lines))
        .append("\n");
  }
}
