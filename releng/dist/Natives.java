import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * Removes other systems' native libraries, where one bundle carries those of all. The arguments are
 * the installation, and LWJGL's and JNA's names for the system that stays.
 */
public final class Natives {

  private static final String CLASS_PATH = "Bundle-ClassPath";

  private Natives() {}

  public static void main(String[] arguments) throws IOException {
    try (DirectoryStream<Path> bundles =
        Files.newDirectoryStream(Path.of(arguments[0], "plugins"))) {
      for (Path bundle : bundles) {
        String name = bundle.getFileName().toString();
        if (name.startsWith("gargoyle.lwjgl_")) {
          trimLwjgl(bundle, arguments[1]);
        } else if (name.startsWith("com.sun.jna_")) {
          trimJna(bundle, arguments[2]);
        }
      }
    }
  }

  private static void trimLwjgl(Path bundle, String system) throws IOException {
    Path file = bundle.resolve(JarFile.MANIFEST_NAME);
    Manifest manifest;
    try (InputStream in = Files.newInputStream(file)) {
      manifest = new Manifest(in);
    }
    List<String> kept = new ArrayList<>();
    for (String jar : manifest.getMainAttributes().getValue(CLASS_PATH).split(",")) {
      if (!jar.contains("-natives-") || jar.endsWith("-natives-" + system + ".jar")) {
        kept.add(jar);
      } else {
        Files.delete(bundle.resolve(jar));
      }
    }
    if (kept.stream().filter(jar -> jar.contains("-natives-")).count() * 2 != kept.size()) {
      throw new IOException(bundle + " lacks a native library for " + system);
    }
    manifest.getMainAttributes().putValue(CLASS_PATH, String.join(",", kept));
    try (OutputStream out = Files.newOutputStream(file)) {
      manifest.write(out);
    }
  }

  private static void trimJna(Path bundle, String system) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(bundle);
        Stream<Path> files = Files.walk(jar.getPath("com/sun/jna"))) {
      if (!Files.exists(jar.getPath("com/sun/jna", system))) {
        throw new IOException(bundle + " lacks a native library for " + system);
      }
      for (Path file : files.filter(each -> each.toString().contains("jnidispatch.")).toList()) {
        if (!file.getParent().endsWith(system)) {
          Files.delete(file);
        }
      }
    }
  }
}
