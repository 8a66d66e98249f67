package gargoyle.labs;

import gargoyle.api.InputException;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A jar in the user's folder, and why it cannot be used, if so. */
public final class UserBundle {

  private final Path file;
  private final String stamp;
  private final Optional<BundleJar> jar;
  private final Optional<InputException> fault;

  private UserBundle(
      Path file, String stamp, Optional<BundleJar> jar, Optional<InputException> fault) {
    this.file = file;
    this.stamp = stamp;
    this.jar = jar;
    this.fault = fault;
  }

  /** A file, as a copy of it that nobody else can change describes it. */
  static UserBundle read(Path file, Path copy) {
    File state = file.toFile();
    String stamp = state.getName() + "@" + state.lastModified() + "+" + state.length();
    try {
      return new UserBundle(file, stamp, Optional.of(BundleJar.read(copy)), Optional.empty());
    } catch (InputException unfit) {
      return new UserBundle(file, stamp, Optional.empty(), Optional.of(unfit));
    }
  }

  UserBundle with(InputException reason) {
    return new UserBundle(file, stamp, jar, Optional.of(reason));
  }

  public Path file() {
    return file;
  }

  /** Its symbolic name, or the name of a file that cannot be read as a bundle. */
  public String id() {
    return jar.map(BundleJar::id).orElse(file.getFileName().toString().replaceFirst("\\.jar$", ""));
  }

  /** Empty if it is not known. */
  public String version() {
    return jar.map(read -> read.version().toString()).orElse("");
  }

  public String name() {
    return jar.map(BundleJar::name).orElse("");
  }

  /** Phrases such as {@code solver "lichen"}. A library has none. */
  public List<String> contributions() {
    return jar.stream()
        .flatMap(read -> read.markup().elements().stream())
        .map(Markup.Element::phrase)
        .toList();
  }

  /** Why it is not loaded, and what to do about that. */
  public Optional<InputException> fault() {
    return fault;
  }

  public boolean isUsable() {
    return fault.isEmpty();
  }

  /** A warning, if it is not usable. */
  public Optional<String> warning() {
    return fault.map(reason -> "The bundle " + id() + " is not loaded. " + reason.getMessage());
  }

  /** What one that is usable says of itself. */
  BundleJar jar() {
    return jar.orElseThrow();
  }

  /** Differs for each file, and whenever the file is replaced. */
  String stamp() {
    return stamp;
  }
}
