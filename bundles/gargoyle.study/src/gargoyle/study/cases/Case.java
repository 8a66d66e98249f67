package gargoyle.study.cases;

import gargoyle.engine.plan.Change;
import java.nio.file.Path;
import java.util.List;

/**
 * One run of a study. Cases that differ only in their looks have one folder between them.
 *
 * @param changes all that sets it apart from the scene, its seed too
 * @param recipe the fingerprint of its scene, and {@code builds} that of its bundles
 */
public record Case(
    String label, long seed, List<Change> changes, String recipe, String builds, Path folder) {}
