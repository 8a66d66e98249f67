package gargoyle.model;

import gargoyle.geometry.Vec3;
import java.util.List;

/** The control points of a patch, row by row. */
public record Net(List<List<Vec3>> rows) {

  public Net {
    rows = rows.stream().map(List::copyOf).toList();
  }
}
