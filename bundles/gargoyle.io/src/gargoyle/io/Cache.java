package gargoyle.io;

import gargoyle.api.InputException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;

/**
 * A folder of entries that can be made again, which any number of threads and processes may share.
 * An entry that is lost, damaged or cannot be written costs only time.
 *
 * <p>An entry is named by a SHA-256 of all that it follows from, a dot and its kind. Its file
 * starts with a CRC-32C of that name and the rest, and the file's time is that of its last use.
 */
public final class Cache {

  /** Keeps nothing. */
  public static final Cache NONE = new Cache(Optional.empty(), 0);

  private static final String LIMIT = "GARGOYLE_CACHE_MB";
  private static final long USUAL_MEGABYTES = 2000;
  private static final Pattern ENTRY = Pattern.compile("[0-9a-f]{64}\\.[a-z]+");
  private static final Pattern SIDE = Pattern.compile(ENTRY + "\\.[0-9]+\\.part");

  /** A side file that has not grown for so long was left by a process that was killed. */
  private static final Duration ABANDONED = Duration.ofHours(1);

  private static final int BUFFER = 1 << 16;

  /** Reads an entry that has passed its checksum. */
  public interface Reader<T> {
    /** Returns nothing if the entry turns out to be of no use. */
    Optional<T> read(DataInputStream in) throws IOException;
  }

  /** Writes an entry. */
  public interface Writer {
    void write(DataOutputStream out) throws IOException;
  }

  /** Size and time are read once, since others may change them during a sort. */
  private record Entry(File file, long bytes, long used) {}

  private final Optional<Path> folder;
  private final long mostBytes;

  private Cache(Optional<Path> folder, long mostBytes) {
    this.folder = folder;
    this.mostBytes = mostBytes;
  }

  /** A cache in a folder that is made when it is needed. */
  public static Cache in(Path folder, long mostBytes) {
    return mostBytes > 0 ? new Cache(Optional.of(folder), mostBytes) : NONE;
  }

  /**
   * The user's own.
   *
   * @throws InputException if the variable that limits its size is no number
   */
  public static Cache ofUser() {
    String megabytes = UserFolders.variable(LIMIT).orElse("" + USUAL_MEGABYTES).strip();
    if (!megabytes.matches("[0-9]{1,9}")) {
      throw new InputException(
          LIMIT + " is \"" + megabytes + "\".",
          "Give it a whole number of megabytes, or 0 for no cache, or unset it.");
    }
    return in(UserFolders.cache().resolve("reuse"), 1_000_000 * Long.parseLong(megabytes));
  }

  /** Whether it may hold anything, so that a key is worth working out. */
  public boolean isOn() {
    return folder.isPresent();
  }

  /** Whether entries can be added. It makes the folder to find out. */
  public boolean isWritable() {
    folder.map(Path::toFile).ifPresent(File::mkdirs);
    return folder.filter(Files::isDirectory).filter(Files::isWritable).isPresent();
  }

  /** What an entry holds, if it is there and sound. */
  public <T> Optional<T> read(String name, Reader<T> reader) {
    if (folder.isEmpty()) {
      return Optional.empty();
    }
    Path file = folder.get().resolve(checked(name));
    // One channel serves both passes, so another process may replace the file between them.
    try (SeekableByteChannel channel = Files.newByteChannel(file)) {
      InputStream in = Channels.newInputStream(channel);
      long expected = new DataInputStream(in).readLong();
      Checksum sum = checksum(name);
      new CheckedInputStream(new BufferedInputStream(in, BUFFER), sum)
          .transferTo(OutputStream.nullOutputStream());
      if (sum.getValue() != expected) {
        return Optional.empty();
      }
      file.toFile().setLastModified(System.currentTimeMillis());
      channel.position(Long.BYTES);
      return reader.read(new DataInputStream(new BufferedInputStream(in, BUFFER)));
    } catch (IOException missingOrUnreadable) {
      return Optional.empty();
    }
  }

  /** Adds or replaces an entry, which others see whole or not at all, and makes room for it. */
  public void write(String name, Writer writer) {
    if (!isWritable()) {
      return;
    }
    Path file = folder.orElseThrow().resolve(checked(name));
    Optional<Path> side = Optional.empty();
    try {
      // Only its owner may read a temporary file, which suits the copy of a private model.
      side = Optional.of(Files.createTempFile(file.getParent(), name + ".", ".part"));
      if (fill(side.get(), checksum(name), writer) <= mostBytes) {
        side.get().toFile().setLastModified(System.currentTimeMillis());
        Files.move(side.get(), file, StandardCopyOption.ATOMIC_MOVE);
        evict();
      }
    } catch (IOException unwritten) {
      return;
    } finally {
      side.map(Path::toFile).ifPresent(File::delete);
    }
  }

  /** Deletes every entry, and the folder if it holds nothing else. */
  public void clear() {
    Stream.concat(files(ENTRY), files(SIDE)).forEach(File::delete);
    folder.map(Path::toFile).ifPresent(File::delete);
  }

  private static long fill(Path side, Checksum sum, Writer writer) throws IOException {
    try (SeekableByteChannel channel = Files.newByteChannel(side, StandardOpenOption.WRITE)) {
      OutputStream rest = Channels.newOutputStream(channel.position(Long.BYTES));
      DataOutputStream out =
          new DataOutputStream(
              new BufferedOutputStream(new CheckedOutputStream(rest, sum), BUFFER));
      writer.write(out);
      out.flush();
      channel.position(0).write(ByteBuffer.allocate(Long.BYTES).putLong(0, sum.getValue()));
      return channel.size();
    }
  }

  private void evict() {
    long abandoned = System.currentTimeMillis() - ABANDONED.toMillis();
    files(SIDE).filter(side -> side.lastModified() < abandoned).forEach(File::delete);
    List<Entry> latestFirst =
        files(ENTRY)
            .map(file -> new Entry(file, file.length(), file.lastModified()))
            .sorted(Comparator.comparingLong(Entry::used).reversed())
            .toList();
    long bytes = 0;
    for (Entry entry : latestFirst) {
      bytes += entry.bytes();
      if (bytes > mostBytes) {
        entry.file().delete();
      }
    }
  }

  private Stream<File> files(Pattern names) {
    return folder
        .map(path -> path.toFile().listFiles((within, name) -> names.matcher(name).matches()))
        .stream()
        .flatMap(Arrays::stream);
  }

  private static Checksum checksum(String name) {
    Checksum sum = new CRC32C();
    sum.update(name.getBytes(StandardCharsets.UTF_8));
    return sum;
  }

  private static String checked(String name) {
    if (!ENTRY.matcher(name).matches()) {
      throw new IllegalArgumentException(name + " is no name for an entry");
    }
    return name;
  }
}
