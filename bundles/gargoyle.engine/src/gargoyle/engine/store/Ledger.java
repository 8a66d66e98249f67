package gargoyle.engine.store;

import gargoyle.model.Disk;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.CRC32C;

/**
 * Says which files of a folder Gargoyle wrote, and what they held then. Files are named by their
 * paths within the folder.
 *
 * @param home the inner folder that holds the ledger, and nothing that users edit
 */
record Ledger(String home) {

  /** In place of the checksum of a file that is ours whatever it holds. */
  static final String UNCHECKED = "-";

  String list() {
    return home + "/files.txt";
  }

  private String checksums() {
    return home + "/checksums.txt";
  }

  /** The checksum of each file, the ledger's own included. */
  SortedMap<String, String> read(Path root) throws IOException {
    SortedMap<String, String> sums = readSums(root.resolve(checksums()));
    SortedMap<String, String> files = new TreeMap<>();
    for (String file : lines(root.resolve(list()))) {
      // No result was ever a hidden file, so it takes a checksum to claim one.
      boolean hidden = ("/" + file).contains("/.") && !file.equals(checksums());
      if (staysInside(file) && (!hidden || sums.containsKey(file))) {
        files.put(file, sums.getOrDefault(file, UNCHECKED));
      }
    }
    // Somebody else's file that happens to have the list's name gives no right to delete.
    if (files.containsKey(home + "/" + StoredRun.INDEX) || files.containsKey(checksums())) {
      files.put(list(), UNCHECKED);
    } else {
      files.clear();
    }
    return files;
  }

  /** Writes into a draft the ledger of its files and of some that are kept. */
  void write(Path draft, Map<String, String> kept) throws IOException {
    SortedMap<String, String> files = new TreeMap<>(kept);
    for (String file : files(draft)) {
      files.put(file, file.startsWith(home + "/") ? UNCHECKED : checksum(draft.resolve(file)));
    }
    files.put(checksums(), UNCHECKED);
    files.remove(list());
    Files.createDirectories(draft.resolve(home));
    Files.writeString(draft.resolve(list()), String.join("\n", files.keySet()) + "\n");
    files.values().removeIf(UNCHECKED::equals);
    writeSums(files, draft.resolve(checksums()));
  }

  static void writeSums(Map<String, String> sums, Path file) throws IOException {
    Files.write(
        file, sums.entrySet().stream().map(each -> each.getValue() + " " + each.getKey()).toList());
  }

  static SortedMap<String, String> readSums(Path file) throws IOException {
    SortedMap<String, String> sums = new TreeMap<>();
    for (String line : lines(file)) {
      String[] words = line.split(" ", 2);
      if (words.length == 2 && staysInside(words[1])) {
        sums.put(words[1], words[0]);
      }
    }
    return sums;
  }

  private static List<String> lines(Path file) throws IOException {
    return Files.isRegularFile(file)
        ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8).lines().toList()
        : List.of();
  }

  /** Results travel between people, so a line that leads out of the folder is not believed. */
  private static boolean staysInside(String file) {
    return Arrays.stream(file.split("/", -1))
        .noneMatch(
            step -> step.matches("\\.*|(?s).*[\\\\:\\x00].*") || step.equals(ResultFolder.WORK));
  }

  /** A file's length and CRC-32C, which are to notice accidents and edits, and not forgery. */
  static String checksum(Path file) throws IOException {
    CRC32C crc = new CRC32C();
    long length = 0;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] buffer = new byte[1 << 16];
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        crc.update(buffer, 0, count);
        length += count;
      }
    }
    return length + ":" + Long.toHexString(crc.getValue());
  }

  /** All the files that a folder holds. */
  static SortedSet<String> files(Path root) throws IOException {
    SortedSet<String> files = new TreeSet<>();
    Disk.tree(root).stream().filter(Files::isRegularFile).forEach(f -> files.add(name(root, f)));
    return files;
  }

  static String name(Path root, Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }
}
