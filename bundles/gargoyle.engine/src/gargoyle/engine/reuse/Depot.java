package gargoyle.engine.reuse;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of files that can be made again. One that is lost or damaged costs only time. */
final class Depot {

  private static final Pattern OWN = Pattern.compile("[0-9a-f]{64}\\.[a-z]+(\\.[-0-9a-f]+)?");

  interface Reader<T> {
    T read(DataInputStream in) throws IOException;
  }

  interface Writer {
    void write(DataOutputStream out) throws IOException;
  }

  private final Path folder;

  Depot(Path folder) {
    this.folder = folder;
  }

  <T> Optional<T> read(String name, Reader<T> reader) {
    try (InputStream in = Files.newInputStream(folder.resolve(name))) {
      return Optional.of(reader.read(new DataInputStream(new BufferedInputStream(in))));
    } catch (IOException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** Others see the file whole or not at all. */
  void write(String name, Writer writer) {
    Path side = folder.resolve(name + "." + UUID.randomUUID());
    try {
      Files.createDirectories(folder);
      try (DataOutputStream out =
          new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(side)))) {
        writer.write(out);
      }
      Files.move(side, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException unwritten) {
      side.toFile().delete();
    }
  }

  void clear() {
    File[] own = folder.toFile().listFiles(file -> OWN.matcher(file.getName()).matches());
    Stream.ofNullable(own).flatMap(Arrays::stream).forEach(File::delete);
    folder.toFile().delete();
  }
}
