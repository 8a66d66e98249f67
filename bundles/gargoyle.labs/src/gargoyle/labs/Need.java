package gargoyle.labs;

import gargoyle.api.InputException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.osgi.framework.Filter;
import org.osgi.framework.Version;
import org.osgi.framework.namespace.BundleNamespace;
import org.osgi.framework.namespace.ExecutionEnvironmentNamespace;
import org.osgi.framework.namespace.PackageNamespace;

/** Something without which a bundle cannot be loaded: an OSGi requirement. */
record Need(String namespace, Filter filter) {

  boolean isMetBy(Offer offer) {
    return namespace.equals(offer.namespace()) && filter.matches(offer.attributes());
  }

  /** Why none of the offers meets it, in words that take no knowledge of OSGi. */
  InputException explain(List<Offer> offers) {
    String name = find("\\(" + Pattern.quote(namespace) + "=([^)]*)").orElse(filter.toString());
    if (namespace.equals(ExecutionEnvironmentNamespace.EXECUTION_ENVIRONMENT_NAMESPACE)) {
      return newerJava(find("version=([\\d.]+)").orElse(name));
    }
    boolean bundle = namespace.equals(BundleNamespace.BUNDLE_NAMESPACE);
    if (!bundle && !namespace.equals(PackageNamespace.PACKAGE_NAMESPACE)) {
      return new InputException(
          "It needs the OSGi capability " + filter + ", which nothing here has.",
          "Install the bundle that provides it.");
    }
    String what = (bundle ? "the bundle " : "the package ") + name;
    Optional<String> present =
        offers.stream()
            .filter(offer -> name.equals(offer.attributes().get(namespace)))
            .map(offer -> offer.attributes().get(bundle ? "bundle-version" : "version"))
            .map(version -> version instanceof Version known ? plain(known) : "0.0.0")
            .findFirst();
    if (present.isEmpty()) {
      return new InputException(
          "It needs " + what + ", which is not installed or cannot be used.",
          bundle ? "Install that too." : "Install the bundle that has that package too.");
    }
    return name.matches("gargoyle\\.(api|geometry)(\\..*)?")
        ? new InputException(
            "It was built for version %s of Gargoyle's API, and this Gargoyle has %s."
                .formatted(range(), present.get()),
            "Build it again for this version, or ask its authors to.")
        : new InputException(
            "It needs version %s of %s, and finds %s.".formatted(range(), what, present.get()),
            "Install a version that fits.");
  }

  static InputException newerJava(String version) {
    return new InputException(
        "It needs Java %s, and Gargoyle is running on Java %s."
            .formatted(version, Runtime.version().feature()),
        "Set JAVA_HOME to a newer Java, or build it for Java 17.");
  }

  /** A version without the time of its build. */
  static String plain(Version version) {
    return version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
  }

  private String range() {
    String least = find("(?<!!)\\((?:bundle-)?version>=([^)]*)").orElse("0.0.0");
    return find("!\\((?:bundle-)?version>=([^)]*)")
        .map(limit -> least + " (or later, below " + limit + ")")
        .or(() -> find("(?<!!)\\((?:bundle-)?version<=([^)]*)").map(most -> least + " to " + most))
        .orElse(least + " or later");
  }

  private Optional<String> find(String regex) {
    return Pattern.compile(regex)
        .matcher(filter.toString())
        .results()
        .findFirst()
        .map(found -> found.group(1));
  }
}
