package gargoyle.labs;

import gargoyle.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.osgi.container.Module;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * Brings a user's bundles into the running framework. Each process works from copies in its own
 * scratch folder, so nothing that happens to the user's folder later can disturb a run.
 */
public final class Loader {

  private static final String LOCATION = "gargoyle-user:";

  private Loader() {}

  /** Loads those that are usable, and returns a warning for each of the others. */
  public static List<String> load(BundleFolder folder) {
    List<String> warnings = new ArrayList<>();
    Map<Path, Path> copies = new HashMap<>();
    try {
      List<UserBundle> found = new ArrayList<>();
      for (Path file : folder.files()) {
        Path copy = framework().getDataFile("user-" + copies.size() + ".jar").toPath();
        copies.put(file, copy);
        try {
          found.add(UserBundle.read(file, Files.copy(file, copy)));
        } catch (NoSuchFileException removedMeanwhile) {
          continue;
        } catch (IOException unreadable) {
          warnings.add(file + " is not loaded, since it cannot be copied (" + unreadable + ").");
        }
      }
      resolve(BundleFolder.judge(found), copies)
          .forEach(bundle -> bundle.warning().ifPresent(warnings::add));
    } catch (InputException unreadable) {
      warnings.add(unreadable.getMessage());
    } finally {
      copies.values().forEach(copy -> copy.toFile().delete());
    }
    return warnings;
  }

  /** Whether this process runs the file as it is now. */
  public static boolean isLoaded(UserBundle bundle) {
    Bundle loaded = framework().getBundle(LOCATION + bundle.stamp());
    return loaded != null && loaded.getState() != Bundle.INSTALLED;
  }

  /** Whether a new start would load other bundles than this process did. */
  public static boolean isStale(List<UserBundle> bundles) {
    Set<String> loaded =
        Arrays.stream(framework().getBundles())
            .filter(Loader::isUsers)
            .map(Bundle::getLocation)
            .collect(Collectors.toSet());
    return !loaded.equals(
        bundles.stream()
            .filter(UserBundle::isUsable)
            .map(bundle -> LOCATION + bundle.stamp())
            .collect(Collectors.toSet()));
  }

  static boolean isUsers(Bundle bundle) {
    return bundle.getLocation().startsWith(LOCATION);
  }

  /** The system bundle's context. This bundle is never started, so it has none of its own. */
  static BundleContext framework() {
    Module own = FrameworkUtil.getBundle(Loader.class).adapt(Module.class);
    return own.getContainer().getModule(Constants.SYSTEM_BUNDLE_ID).getBundle().getBundleContext();
  }

  /** The registry takes in a bundle's contributions as it resolves. */
  private static List<UserBundle> resolve(List<UserBundle> bundles, Map<Path, Path> copies) {
    List<UserBundle> refused = new ArrayList<>();
    Map<Bundle, UserBundle> installed = new LinkedHashMap<>();
    for (UserBundle bundle : bundles) {
      if (!bundle.isUsable()) {
        refused.add(bundle);
        continue;
      }
      try {
        installed.put(
            framework()
                .installBundle(
                    LOCATION + bundle.stamp(), Files.newInputStream(copies.get(bundle.file()))),
            bundle);
      } catch (BundleException | IOException failed) {
        refused.add(bundle.with(refusal(failed.getMessage())));
      }
    }
    if (!installed.isEmpty()) {
      framework()
          .getBundle(Constants.SYSTEM_BUNDLE_ID)
          .adapt(FrameworkWiring.class)
          .resolveBundles(installed.keySet());
    }
    installed.forEach(
        (loaded, bundle) -> {
          if (loaded.getState() == Bundle.INSTALLED) {
            refused.add(bundle.with(refusal("the versions of what it needs do not go together")));
          }
        });
    return refused;
  }

  private static InputException refusal(String why) {
    return new InputException(
        "Equinox refused it: " + why + ".", "Ask its authors for another build, or remove it.");
  }
}
