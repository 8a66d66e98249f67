package gargoyle.ui.materials;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Rectangle;

/** Where headings and swatches lie: two groups that flow in rows, side by side if they fit. */
record Gallery(List<Heading> headings, List<Rectangle> cells, int height) {
  static final int MARGIN = 8;
  static final int CELL_WIDTH = Swatches.SIZE + 20;

  /** A group's title, at its top left. */
  record Heading(String text, int x, int y) {}

  /**
   * Lays samples out.
   *
   * @param line the height of a line of text
   */
  static Gallery of(List<Sample> samples, int width, int line) {
    int own = (int) samples.stream().filter(sample -> sample.node().isPresent()).count();
    int columns = Math.max(1, (width - 3 * MARGIN) / CELL_WIDTH);
    int cellHeight = Swatches.SIZE + line + MARGIN;
    int stock = samples.size() - own;
    // Each group gets columns of its own, so that both show in a view that is one row high.
    int ownColumns = Math.min(own, Math.max(Math.max(1, columns / 2), columns - stock));
    int stockColumns = Math.max(1, columns - ownColumns);
    int stockLeft = own == 0 ? MARGIN : 2 * MARGIN + Math.max(2, ownColumns) * CELL_WIDTH;
    if (own > 0 && ownColumns < 2) {
      stockColumns = Math.max(1, columns - 2);
    }
    List<Heading> headings = new ArrayList<>();
    if (own > 0) {
      headings.add(new Heading("In this scene", MARGIN, MARGIN / 2));
    }
    if (stock > 0) {
      headings.add(new Heading("Stock: drag one onto a part or a zone", stockLeft, MARGIN / 2));
    }
    List<Rectangle> cells = new ArrayList<>();
    for (int i = 0; i < samples.size(); i++) {
      int index = i < own ? i : i - own;
      int across = i < own ? ownColumns : stockColumns;
      int x = (i < own ? MARGIN : stockLeft) + index % across * CELL_WIDTH;
      cells.add(
          new Rectangle(x, MARGIN + line + index / across * cellHeight, CELL_WIDTH, cellHeight));
    }
    int height = cells.stream().mapToInt(cell -> cell.y + cell.height).max().orElse(0);
    return new Gallery(headings, cells, height + MARGIN / 2);
  }

  /** The index of the cell at a point, or -1. */
  int at(int x, int y) {
    return IntStream.range(0, cells.size())
        .filter(i -> cells.get(i).contains(x, y))
        .findFirst()
        .orElse(-1);
  }
}
