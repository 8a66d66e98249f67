package gargoyle.report.page;

import gargoyle.report.Background;
import gargoyle.report.Cover;
import gargoyle.report.Topic;
import java.util.List;

/**
 * All that the template shows. A list of none or one stands for what may be absent.
 *
 * @param cautions what a reader must know before any finding
 */
public record Page(
    Cover cover,
    String scope,
    List<String> cautions,
    List<Figure> hero,
    Summary summary,
    List<Overview> overview,
    List<Section> sections,
    List<Figure> years,
    List<Sheet> exposure,
    String lacksPictures,
    Site site,
    Basis basis) {

  /** A picture, as a data address. */
  public record Figure(String address, String caption) {}

  /**
   * The findings in plain words.
   *
   * @param failures a limit that is reached, for each topic with one
   * @param others the rest, a sentence each
   */
  public record Summary(String headline, List<Failure> failures, List<String> others) {}

  /** The first place to reach a limit, and a line for the zones that follow. */
  public record Failure(
      String title,
      String concern,
      String where,
      String limit,
      String remedy,
      List<String> later,
      String caveat) {}

  /** Each zone against each topic. */
  public record Overview(List<String> topics, List<Line> lines) {}

  /** A zone's worst verdict of each topic. */
  public record Line(String place, String area, List<Cell> cells) {}

  /** A verdict in brief. Its tone is the name of a style. */
  public record Cell(String text, String tone) {}

  /** One topic. */
  public record Section(
      int number,
      Topic topic,
      String concern,
      String limit,
      boolean timed,
      String affectedTitle,
      List<Row> rows,
      List<String> notes,
      String unassessed,
      List<Sheet> sheet,
      List<Chart> chart) {}

  /** One verdict, or with no number several lesser ones. */
  public record Row(
      String number,
      String tone,
      String place,
      String marks,
      String orientation,
      String area,
      String outcome,
      String worst,
      String affected,
      String years,
      String estimate,
      String cause,
      String part) {}

  /** A layer on the four elevations and the plan. Its size is the name of a style. */
  public record Sheet(String title, String size, List<View> views, Legend legend) {}

  /** One of those, with its hot spots. */
  public record View(String address, String caption, int width, int height, List<Mark> marks) {}

  /** A hot spot at x and y, and the number of its row nearby. It may be out of sight. */
  public record Mark(int number, int x, int y, int labelX, int labelY, boolean hidden) {}

  /** A colour scale. */
  public record Legend(String title, List<Stop> stops, List<Tick> ticks, String remark) {}

  /** A colour at a percentage of a scale. */
  public record Stop(int at, String colour) {}

  /** A label at a place along an axis. */
  public record Tick(int at, String label) {}

  /** Lines and bars on axes. Points are pairs of coordinates. */
  public record Chart(
      String title,
      String bottom,
      List<Tick> across,
      List<Tick> up,
      List<Curve> curves,
      List<Bar> bars,
      List<Tick> rules) {}

  /** A line, and how far down its name stands in the key. */
  public record Curve(String points, String colour, String dashes, String name, int key) {}

  /** A rectangle. */
  public record Bar(int x, int y, int width, int height) {}

  /** The climate. */
  public record Site(String description, List<String> warnings, List<Chart> charts, Rose rose) {}

  /** Driving rain by bearing. The rings' ticks are their radii. */
  public record Rose(String points, List<Tick> rings) {}

  /** What the findings rest on. */
  public record Basis(
      List<String> warnings,
      List<String> assumptions,
      List<Topic> models,
      List<Material> materials,
      List<Layer> layers,
      List<String> method) {}

  /** A material's values. */
  public record Material(String name, String area, List<Background.Values> values) {}

  /** A layer's figures. */
  public record Layer(
      String id, String unit, String help, String least, String mean, String greatest) {}
}
