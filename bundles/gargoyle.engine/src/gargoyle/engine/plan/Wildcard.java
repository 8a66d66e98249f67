package gargoyle.engine.plan;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A pattern of names in any letter case, with {@code *}, {@code ?} and {@code |}. */
public record Wildcard(List<String> alternatives) {

  static Wildcard of(String pattern) {
    return new Wildcard(
        Arrays.stream(pattern.toLowerCase(Locale.ROOT).split("\\|", -1))
            .map(String::strip)
            .toList());
  }

  public boolean matches(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return alternatives.stream().anyMatch(pattern -> matches(pattern, lower));
  }

  /** Goes back only to the last star, where a regular expression could take exponential time. */
  private static boolean matches(String pattern, String name) {
    int p = 0;
    int n = 0;
    int star = -1;
    int resume = 0;
    while (n < name.length()) {
      boolean more = p < pattern.length();
      if (more && pattern.charAt(p) == '*') {
        star = p++;
        resume = n;
      } else if (more && (pattern.charAt(p) == '?' || pattern.charAt(p) == name.charAt(n))) {
        p++;
        n++;
      } else if (star >= 0) {
        p = star + 1;
        n = ++resume;
      } else {
        return false;
      }
    }
    return pattern.substring(p).chars().allMatch(each -> each == '*');
  }
}
