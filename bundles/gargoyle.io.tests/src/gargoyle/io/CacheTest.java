package gargoyle.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gargoyle.api.InputException;
import gargoyle.fixtures.IfcUser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {

  private static final int CHECKSUM = Long.BYTES;

  @TempDir Path folder;

  private static String name(int number) {
    return "%064x.test".formatted(number);
  }

  private static byte[] bytes(int count, int value) {
    byte[] bytes = new byte[count];
    Arrays.fill(bytes, (byte) value);
    return bytes;
  }

  private static void put(Cache cache, int number, byte[] bytes) {
    cache.write(name(number), out -> out.write(bytes));
  }

  private static Optional<byte[]> get(Cache cache, int number) {
    return cache.read(name(number), in -> Optional.of(in.readAllBytes()));
  }

  @Test
  void entryThatWasUsedLongestAgoMakesRoom() throws IOException {
    Cache cache = Cache.in(folder, 3 * (100 + CHECKSUM));
    for (int number = 1; number <= 3; number++) {
      put(cache, number, bytes(100, number));
      Files.setLastModifiedTime(folder.resolve(name(number)), FileTime.fromMillis(number * 5000));
    }
    Path foreign = Files.write(folder.resolve("notes.txt"), bytes(1000, 0));
    Path abandoned = Files.createFile(folder.resolve(name(7) + ".1.part"));
    Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));
    Path growing = Files.createFile(folder.resolve(name(7) + ".2.part"));

    assertThat(get(cache, 1)).contains(bytes(100, 1));
    put(cache, 4, bytes(100, 4));
    // One that could never fit drives out nothing.
    put(cache, 5, bytes(400, 5));

    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(
            name(1), name(3), name(4), foreign.toFile().getName(), growing.toFile().getName());
  }

  @Test
  void entryWithAnyByteChangedOrLostOrUnderAnotherNameIsMissing() throws IOException {
    Cache cache = Cache.in(folder, 1000);
    put(cache, 1, bytes(12, 1));
    Path file = folder.resolve(name(1));
    byte[] sound = Files.readAllBytes(file);
    Files.copy(file, folder.resolve(name(2)));
    assertThat(get(cache, 2)).isEmpty();
    for (int at = 0; at < sound.length; at++) {
      byte[] changed = sound.clone();
      changed[at] ^= 4;
      Files.write(file, changed);
      assertThat(get(cache, 1)).isEmpty();
      Files.write(file, Arrays.copyOf(sound, at));
      assertThat(get(cache, 1)).isEmpty();
    }
  }

  @Test
  void readersSeeOnlyWholeEntriesWhileOthersReplaceAndEvictThem() {
    IntStream.range(0, 200)
        .parallel()
        .forEach(
            turn -> {
              Cache cache = Cache.in(folder, 250_000);
              put(cache, turn % 3, bytes(100_000, turn));
              get(cache, turn % 3)
                  .ifPresent(
                      found ->
                          assertThat(Arrays.mismatch(found, bytes(100_000, found[0])))
                              .isEqualTo(-1));
            });
    assertThat(folder.toFile().list()).hasSizeBetween(1, 2);
  }

  @Test
  void writeThatFailsOrIsCancelledLeavesTheEarlierEntry() throws IOException {
    Cache cache = Cache.in(folder, 1000);
    put(cache, 1, bytes(3, 1));
    cache.write(
        name(1),
        out -> {
          throw new IOException("No space left on device");
        });
    Cache.Writer cancelled =
        out -> {
          throw new CancellationException();
        };
    assertThatThrownBy(() -> cache.write(name(1), cancelled))
        .isInstanceOf(CancellationException.class);
    assertThat(folder.toFile().list()).containsExactly(name(1));
    assertThat(get(cache, 1)).contains(bytes(3, 1));

    Cache nowhere = Cache.in(Files.createFile(folder.resolve("file")).resolve("cache"), 1000);
    put(nowhere, 1, bytes(3, 1));
    assertThat(get(nowhere, 1)).isEmpty();
  }

  @Test
  void userHasTheUsualFolderOfTheirSystemAndMaySetItsSize() {
    try (IfcUser user = new IfcUser(folder)) {
      assertThat(UserFolders.cache("Windows 11")).isEqualTo(folder.resolve("cache"));
      user.set("GARGOYLE_CACHE", "").set("XDG_CACHE_HOME", "").set("HOME", folder);
      user.set("LOCALAPPDATA", folder.resolve("Local"));
      assertThat(UserFolders.cache("Linux")).isEqualTo(folder.resolve(".cache/gargoyle"));
      assertThat(UserFolders.cache("Mac OS X"))
          .isEqualTo(folder.resolve("Library/Caches/gargoyle"));
      assertThat(UserFolders.cache("Windows 11")).isEqualTo(folder.resolve("Local/gargoyle/cache"));

      user.set("GARGOYLE_CACHE_MB", "0");
      assertThat(Cache.ofUser().isOn()).isFalse();
      user.set("GARGOYLE_CACHE_MB", "2 GB");
      assertThatThrownBy(Cache::ofUser)
          .isInstanceOf(InputException.class)
          .hasMessageContainingAll("GARGOYLE_CACHE_MB", "2 GB", "whole number");
    }
  }
}
