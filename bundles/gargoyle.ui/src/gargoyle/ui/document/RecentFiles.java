package gargoyle.ui.document;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The scenes that were opened last, kept in a text file that all of a user's windows share. */
public final class RecentFiles {
  private static final int MOST = 10;

  private final Path store;

  public RecentFiles(Path store) {
    this.store = store;
  }

  /** The newest first. Some may be gone: looking could wait on a network drive. */
  public List<Path> all() {
    try {
      return Files.readAllLines(store).stream().map(URI::create).map(Path::of).toList();
    } catch (IOException | IllegalArgumentException | FileSystemNotFoundException none) {
      return List.of();
    }
  }

  public void add(Path scene) {
    write(Stream.concat(Stream.of(scene.toAbsolutePath()), all().stream()));
  }

  public void remove(Path scene) {
    write(all().stream().filter(each -> !each.equals(scene.toAbsolutePath())));
  }

  private void write(Stream<Path> scenes) {
    try {
      Files.createDirectories(store.getParent());
      Files.write(store, scenes.distinct().limit(MOST).map(each -> each.toUri() + "").toList());
    } catch (IOException unwritable) {
      // The list is a convenience, and must not keep a scene from opening.
    }
  }
}
