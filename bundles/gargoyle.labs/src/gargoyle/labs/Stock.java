package gargoyle.labs;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleRevision;

/**
 * What the installation's own bundles hold.
 *
 * @param owners the bundle that has each of the {@link Markup#claims claims}
 */
record Stock(Set<String> ids, List<Offer> offers, Map<String, String> owners) {

  static Stock ofThisInstallation() {
    Stock stock = new Stock(new HashSet<>(), new ArrayList<>(), new HashMap<>());
    for (Bundle bundle : Loader.framework().getBundles()) {
      if (!Loader.isUsers(bundle) && bundle.getSymbolicName() != null) {
        stock.add(bundle);
      }
    }
    return stock;
  }

  private void add(Bundle bundle) {
    String id = bundle.getSymbolicName();
    ids.add(id);
    if (bundle.getState() == Bundle.INSTALLED) {
      return;
    }
    bundle
        .adapt(BundleRevision.class)
        .getDeclaredCapabilities(null)
        .forEach(each -> offers.add(new Offer(each.getNamespace(), each.getAttributes())));
    URL markup = id.startsWith("org.eclipse.") ? null : bundle.getEntry("plugin.xml");
    if (markup != null) {
      try (InputStream in = markup.openStream()) {
        Markup.read(in).claims().forEach(claim -> owners.put(claim, id));
      } catch (IOException damaged) {
        throw new UncheckedIOException(damaged);
      }
    }
  }
}
