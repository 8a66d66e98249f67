package gargoyle.ui.importing;

import gargoyle.api.InputException;
import gargoyle.model.FileNames;
import gargoyle.model.SceneFiles;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Where a new scene is saved. */
final class Destination {
  private static final String SUFFIX = ".scene";

  private Destination() {}

  /** A name that is free: beside the model, or at home if that folder cannot be written. */
  static Path proposed(Path model, Path home) {
    Path folder = isWritableFolder(model.getParent()) ? model.getParent() : home;
    String stem = FileNames.stem(model);
    Path file = folder.resolve(stem + SUFFIX);
    for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
      file = folder.resolve(stem + "-" + number + SUFFIX);
    }
    return file;
  }

  /**
   * The file that the user typed. A bare name lies in the given folder.
   *
   * @throws InputException if no scene can be saved there
   */
  static Path parse(String text, Path folder) {
    if (text.isBlank()) {
      throw new InputException("The scene has no file.", "Say where to save it.");
    }
    Path file;
    try {
      file = folder.resolve(text.strip()).normalize();
    } catch (InvalidPathException malformed) {
      throw new InputException("A file cannot have that name.", "Choose another.");
    }
    if (!Files.isDirectory(file) && !SceneFiles.isScene(file)) {
      file = file.resolveSibling(file.getFileName() + SUFFIX);
    }
    if (Files.isDirectory(file)) {
      throw new InputException(file + " is a folder.", "Add a name for the scene.");
    }
    if (!Files.isDirectory(file.getParent())) {
      throw new InputException("There is no folder " + file.getParent() + ".", "Choose another.");
    }
    if (!Files.isWritable(file.getParent())) {
      throw new InputException(file.getParent() + " cannot be written.", "Choose another folder.");
    }
    return file;
  }

  private static boolean isWritableFolder(Path folder) {
    return Files.isDirectory(folder) && Files.isWritable(folder);
  }
}
