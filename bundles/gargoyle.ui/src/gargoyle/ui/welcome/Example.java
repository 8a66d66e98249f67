package gargoyle.ui.welcome;

import gargoyle.model.FileNames;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;

/** A scene that comes with the product. Its leading comment reads "Title. What it shows." */
record Example(Path scene, String title, String description) {
  private static final String SUFFIX = ".scene";
  private static final Pattern LEADING_COMMENT =
      Pattern.compile("\\uFEFF?(?:<\\?xml[^>]*>)?\\s*<!--(.*?)-->", Pattern.DOTALL);

  /** The examples of the installation, or in tests those of the working copy. */
  static List<Example> installed() {
    String root =
        System.getProperty("gargoyle.root", Platform.getInstallLocation().getURL().getPath());
    return in(new File(root, "examples").toPath());
  }

  static List<Example> in(Path folder) {
    List<Example> examples = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.filter(each -> each.toString().endsWith(SUFFIX)).sorted().toList()) {
          examples.add(read(file));
        }
        examples.sort(order(folder.resolve("order.txt")));
      } catch (IOException failed) {
        ILog.of(Example.class).warn("The examples in " + folder + " could not be read.", failed);
      }
    }
    return examples;
  }

  /** The files that the list names come first, in its order. */
  private static Comparator<Example> order(Path list) throws IOException {
    List<String> names = Files.isRegularFile(list) ? Files.readAllLines(list) : List.of();
    return Comparator.comparingInt(
        example -> {
          int place = names.indexOf(example.scene.getFileName().toString());
          return place < 0 ? names.size() : place;
        });
  }

  private static Example read(Path scene) throws IOException {
    Matcher comment =
        LEADING_COMMENT.matcher(new String(Files.readAllBytes(scene), StandardCharsets.UTF_8));
    String text = comment.lookingAt() ? comment.group(1).strip().replaceAll("\\s+", " ") : "";
    String[] sentences = text.split("\\. ", 2);
    return sentences.length == 2
        ? new Example(scene, sentences[0], sentences[1])
        : new Example(scene, FileNames.stem(scene), text);
  }

  /** Where its picture is, if it has one. */
  Path thumbnail() {
    return scene.resolveSibling(FileNames.stem(scene) + ".jpg");
  }
}
