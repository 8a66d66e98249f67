package gargoyle.ui.document;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * What a file held at one time. Content decides, since times also change when nothing else does.
 *
 * @param digest empty if the file could not be read
 */
public record FileState(Path file, String digest) {
  static FileState of(Path file) {
    Path absolute = file.toAbsolutePath();
    try (DigestInputStream in =
        new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
      in.transferTo(OutputStream.nullOutputStream());
      return new FileState(absolute, HexFormat.of().formatHex(in.getMessageDigest().digest()));
    } catch (IOException unreadable) {
      return new FileState(absolute, "");
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException("Every Java has SHA-256", impossible);
    }
  }

  public boolean isOutdated() {
    return !equals(of(file));
  }
}
