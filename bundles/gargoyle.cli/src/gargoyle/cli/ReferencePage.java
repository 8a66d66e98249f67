package gargoyle.cli;

import gargoyle.api.InputException;
import gargoyle.api.Parameter;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.render.Appearance;
import gargoyle.api.solver.Wiring;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.engine.catalogue.Kind;
import gargoyle.engine.plan.Defaults;
import gargoyle.model.Interval;
import gargoyle.model.Literals;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that some bundles declare, as Markdown. */
final class ReferencePage {

  private static final Map<Wiring.Use, String> USES =
      new EnumMap<>(
          Map.of(
              Wiring.Use.REQUIRED, "Needs",
              Wiring.Use.OPTIONAL, "Reads if present",
              Wiring.Use.PREVIOUS, "Reads a step late",
              Wiring.Use.WRITTEN, "Writes",
              Wiring.Use.SUMMED, "Adds to"));

  private final Catalogue catalogue;
  private final String prefix;
  private final StringBuilder page = new StringBuilder();
  private final SortedMap<String, LayerKey> layers = new TreeMap<>();
  private final Map<String, SortedSet<String>> writers = new HashMap<>();

  /** For the bundles whose names have a prefix. */
  ReferencePage(Catalogue catalogue, String prefix) {
    this.catalogue = catalogue;
    this.prefix = prefix;
  }

  String text() {
    if (Stream.of(Kind.values()).allMatch(kind -> chosen(kind).isEmpty())) {
      throw new InputException(
          "No bundle whose name begins \"" + prefix + "\" contributes anything.",
          "See \"gargoyle list\".");
    }
    block("# Reference");
    block(
        """
        Every parameter and layer, as its bundle declares it. `gargoyle describe ID` shows one entry, with
        a material's physical values and their sources. To rewrite this page:\
        """);
    block(
        "```\ngargoyle reference"
            + (prefix.isEmpty() ? "" : " --bundles " + prefix)
            + " > docs/reference.md\n```");
    for (Kind kind : Kind.values()) {
      if (!chosen(kind).isEmpty()) {
        section(kind);
      }
    }
    layers();
    return page.toString().strip() + "\n";
  }

  private List<Contribution> chosen(Kind kind) {
    return catalogue.all(kind).stream().filter(each -> each.bundle().startsWith(prefix)).toList();
  }

  private void section(Kind kind) {
    block("## " + capital(kind.noun()) + "s");
    block(
        chosen(kind).stream()
            .map(
                each ->
                    "[%s](#%s)"
                        .formatted(
                            each.id(),
                            title(each)
                                .toLowerCase(Locale.ROOT)
                                .replace(' ', '-')
                                .replace(".", "")))
            .collect(Collectors.joining(" ·\n")));
    chosen(kind).forEach(this::entry);
    if (kind == Kind.MATERIAL) {
      Declaration any = chosen(kind).get(0).declaration();
      block("### Every material");
      parameters(any.parameters().subList(any.own(), any.parameters().size()), "", List.of());
    }
  }

  private static String title(Contribution subject) {
    return capital(subject.kind().noun()) + " " + subject.id();
  }

