package gargoyle.model;

import gargoyle.api.InputException;
import gargoyle.model.scene.Scene;
import gargoyle.model.xml.Formats;
import gargoyle.model.xml.Root;
import gargoyle.model.xml.SceneReader;
import gargoyle.model.xml.SceneWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;

/** Reads and writes scene files. Neither checks more than the form: see {@link SceneRules}. */
public final class SceneFiles {

  /** The format that is written, and the newest that is read. */
  public static final int FORMAT = 1;

  /** A file whose elements nest deeper does not open. */
  public static final int DEEPEST = 64;

  private static final long MOST_BYTES = 64L << 20;

  private SceneFiles() {}

  /** Whether a file is named as a scene. */
  public static boolean isScene(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".scene");
  }

  /**
   * Reads a scene, with the {@link Places} of its elements.
   *
   * @throws InputException if the file is missing, unreadable, malformed or of a newer format
   */
  public static Scene load(Path file) {
    return load(file, Root.SCENE);
  }

  static Scene load(Path file, Root kind) {
    try {
      if (Files.size(file) > MOST_BYTES) {
        throw new InputException(
            file,
            "",
            "At over 64 MB this is too large for a " + kind.noun() + ".",
            "Keep meshes in model files.");
      }
      return SceneReader.read(Files.readAllBytes(file), file, kind);
    } catch (NoSuchFileException missing) {
      throw new InputException(file, "", "There is no such file.", "Check the path.");
    } catch (IOException unreadable) {
      throw new InputException(
          file, "", "It cannot be read.", "Check that it is a file, and that you may read it.");
    }
  }

  /** Reads the bytes of a scene. The file only names it in messages. */
  public static Scene parse(byte[] bytes, Path file) {
    return SceneReader.read(bytes, file, Root.SCENE);
  }

  /** The text that {@link #save} writes. */
  public static String text(Scene scene) {
    return SceneWriter.write(scene, Root.SCENE);
  }

  /**
   * Writes beside the file and then moves into place, so that a failure leaves the old scene.
   *
   * @throws InputException if the file is of a newer format
   */
  public static void save(Scene scene, Path file) throws IOException {
    write(text(scene), file);
  }

  /** Whether a file is a scene or a library in a format newer than {@link #FORMAT}. */
  public static boolean isNewer(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return Formats.stated(in.readNBytes((int) MOST_BYTES)) > FORMAT;
    } catch (IOException missing) {
      return false;
    }
  }

  static void write(String text, Path file) throws IOException {
    boolean exists = Files.exists(file);
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    if (isNewer(target)) {
      throw new InputException(
          file,
          "",
          "A newer Gargoyle wrote this file, in a format that this one does not know, so it is left"
              + " as it is.",
          "Save under another name.");
    }
    Path aside = SideFiles.fresh(target.getParent());
    try {
      if (exists) {
        // Copying first carries the file's permissions over.
        Files.copy(
            target, aside, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
      }
      Files.writeString(aside, text);
      Disk.replace(aside, target);
    } finally {
      Files.deleteIfExists(aside);
    }
  }

  /**
   * The file that a scene names. Backslashes are taken as a Windows user means them.
   *
   * @param scene the scene's own file
   * @throws InputException if the text cannot be a path
   */
  public static Path resolve(Path scene, String path) {
    try {
      return scene.resolveSibling(path.strip().replace('\\', '/'));
    } catch (InvalidPathException invalid) {
      throw new InputException(
          "\"" + path + "\" cannot name a file here.",
          "Check its characters, and that the system's locale is a UTF-8 one.");
    }
  }

  /** How a scene names a file: from the scene's own folder, unless they are on different drives. */
  public static String relative(Path scene, Path file) {
    Path folder = real(scene.toAbsolutePath().getParent());
    Path absolute = file.toAbsolutePath();
    Path target = real(absolute.getParent()).resolve(absolute.getFileName());
    Path path = folder.getRoot().equals(target.getRoot()) ? folder.relativize(target) : target;
    return path.toString().replace('\\', '/');
  }

  /** Follows links as far as a folder exists, since ".." out of a link leads from its target. */
  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException missing) {
      Path parent = folder.getParent();
      return parent == null ? folder : real(parent).resolve(folder.getFileName()).normalize();
    }
  }
}
