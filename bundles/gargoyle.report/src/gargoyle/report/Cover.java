package gargoyle.report;

import java.util.Map;

/**
 * What the architect adds to a run's findings. Any may be empty.
 *
 * @param confirmed for each zone whose material is no guess, that material's name
 */
public record Cover(
    String project,
    String author,
    String date,
    String recommendation,
    Map<String, String> confirmed) {

  /** The first page alone. */
  public Cover(String project, String author, String date, String recommendation) {
    this(project, author, date, recommendation, Map.of());
  }
}
