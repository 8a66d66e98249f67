package gargoyle.engine.reuse;

import gargoyle.io.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;

/** A SHA-256 of all that some result follows from. */
public final class Fingerprint {

  private final MessageDigest digest = Sha256.start();
  private final ByteBuffer numbers = ByteBuffer.allocate(1 << 12);

  public Fingerprint add(double number) {
    if (!numbers.hasRemaining()) {
      flush();
    }
    numbers.putDouble(number);
    return this;
  }

  public Fingerprint add(String text) {
    add(text.length()).flush();
    digest.update(text.getBytes(StandardCharsets.UTF_8));
    return this;
  }

  /** Adds a file's contents, or that it is missing. */
  public Fingerprint addFile(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return add(-1);
    }
    add(Files.size(file)).flush();
    try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
    return this;
  }

  /** In 64 hexadecimal digits. Nothing can be added after it. */
  public String hex() {
    flush();
    return HexFormat.of().formatHex(digest.digest());
  }

  private void flush() {
    digest.update(numbers.flip());
    numbers.clear();
  }
}
