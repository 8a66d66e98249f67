package gargoyle.engine.reuse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Tells one build of some bundles from another by their contents, since a lab may rebuild its
 * bundle under one version. Threads may share it.
 */
public final class Builds {

  private final Map<Bundle, String> contents = new ConcurrentHashMap<>();

  /** A fingerprint of the engine, of the bundles of these names, and of all that they require. */
  public String of(Collection<String> names) {
    Deque<Bundle> open = new ArrayDeque<>();
    Optional.ofNullable(FrameworkUtil.getBundle(Builds.class)).ifPresent(open::add);
    Optional.ofNullable(FrameworkUtil.getBundle(IExtensionRegistry.class))
        .map(Bundle::getBundleContext)
        .stream()
        .flatMap(context -> Arrays.stream(context.getBundles()))
        .filter(bundle -> names.contains(bundle.getSymbolicName()))
        .forEach(open::add);
    SortedMap<String, String> used = new TreeMap<>();
    while (!open.isEmpty()) {
      Bundle bundle = open.pop();
      BundleWiring wiring = bundle.adapt(BundleWiring.class);
      if (wiring != null && !used.containsKey(bundle.getSymbolicName())) {
        used.put(bundle.getSymbolicName(), contents.computeIfAbsent(bundle, Builds::contents));
        for (String namespace :
            List.of(BundleRevision.BUNDLE_NAMESPACE, BundleRevision.PACKAGE_NAMESPACE)) {
          wiring.getRequiredWires(namespace).stream()
              .map(wire -> wire.getProvider().getBundle())
              .filter(provider -> provider.getBundleId() != Constants.SYSTEM_BUNDLE_ID)
              .forEach(open::add);
        }
      }
    }
    return new Fingerprint().add(used.toString()).hex();
  }

  /** The start of a cache key: those builds, and the Java whose arithmetic they ran on. */
  Fingerprint start(Collection<String> names) {
    return new Fingerprint()
        .add(of(names))
        .add(Runtime.version() + " " + System.getProperty("os.arch"));
  }

  /** A jar's directory holds a checksum of each entry, so little of it need be read. */
  private static String contents(Bundle bundle) {
    Fingerprint print = new Fingerprint().add(bundle.getVersion().toString());
    Optional<File> place = FileLocator.getBundleFileLocation(bundle);
    try {
      if (place.filter(File::isFile).isPresent()) {
        try (ZipFile jar = new ZipFile(place.get())) {
          jar.stream().forEach(entry -> print.add(entry.getName()).add(entry.getCrc()));
        }
      } else if (place.isPresent()) {
        try (Stream<Path> files = Files.walk(place.get().toPath())) {
          for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
            print.add(Files.size(file)).add(Files.getLastModifiedTime(file).toMillis());
          }
        }
      }
    } catch (IOException unreadable) {
      // What cannot be read must match nothing.
      print.add(UUID.randomUUID().toString());
    }
    return print.hex();
  }
}
