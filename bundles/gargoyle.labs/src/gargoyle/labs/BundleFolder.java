package gargoyle.labs;

import gargoyle.api.InputException;
import gargoyle.io.UserFolders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The folder of a user's own bundles. It holds nothing but jars, and each is replaced in one move,
 * so any number of processes can read it while one changes it.
 */
public final class BundleFolder {

  /**
   * A bundle that has been installed.
   *
   * @param replaced the version that was there before
   */
  public record Arrival(UserBundle bundle, Optional<String> replaced) {

    /** What happened, as a sentence. */
    public String sentence() {
      return "Installed %s %s%s."
          .formatted(
              bundle.id(), bundle.version(), replaced.map(old -> " in place of " + old).orElse(""));
    }
  }

  private final Path path;

  public BundleFolder(Path path) {
    this.path = path;
  }

  /** The one in {@code GARGOYLE_HOME}. */
  public static BundleFolder ofUser() {
    return new BundleFolder(UserFolders.home().resolve("bundles"));
  }

  public Path path() {
    return path;
  }

  /** Every jar, in order of file name. */
  public List<UserBundle> list() {
    return judge(unjudged());
  }

  /**
   * Copies bundles in, each in place of any version of itself. If one is refused, none is copied.
   *
   * @param jars they may need each other
   * @throws InputException with the reason for a refusal
   */
  public List<Arrival> install(List<Path> jars) {
    List<UserBundle> fresh = new ArrayList<>();
    for (Path jar : jars) {
      if (!Files.isRegularFile(jar)) {
        throw Files.isDirectory(jar)
            ? new InputException(jar, "", "This is a folder.", "Name the jar in its dist/.")
            : new InputException(jar, "", "There is no such file.", "Check the path.");
      }
      fresh.add(UserBundle.read(jar, jar));
    }
    List<UserBundle> before = unjudged();
    List<UserBundle> after = new ArrayList<>(before);
    after.removeIf(old -> fresh.stream().anyMatch(each -> each.id().equals(old.id())));
    after.addAll(fresh);
    for (UserBundle judged : judge(after).subList(after.size() - fresh.size(), after.size())) {
      if (!judged.isUsable()) {
        throw judged.fault().orElseThrow().at(judged.file(), "");
      }
    }
    return fresh.stream().map(bundle -> place(bundle, before)).toList();
  }

  /**
   * Deletes a bundle. Runs that have loaded it keep their own copy.
   *
   * @param id as {@link UserBundle#id}
   */
  public void remove(String id) {
    List<UserBundle> all = unjudged();
    List<UserBundle> found = all.stream().filter(each -> each.id().equals(id)).toList();
    if (found.isEmpty()) {
      throw Stock.ofThisInstallation().ids().contains(id)
          ? new InputException(
              id + " is part of the installation, and not one of your bundles.",
              "Switch its solvers off in the scene, or delete its jar from plugins/.")
          : new InputException(
              "There is no bundle " + id + " in " + path + ".",
              all.isEmpty()
                  ? "None is installed."
                  : all.stream()
                      .map(UserBundle::id)
                      .collect(Collectors.joining(", ", "It holds ", ".")));
    }
    try {
      for (UserBundle bundle : found) {
        Files.deleteIfExists(bundle.file());
      }
    } catch (IOException refused) {
      throw unusable("written", refused);
    }
  }

  /** The jars, in order of name. */
  List<Path> files() {
    if (!Files.isDirectory(path)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(path)) {
      return files
          .filter(file -> file.getFileName().toString().matches("[^.].*\\.jar"))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException refused) {
      throw unusable("read", refused);
    }
  }

  static List<UserBundle> judge(List<UserBundle> bundles) {
    return bundles.isEmpty() ? bundles : new Admission(Stock.ofThisInstallation()).judge(bundles);
  }

  private List<UserBundle> unjudged() {
    return files().stream().map(file -> UserBundle.read(file, file)).toList();
  }

  private Arrival place(UserBundle bundle, List<UserBundle> before) {
    Path target = path.resolve(bundle.id() + ".jar");
    Path side = path.resolve("." + UUID.randomUUID() + ".part");
    List<UserBundle> older = before.stream().filter(old -> old.id().equals(bundle.id())).toList();
    try {
      Files.createDirectories(path);
      Files.copy(bundle.file(), side);
      try (FileChannel written = FileChannel.open(side, StandardOpenOption.READ)) {
        written.force(true);
      }
      Files.move(side, target, StandardCopyOption.ATOMIC_MOVE);
      for (UserBundle old : older) {
        if (!old.file().equals(target)) {
          Files.deleteIfExists(old.file());
        }
      }
    } catch (IOException refused) {
      side.toFile().delete();
      throw unusable("written", refused);
    }
    return new Arrival(
        bundle, older.stream().map(UserBundle::version).filter(old -> !old.isEmpty()).findFirst());
  }

  private InputException unusable(String how, Exception cause) {
    return new InputException(
        path,
        "",
        "The folder of your bundles cannot be " + how + " (" + cause + ").",
        "Check its permissions and free space, or set GARGOYLE_HOME to another folder.");
  }
}
