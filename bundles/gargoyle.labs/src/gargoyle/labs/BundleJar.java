package gargoyle.labs;

import gargoyle.api.InputException;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.eclipse.osgi.container.ModuleRevisionBuilder;
import org.eclipse.osgi.container.ModuleRevisionBuilder.GenericInfo;
import org.eclipse.osgi.container.builders.OSGiManifestBuilderFactory;
import org.eclipse.osgi.util.ManifestElement;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.Version;
import org.osgi.resource.Namespace;

/** What a jar says of itself. Reading it runs none of its code. */
record BundleJar(
    String id, Version version, String name, List<Need> needs, List<Offer> offers, Markup markup) {

  private static final String REBUILD = "Mend that, and build it again.";
  private static final String WHICH_FILE = "Use the jar that the bundle's build leaves in dist/.";

  /** A class file's major version is this much above that of the Java which it needs. */
  private static final int CLASS_VERSION_OFFSET = 44;

  /**
   * Reads a file.
   *
   * @throws InputException if it is no bundle, or one that no Gargoyle on this Java could load
   */
  static BundleJar read(Path file) {
    try (ZipFile jar = new ZipFile(file.toFile())) {
      Map<String, String> headers = headers(jar);
      ModuleRevisionBuilder bundle = OSGiManifestBuilderFactory.createBuilder(headers);
      String id = bundle.getSymbolicName();
      if (id == null) {
        throw new InputException(
            "It is a plain jar and not a bundle: its manifest has no Bundle-SymbolicName.",
            WHICH_FILE);
      }
      if (!id.matches("\\w[\\w-]*(\\.[\\w-]+)*")) {
        throw new InputException(
            "Its Bundle-SymbolicName, \"" + id + "\", is not words joined by dots.", REBUILD);
      }
      if (headers.containsKey(Constants.FRAGMENT_HOST)) {
        throw new InputException(
            "It is a fragment, which would change another bundle.",
            "Build it as a bundle of its own, without Fragment-Host.");
      }
      return new BundleJar(
          id,
          bundle.getVersion(),
          headers.getOrDefault(Constants.BUNDLE_NAME, id).replaceFirst("^%.*", id),
          needs(bundle),
          bundle.getCapabilities().stream()
              .map(each -> new Offer(each.getNamespace(), each.getAttributes()))
              .toList(),
          markup(jar, headers));
    } catch (ZipException notZip) {
      throw new InputException("It is not a jar, or it is damaged.", WHICH_FILE);
    } catch (BundleException | InvalidSyntaxException | IllegalArgumentException malformed) {
      throw new InputException(
          "Its META-INF/MANIFEST.MF has a mistake (" + malformed.getMessage() + ").", REBUILD);
    } catch (IOException unreadable) {
      throw new InputException(
          "It cannot be read (" + unreadable + ").", "Check the file and its permissions.");
    }
  }

  private static Map<String, String> headers(ZipFile jar) throws IOException, BundleException {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    ZipEntry manifest = jar.getEntry("META-INF/MANIFEST.MF");
    return manifest == null
        ? headers
        : ManifestElement.parseBundleManifest(jar.getInputStream(manifest), headers);
  }

  private static List<Need> needs(ModuleRevisionBuilder bundle) throws InvalidSyntaxException {
    List<Need> needs = new ArrayList<>();
    for (GenericInfo requirement : bundle.getRequirements()) {
      Map<String, String> directives = requirement.getDirectives();
      String filter = directives.get(Namespace.REQUIREMENT_FILTER_DIRECTIVE);
      if (filter != null
          && directives.getOrDefault("resolution", "mandatory").equals("mandatory")
          && directives.getOrDefault("effective", "resolve").equals("resolve")) {
        needs.add(new Need(requirement.getNamespace(), FrameworkUtil.createFilter(filter)));
      }
    }
    return needs;
  }

  private static Markup markup(ZipFile jar, Map<String, String> headers)
      throws IOException, BundleException {
    ZipEntry entry = jar.getEntry("plugin.xml");
    if (entry == null) {
      if (!headers.containsKey(Constants.EXPORT_PACKAGE)) {
        throw new InputException(
            "It would add nothing: it has no plugin.xml, and exports no package.",
            "List plugin.xml under bin.includes in build.properties, and build it again.");
      }
      return Markup.NONE;
    }
    Markup markup = Markup.read(jar.getInputStream(entry));
    if (!markup.mistakes().isEmpty()) {
      throw markup.mistakes().get(0);
    }
    String header = Constants.BUNDLE_SYMBOLICNAME;
    ManifestElement name = ManifestElement.parseHeader(header, headers.get(header))[0];
    if (!markup.claims().isEmpty()
        && !Boolean.parseBoolean(name.getDirective(Constants.SINGLETON_DIRECTIVE))) {
      throw new InputException(
          "Its plugin.xml would be ignored, since the bundle is not marked as a singleton.",
          "End its Bundle-SymbolicName with ;singleton:=true, and build it again.");
    }
    // With a class path of its own, a class may lie in a jar within the jar.
    if (headers.getOrDefault(Constants.BUNDLE_CLASSPATH, ".").equals(".")) {
      for (Markup.Element element : markup.elements()) {
        checkClass(jar, element);
      }
    }
    return markup;
  }

  private static void checkClass(ZipFile jar, Markup.Element element) throws IOException {
    ZipEntry entry = jar.getEntry(element.className().replace('.', '/') + ".class");
    if (entry == null) {
      throw new InputException(
          "Its %s names the class \"%s\", which is not in the jar."
              .formatted(element.phrase(), element.className()),
          "Mend the name in plugin.xml, and build it again.");
    }
    try (InputStream in = jar.getInputStream(entry)) {
      // The magic number and the minor version come first.
      int java = (int) (new DataInputStream(in).readLong() & 0xffff) - CLASS_VERSION_OFFSET;
      if (java > Runtime.version().feature()) {
        throw Need.newerJava(Integer.toString(java));
      }
    }
  }
}
