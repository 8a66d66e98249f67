package gargoyle.ui.look;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;

/** A row of the About dialog. */
record InstalledBundle(String name, String id, String version) {

  /** Gargoyle's own come first. */
  static List<InstalledBundle> all() {
    return Arrays.stream(Platform.getBundle(Platform.PI_RUNTIME).getBundleContext().getBundles())
        .map(InstalledBundle::of)
        .sorted(
            Comparator.comparing((InstalledBundle bundle) -> !bundle.id.startsWith("gargoyle."))
                .thenComparing(InstalledBundle::id))
        .toList();
  }

  private static InstalledBundle of(Bundle bundle) {
    String id = Objects.toString(bundle.getSymbolicName(), bundle.getLocation());
    return new InstalledBundle(
        Objects.toString(bundle.getHeaders().get(Constants.BUNDLE_NAME), id),
        id,
        bundle.getVersion().toString());
  }

  boolean matches(String filter) {
    return line().toLowerCase(Locale.ROOT).contains(filter.strip().toLowerCase(Locale.ROOT));
  }

  String line() {
    return String.join("\t", name, id, version);
  }
}
