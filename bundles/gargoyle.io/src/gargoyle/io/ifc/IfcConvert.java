package gargoyle.io.ifc;

import gargoyle.api.InputException;
import gargoyle.io.UserFolders;
import gargoyle.io.internal.ifc.Workshop;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * IfcOpenShell's program that turns IFC into triangles.
 *
 * @param foundBy where it was found, to follow "from"
 */
public record IfcConvert(Path program, String foundBy) {

  /** The environment variable that names the program, or is "none" to do without it. */
  public static final String VARIABLE = "GARGOYLE_IFCCONVERT";

  /** Installs it, on any system that has conda. Without VTK it is a third of the size. */
  public static final String INSTALL =
      "conda create -n ifc -c conda-forge ifcopenshell \"occt=*=novtk*\"";

  private static final String LOCATE =
      "Then put it on the PATH, or name it with \"gargoyle ifcconvert PROGRAM\" or the workbench's"
          + " Help > Set Up IfcConvert.";

  private static final List<String> NAMES = List.of("IfcConvert", "IfcConvert.exe");
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /**
   * Looks in the variable, then in the user's setting, and then on the PATH.
   *
   * @throws InputException if the variable names no program
   */
  public static Optional<IfcConvert> find() {
    Optional<String> named = UserFolders.variable(VARIABLE);
    if (named.isPresent()) {
      Optional<IfcConvert> found = at(named.get(), VARIABLE);
      if (found.isEmpty() && !named.get().equals("none")) {
        throw new InputException(
            VARIABLE + " is " + named.get() + ", where there is no program.",
            "Give it the path of IfcConvert, or unset it.");
      }
      return found;
    }
    return stored()
        .flatMap(path -> at(path, "your setting"))
        .or(
            () ->
                Arrays.stream(UserFolders.variable("PATH").orElse("").split(File.pathSeparator))
                    .filter(folder -> !folder.isEmpty())
                    .flatMap(folder -> NAMES.stream().map(name -> folder + File.separator + name))
                    .flatMap(path -> at(path, "the PATH").stream())
                    .findFirst());
  }

  /** Whether the variable is set, so that the user's setting has no effect. */
  public static boolean isOverridden() {
    return UserFolders.variable(VARIABLE).isPresent();
  }

  /** The program at a path, or in the folder or the conda environment there. */
  private static Optional<IfcConvert> at(String text, String foundBy) {
    try {
      Path path = Path.of(text).toAbsolutePath();
      Stream<Path> within =
          Stream.of("", "bin", "Library/bin")
              .flatMap(folder -> NAMES.stream().map(path.resolve(folder)::resolve));
      return Stream.concat(Stream.of(path), within)
          .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
          .findFirst()
          .map(file -> new IfcConvert(file, foundBy));
    } catch (InvalidPathException noPath) {
      return Optional.empty();
    }
  }

  /**
   * The program that a user chose, or the one in the folder that they chose. It is not run.
   *
   * @throws InputException if there is none
   */
  public static IfcConvert chosen(Path path) {
    if (Files.isRegularFile(path) && !Files.isExecutable(path)) {
      throw new InputException(
          path,
          "",
          "The file may not be run as a program.",
          "If it is an archive, unpack it. If it is IfcConvert, allow it to run (chmod +x).");
    }
    return at(path.toString(), "your setting")
        .orElseThrow(
            () ->
                new InputException(
                    path, "", "There is no IfcConvert here.", "Name the program or its folder."));
  }

  /**
   * Runs the program to ask what it is.
   *
   * @return such as "IfcOpenShell IfcConvert 0.8.0 (OCC 7.9.3)"
   * @throws InputException if it does not start, or is another program
   */
  public String version(Runnable checkCancelled) {
    try (Workshop workshop = new Workshop()) {
      OptionalInt status =
          workshop.run(List.of(program.toString(), "--version"), PATIENCE, checkCancelled);
      List<String> log = workshop.log();
      return log.stream()
          .filter(line -> status.isPresent() && line.matches("IfcOpenShell IfcConvert .{1,80}"))
          .findFirst()
          .orElseThrow(() -> unfit(log.isEmpty() ? "it says nothing" : "it says: " + log.get(0)));
    } catch (IOException failure) {
      throw unfit(failure.getMessage());
    }
  }

  private InputException unfit(String reason) {
    return new InputException(
        program,
        "",
        "The program does not answer as IfcConvert does (%.200s).".formatted(reason),
        "Choose the IfcConvert that is made for this system, and leave it where it was installed.");
  }

  /** Differs once the program has been moved or replaced. */
  public String identity() throws IOException {
    return List.of(program, Files.size(program), Files.getLastModifiedTime(program)).toString();
  }

  /** The file that holds the user's setting, which is the program's path. It may not exist. */
  public static Path setting() {
    return UserFolders.home().resolve("ifcconvert");
  }

  private static Optional<String> stored() {
    try {
      return Optional.of(Files.readString(setting()).strip()).filter(path -> !path.isEmpty());
    } catch (IOException none) {
      return Optional.empty();
    }
  }

  /**
   * Makes this the user's setting, for the command line and the workbench alike.
   *
   * @throws InputException if that cannot be written
   */
  public void remember() {
    try {
      Files.createDirectories(setting().getParent());
      Files.writeString(setting(), program + "\n");
    } catch (IOException failure) {
      throw new InputException(
          setting(),
          "",
          "The setting cannot be written.",
          "Set GARGOYLE_HOME to a folder that can, or " + VARIABLE + " to the program.");
    }
  }

  /** How to get the program, as the remedy of a mistake. */
  public static String howToGet() {
    return "Unpack it from IfcOpenShell's downloads (ifcopenshell.org), or install it with: "
        + INSTALL
        + ". "
        + LOCATE;
  }

  /** Whether a mistake would be mended by getting the program. */
  public static boolean wouldMend(InputException mistake) {
    return mistake.remedy().equals(howToGet());
  }
}
