package gargoyle.io.internal.ifc;

import gargoyle.io.UserFolders;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * The place of one converted model in the user's cache. An entry that is damaged fails gzip's
 * checksum, and is made again. A cache that cannot be used only costs time.
 */
final class MeshCache {

  private static final int MOST_ENTRIES = 32;
  private static final int BUFFER = 1 << 16;

  private final Path folder = UserFolders.cache().resolve("ifc");
  private final Path entry;

  MeshCache(byte[] recipe, byte[] content) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(recipe);
      entry = folder.resolve(HexFormat.of().formatHex(digest.digest(content)) + ".obj.gz");
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException("Every JDK has SHA-256", impossible);
    }
  }

  Optional<byte[]> load() {
    try (InputStream file = Files.newInputStream(entry);
        InputStream in = new GZIPInputStream(file, BUFFER)) {
      byte[] obj = in.readAllBytes();
      entry.toFile().setLastModified(System.currentTimeMillis());
      return Optional.of(obj);
    } catch (IOException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** Returns whether it could. */
  boolean store(byte[] obj) {
    try {
      Path side = Files.createTempFile(Files.createDirectories(folder), "new", ".obj.gz");
      try (OutputStream file = Files.newOutputStream(side);
          OutputStream out = new GZIPOutputStream(file, BUFFER)) {
        out.write(obj);
      }
      Files.move(side, entry, StandardCopyOption.ATOMIC_MOVE);
      dropLeastRecent();
      return true;
    } catch (IOException unwritable) {
      return false;
    }
  }

  private void dropLeastRecent() {
    File[] entries = folder.toFile().listFiles((within, name) -> name.endsWith(".obj.gz"));
    Arrays.stream(Objects.requireNonNullElse(entries, new File[0]))
        .sorted(Comparator.comparingLong(File::lastModified).reversed())
        .skip(MOST_ENTRIES)
        .forEach(File::delete);
  }
}
