package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.api.material.Coating;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.catalogue.DeclaredParameter;
import java.nio.file.Path;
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
  public record Figure(DeclaredParameter parameter, String text, String source) {

    boolean isDefault() {
      return source.equals(FROM_DEFAULT);
    }
  }

  /**
   * The values of one material.
   *
   * @param assumed whether defaults stand in because no bundle has values for the material
   */
  public record Row(Record values, List<Figure> figures, boolean assumed) {

    private Optional<Figure> figure(DeclaredParameter parameter) {
      return figures.stream()
          .filter(each -> each.parameter().name().equals(parameter.name()))
          .findAny();
    }
  }

  /** What a run and the editor both say of a row that is {@link Row#assumed}. */
  public static String assumption(String material, String group) {
    return "The material \"%s\" has no values for \"%s\", so that group's defaults are used."
        .formatted(material, group);
  }

  /** The same with a row for each variant, in which what a coating states overrides its base. */
  PropertyTable with(List<Variant> variants, Presentation plain) {
    List<Row> all = new ArrayList<>(rows);
    for (Variant variant : variants) {
      Row base = rows.get(variant.base());
      if (variant.coating().isEmpty()) {
        all.add(base);
        continue;
      }
      int index = variant.coating().getAsInt();
      Bound<?> coating = plain.materials().get(index);
      try {
        all.add(
            group.guard(
                () -> coated(base, rows.get(index), coating.name(), coating.origin().file())));
      } catch (InputException refused) {
        throw coating
            .origin()
            .error(
                "For \"" + variant.name(plain.materialNames()) + "\": " + refused.problem(),
                refused.remedy());
      }
    }
    return new PropertyTable(group, type, List.copyOf(all));
  }

  private Row coated(Row base, Row coating, String name, Path scene) {
    Declaration declaration = group.declaration();
    List<Object> components = new ArrayList<>(declaration.components(base.values()));
    List<Figure> figures = new ArrayList<>();
    for (int at = 0; at < components.size(); at++) {
      DeclaredParameter parameter = declaration.parameters().get(at);
      Optional<Figure> stated = coating.figure(parameter);
      if (stated.isPresent()) {
        Object value = parameter.read(stated.get().text(), scene);
        components.set(at, parameter.isOptional() ? Optional.of(value) : value);
        figures.add(
            new Figure(parameter, stated.get().text(), name + ": " + stated.get().source()));
      } else {
        base.figure(parameter).ifPresent(figures::add);
      }
    }
    boolean assumed = base.assumed() && figures.stream().anyMatch(Figure::isDefault);
    return new Row(declaration.construct(components), List.copyOf(figures), assumed);
  }

  /** The life that a coating states, in years, or else 0. */
  public static double life(List<PropertyTable> tables, int material) {
    return tables.stream()
        .filter(table -> table.type() == Coating.class && material < table.rows().size())
        .mapToDouble(table -> ((Coating) table.rows().get(material).values()).life())
        .findAny()
        .orElse(0);
  }

  /** The values that a stock material has when a scene sets none. A coating has no defaults. */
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
    if (catalogue.isCoating(material) || !catalogue.applies(group.id(), material)) {
      figures.removeIf(Figure::isDefault);
    }
    return List.copyOf(figures);
  }
}
