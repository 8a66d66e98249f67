package gargoyle.engine.catalogue;

import java.util.Arrays;
import java.util.Optional;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** Reaches into bundles under Equinox, and stands in for them on a flat class path. */
public final class Bundles {

  private Bundles() {}

  /** The version of Gargoyle itself. */
  public static String platformVersion() {
    Bundle engine = FrameworkUtil.getBundle(Bundles.class);
    return engine == null ? "unpackaged" : engine.getVersion().toString();
  }

  /** The version of a bundle, by its symbolic name. */
  public static String version(String bundle) {
    return find(bundle).map(found -> found.getVersion().toString()).orElse("unpackaged");
  }

  /** The registry can only make instances, and a property group is a record with no such maker. */
  static Class<?> load(String bundle, String className) throws ClassNotFoundException {
    Optional<Bundle> owner = find(bundle);
    return owner.isPresent() ? owner.get().loadClass(className) : Class.forName(className);
  }

  private static Optional<Bundle> find(String name) {
    // The registry's bundle is active whenever there are extensions, so it has a context to ask.
    return Optional.ofNullable(FrameworkUtil.getBundle(IExtensionRegistry.class))
        .map(Bundle::getBundleContext)
        .stream()
        .flatMap(context -> Arrays.stream(context.getBundles()))
        .filter(each -> name.equals(each.getSymbolicName()) && each.getState() != Bundle.INSTALLED)
        .findFirst();
  }
}