  private static String capital(String word) {
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  private void entry(Contribution subject) {
    block("### " + title(subject));
    block(
        "**%s**, version %s, from `%s`. %s"
            .formatted(
                plain(subject.name()),
                subject.version(),
                subject.bundle(),
                plain(subject.description())));
    if (subject.kind() == Kind.SOLVER) {
      Defaults.wiringOnAllMaterials(subject, catalogue)
          .ifPresent(wiring -> wiring(subject, wiring));
    } else if (subject.kind() == Kind.APPEARANCE) {
      Defaults.appearance(subject.id(), catalogue)
          .map(bound -> bound.call(Appearance::layers))
          .ifPresent(keys -> block(uses("Shows", keys) + " Its order is " + subject.order() + "."));
    }
    Declaration declaration = subject.declaration();
    parameters(
        declaration.parameters().subList(0, declaration.own()), "", List.of(declaration.type()));
  }

  private void wiring(Contribution solver, Wiring wiring) {
    List<String> lines = new ArrayList<>();
    USES.forEach(
        (use, words) -> {
          List<LayerKey> keys =
              wiring.wires().stream()
                  .filter(wire -> wire.use() == use)
                  .map(Wiring.Wire::key)
                  .distinct()
                  .toList();
          if (!keys.isEmpty()) {
            lines.add("- " + uses(words, keys));
          }
          if (use == Wiring.Use.WRITTEN || use == Wiring.Use.SUMMED) {
            for (LayerKey key : keys) {
              layers.put(key.id(), key);
              writers.computeIfAbsent(key.id(), id -> new TreeSet<>()).add(solver.id());
            }
          }
        });
    if (!lines.isEmpty()) {
      block(String.join("\n", lines));
    }
  }

  private String uses(String words, List<LayerKey> keys) {
    keys.forEach(key -> layers.putIfAbsent(key.id(), key));
    return words
        + " "
        + keys.stream().map(key -> code(key.id())).collect(Collectors.joining(", "))
        + ".";
  }

  /** The enclosing records end the descent for a list that holds its own kind. */
  private void parameters(List<DeclaredParameter> all, String within, List<Class<?>> above) {
    table(
        List.of("Parameter", "Unit", "Default", "Range", "Meaning"),
        all.stream()
            .filter(each -> !each.isList())
            .map(
                each ->
                    List.of(
                        code(each.name()),
                        plain(each.annotation().unit()),
                        each.byDefault()
                            .map(text -> text.isEmpty() ? "empty" : code(text))
                            .orElse(each.isOptional() ? "unset" : "required"),
                        range(each),
                        plain(each.annotation().help())))
            .toList());
    for (DeclaredParameter list : all.stream().filter(DeclaredParameter::isList).toList()) {
      String tag = code("<" + list.name() + ">");
      block("%s elements%s: %s".formatted(tag, within, plain(list.annotation().help())));
      if (!above.contains(list.type())) {
        parameters(
            list.element().parameters(),
            " within " + tag,
            Stream.concat(above.stream(), Stream.<Class<?>>of(list.type())).toList());
      }
    }
  }

  private static String range(DeclaredParameter parameter) {
    Parameter declared = parameter.annotation();
    String bounds =
        new Interval(declared.min(), false, declared.max(), "")
            .inWords()
            .replaceFirst("^from ", "");
    String form = parameter.form().replace("|", ", ");
    return bounds.isEmpty() ? form : form.equals("number") ? bounds : form + ", " + bounds;
  }

  private void layers() {
    block("## Layers");
    block(
        """
        Those of each solver at its defaults, in a scene of every material. One with no writer here is
        written with other parameters, or is there for a lab's solver to add to.\
        """);
    table(
        List.of("Layer", "Unit", "Written by", "Reset by", "Meaning"),
        layers.values().stream()
            .map(
                key ->
                    List.of(
                        code(key.id()),
                        plain(key.unit()),
                        String.join(", ", writers.getOrDefault(key.id(), new TreeSet<>())),
                        key.upkeep().map(Literals::format).orElse(""),
                        plain(
                            key.help()
                                + (key.source().isEmpty()
                                    ? ""
                                    : " Source: " + key.source().replaceFirst("\\.?$", ".")))))
            .toList());
  }

  private void table(List<String> headings, List<List<String>> rows) {
    if (!rows.isEmpty()) {
      page.append(row(headings)).append("|---".repeat(headings.size())).append("|\n");
      rows.forEach(each -> page.append(row(each)));
      page.append('\n');
    }
  }

  private static String row(List<String> cells) {
    return cells.stream()
        .map(cell -> cell.replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private void block(String text) {
    page.append(text).append("\n\n");
  }

  private static String code(String text) {
    return "`" + text + "`";
  }

  /** A bundle's words stay words, and are never taken for markup. */
  private static String plain(String text) {
    return text.strip().replaceAll("\\s+", " ").replaceAll("[\\\\`*_<\\[]", "\\\\$0");
  }
}
