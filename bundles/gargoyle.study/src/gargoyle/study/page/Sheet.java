package gargoyle.study.page;

import gargoyle.report.Cover;
import gargoyle.report.Topic;
import gargoyle.report.page.Page;
import java.util.List;

/**
 * All that the template shows. A list of none or one stands for what may be absent.
 *
 * @param cautions what a reader must know before any finding
 * @param omitted says which designs are only in the CSV, or is empty
 */
public record Sheet(
    Cover cover,
    String scope,
    List<String> climates,
    List<String> cautions,
    String headline,
    String omitted,
    String method,
    List<Grid> matrix,
    List<Grid> measures,
    List<Chart> curves,
    List<Strip> strips,
    List<Section> sections,
    List<String> unassessed,
    List<Entry> changes,
    List<Entry> failures,
    List<String> warnings,
    List<String> assumptions) {

  /** Each design against some columns. */
  public record Grid(List<Heading> columns, List<Line> lines) {}

  /** A column's name, above its kind or its unit. */
  public record Heading(String name, String detail) {}

  /** One design. */
  public record Line(String design, boolean base, List<Cell> cells) {}

  /** Its tone is the name of a style. */
  public record Cell(String text, String detail, String tone) {}

  /** A figure over the values of a sweep. */
  public record Chart(
      String title,
      String bottom,
      List<Page.Tick> across,
      List<Page.Tick> up,
      List<Page.Tick> rules,
      List<Curve> curves,
      String remark) {}

  /** The designs that differ in that sweep alone. */
  public record Curve(String name, String colour, String dashes, String points, List<Dot> dots) {}

  /** One design, with the span of its seeds. */
  public record Dot(int x, int y, int least, int greatest, boolean base) {}

  /** One view of each design. */
  public record Strip(
      String title, int columns, List<Page.Figure> figures, List<Page.Legend> legend) {}

  /** One kind of failure. */
  public record Section(
      Topic topic,
      String concern,
      String limit,
      Grid table,
      List<String> flags,
      List<Strip> strips,
      List<Chart> curves) {}

  /** Words about one design or case. */
  public record Entry(String name, String text) {}
}
