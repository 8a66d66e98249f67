package gargoyle.study.page;

import gargoyle.study.cases.Design;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Which designs a page has room for. */
final class Selection {

  private Selection() {}

  /** The base and others at even steps, in their order. */
  static List<Design> of(List<Design> designs, int most) {
    if (designs.size() <= most) {
      return designs;
    }
    Set<Integer> chosen = new TreeSet<>();
    for (int step = 0; step < most - 1; step++) {
      chosen.add((int) Math.round(step * (designs.size() - 1.0) / (most - 2)));
    }
    IntStream.range(0, designs.size()).filter(at -> designs.get(at).isBase()).forEach(chosen::add);
    return chosen.stream().map(designs::get).toList();
  }
}
