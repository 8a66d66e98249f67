package gargoyle.product;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A process that does one job with the product's own classes, and none of its start-up, which costs
 * ten times as much. It is the only class of the tests that such a process loads.
 */
public final class Victim {

  private Victim() {}

  /** The scene that the nth save writes. */
  static String scene(int number) {
    return new StringBuilder("<scene format='1' seed='")
        .append(number)
        .append("'>\n")
        .append("<box/>\n".repeat(1_000))
        .append("</scene>\n")
        .toString();
  }

  /** {@code save FILE FIRST} saves without end, and {@code open FOLDER} opens some results. */
  public static void main(String[] words) throws Exception {
    Path path = Path.of(words[1]);
    if (words[0].equals("save")) {
      Method write =
          Class.forName("gargoyle.model.SceneFiles")
              .getDeclaredMethod("write", String.class, Path.class);
      write.setAccessible(true);
      // The test's pipe breaks if the test dies first.
      for (int number = Integer.parseInt(words[2]); !System.out.checkError(); number++) {
        write.invoke(null, scene(number), path);
        System.out.println(number);
      }
    } else {
      Class<?> listener = Class.forName("gargoyle.engine.progress.Listener");
      Object folder =
          Class.forName("gargoyle.engine.store.ResultFolder")
              .getConstructor(Path.class, listener)
              .newInstance(path, listener.getField("SILENT").get(null));
      ((AutoCloseable) folder).close();
    }
  }

  /** The command for one, whose class is copied into a folder. */
  static List<String> command(Path classes, String... words) throws IOException {
    Path copy = classes.resolve("gargoyle/product/Victim.class");
    if (!Files.exists(copy)) {
      Files.createDirectories(copy.getParent());
      try (InputStream in = Victim.class.getResourceAsStream("Victim.class")) {
        Files.copy(in, copy);
      }
    }
    StringBuilder classPath = new StringBuilder(classes.toString());
    try (Stream<Path> plugins = Files.list(Product.launcher().resolveSibling("plugins"))) {
      for (Path plugin : plugins.toList()) {
        String name = plugin.getFileName().toString();
        if (name.matches("gargoyle\\.(api|geometry|model|engine)(_.*)?|.*(jackson|emf).*")) {
          classPath.append(File.pathSeparator).append(plugin);
        }
      }
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.addAll(List.of("-cp", classPath.toString(), Victim.class.getName()));
    command.addAll(List.of(words));
    return command;
  }
}
