package gargoyle.io;

import java.nio.file.Path;
import java.util.Optional;

/** Where a user's settings and caches are, by the same rules as the launcher and the build. */
public final class UserFolders {

  private UserFolders() {}

  /** An environment variable that is not empty. A system property of the same name wins. */
  public static Optional<String> variable(String name) {
    return Optional.ofNullable(System.getProperty(name, System.getenv(name)))
        .filter(value -> !value.isBlank());
  }

  public static Path home() {
    return folder("GARGOYLE_HOME", "XDG_DATA_HOME", ".local/share");
  }

  public static Path cache() {
    return cache(System.getProperty("os.name"));
  }

  /** The usual place on a system of this name, unless a variable gives another. */
  static Path cache(String system) {
    if (system.startsWith("Windows")
        && variable("GARGOYLE_CACHE").or(() -> variable("XDG_CACHE_HOME")).isEmpty()) {
      return variable("LOCALAPPDATA")
          .map(Path::of)
          .orElse(Path.of(System.getProperty("user.home"), "AppData", "Local"))
          .resolve("gargoyle/cache")
          .toAbsolutePath();
    }
    return folder(
        "GARGOYLE_CACHE", "XDG_CACHE_HOME", system.startsWith("Mac") ? "Library/Caches" : ".cache");
  }

  private static Path folder(String own, String shared, String usual) {
    String user = variable("HOME").orElse(System.getProperty("user.home"));
    Path parent = variable(shared).map(Path::of).orElse(Path.of(user, usual));
    return variable(own).map(Path::of).orElse(parent.resolve("gargoyle")).toAbsolutePath();
  }
}
