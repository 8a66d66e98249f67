package gargoyle.model;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How names are written in scenes, and what a misspelt one may have meant. */
public final class Spelling {

  private static final int MOST_LISTED = 24;

  private Spelling() {}

  /** Turns {@code fieldOfView} or {@code FIELD_OF_VIEW} into {@code field-of-view}. */
  public static String kebab(String name) {
    StringBuilder words = new StringBuilder(name.length() + 4);
    char last = ' ';
    for (char next : name.toCharArray()) {
      if (next >= 'A'
          && next <= 'Z'
          && (last >= 'a' && last <= 'z' || last >= '0' && last <= '9')) {
        words.append('-');
      }
      words.append(next == '_' ? '-' : next);
      last = next;
    }
    return words.toString().toLowerCase(Locale.ROOT);
  }

  /** A sentence that offers the nearest known word, or else lists them. */
  public static String advice(String word, Collection<String> known) {
    List<String> words = known.stream().distinct().toList();
    Optional<String> nearest = nearest(word, words);
    if (nearest.isPresent()) {
      return "Did you mean \"" + nearest.get() + "\"?";
    }
    if (words.isEmpty()) {
      return "There is none to choose from.";
    }
    String listed = String.join(", ", words.subList(0, Math.min(words.size(), MOST_LISTED)));
    return "Choose from: " + listed + (words.size() > MOST_LISTED ? " and others." : ".");
  }

  /** The known word that a slip or two of the keyboard would turn into this one. */
  public static Optional<String> nearest(String word, Collection<String> known) {
    String typed = kebab(word);
    int allowed = Math.min(3, Math.max(1, typed.length() / 3));
    return known.stream()
        .filter(each -> Math.abs(kebab(each).length() - typed.length()) <= allowed)
        .filter(each -> distance(typed, kebab(each)) <= allowed)
        .min(Comparator.comparingInt(each -> distance(typed, kebab(each))));
  }

  /** Edit distance, in which swapping two neighbours counts once. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replaced = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1 && j > 1 && a.startsWith("" + b.charAt(j - 1) + b.charAt(j - 2), i - 2)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
