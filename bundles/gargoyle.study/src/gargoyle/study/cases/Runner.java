package gargoyle.study.cases;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A place where cases are run. */
public interface Runner {

  /**
   * Runs cases, each into its folder.
   *
   * @return why each one that failed did so, by its folder; or empty if they are still running
   */
  Optional<Map<Path, String>> run(List<Case> pending) throws IOException;
}
