package gargoyle.testkit;

import gargoyle.engine.catalogue.Catalogue;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.jar.Manifest;
import org.eclipse.core.runtime.ContributorFactorySimple;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;

/** What is installed: under Equinox the running bundles, and otherwise those on the class path. */
final class Installed {

  static final Catalogue CATALOGUE =
      new Catalogue(
          Objects.requireNonNullElseGet(
              RegistryFactory.getRegistry(), () -> on(Installed.class.getClassLoader())));

  private static final String MARKUP = "plugin.xml";

  private Installed() {}

  /** A registry of each {@code plugin.xml} that has a bundle's manifest beside it. */
  static IExtensionRegistry on(ClassLoader classPath) {
    IExtensionRegistry registry = RegistryFactory.createRegistry(null, null, null);
    Set<String> seen = new HashSet<>();
    try {
      for (URL markup : Collections.list(classPath.getResources(MARKUP))) {
        String bundle = bundleOf(markup);
        if (!bundle.startsWith("org.eclipse.") && seen.add(bundle)) {
          try (InputStream in = markup.openStream()) {
            if (!registry.addContribution(
                in,
                ContributorFactorySimple.createContributor(bundle),
                false,
                bundle,
                null,
                null)) {
              throw new IllegalStateException(markup + " is not well-formed XML");
            }
          }
        }
      }
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
    return registry;
  }

  /** While a project is built, its manifest may still be two folders above target/classes. */
  private static String bundleOf(URL markup) throws IOException {
    for (String folder : List.of("", "../../")) {
      try (InputStream in = new URL(markup, folder + "META-INF/MANIFEST.MF").openStream()) {
        String name = new Manifest(in).getMainAttributes().getValue("Bundle-SymbolicName");
        if (name != null) {
          return name.split(";")[0].strip();
        }
      } catch (FileNotFoundException absent) {
        continue;
      }
    }
    return markup.toString();
  }
}
