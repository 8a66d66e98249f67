package gargoyle.engine.plan;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.catalogue.DeclaredParameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One property group's values, with a row for each material of a scene. */
public record PropertyTable(Contribution group, Class<? extends Record> type, List<Row> rows) {

  /** The source of a value that the scene sets. */
  public static final String FROM_SCENE = "the scene";

  /** The source of a value that nothing sets. */
  public static final String FROM_DEFAULT = "the group's default";

  /** A value in force, and a citation or one of the two sources above. */
  public record Figure(DeclaredParameter parameter, String text, String source) {}

  /**
   * The values of one material.
   *
   * @param assumed whether defaults stand in because no bundle has values for the material
   */
  public record Row(Record values, List<Figure> figures, boolean assumed) {}

  /** The values that a stock material has when a scene sets none. */
  public static List<Figure> stock(Catalogue catalogue, Contribution group, String material) {
    Map<String, Catalogue.StockValue> given = catalogue.stockValues(group.id(), material);
    Declaration declaration = group.declaration();
    for (String name : given.keySet()) {
      if (declaration.find(name).isEmpty()) {
        throw group.failure("is given \"%s\" for %s, which it lacks".formatted(name, material));
      }
    }
    List<Figure> figures = new ArrayList<>();
    for (DeclaredParameter parameter : declaration.values()) {
      Optional.ofNullable(given.get(parameter.name()))
          .map(value -> new Figure(parameter, value.text(), value.source()))
          .or(() -> parameter.byDefault().map(text -> new Figure(parameter, text, FROM_DEFAULT)))
          .ifPresent(figures::add);
    }
    return List.copyOf(figures);
  }
}
