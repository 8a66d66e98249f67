package gargoyle.testkit;

import gargoyle.api.InputException;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.catalogue.DeclaredParameter;
import gargoyle.engine.catalogue.Kind;
import gargoyle.engine.catalogue.Migration;
import gargoyle.engine.plan.PropertyTable;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/** What can be told from a contribution's markup, its parameter record and its layers' keys. */
final class DeclarationRules {

  /** Beyond this a layer with no unit is unlikely to be a share, a factor or an index. */
  private static final double LARGEST_PURE_NUMBER = 100;

  private static final Path SCENE = Path.of("trial.scene");

  private DeclarationRules() {}

  static void checkMarkup(String bundle, Catalogue catalogue) {
    for (String fault : catalogue.faults()) {
      if (fault.contains("the bundle " + bundle + " ")) {
        throw new AssertionError(fault + " Correct its plugin.xml.");
      }
    }
  }

  static void check(Contribution subject, Catalogue catalogue) {
    if (subject.description().isBlank()) {
      throw Rule.DECLARED.brokenBy(subject, "Its element in plugin.xml has no description.");
    }
    check(subject, subject.declaration());
    checkLastMigration(subject);
    if (subject.kind() != Kind.PROPERTIES) {
      subject.create();
    }
    for (Contribution group : catalogue.all(Kind.PROPERTIES)) {
      for (Contribution material : catalogue.all(Kind.MATERIAL)) {
        if (subject == group || subject == material) {
          checkValues(subject, group, material.id(), catalogue);
        }
      }
    }
  }

  /** Whatever name the newest migration leaves must be one that the record has. */
  private static void checkLastMigration(Contribution subject) {
    for (Migration migration : subject.migrations()) {
      Set<String> left = new TreeSet<>();
      for (Migration.Edit edit : migration.edits()) {
        if (migration.to() == subject.version() && edit.in().isEmpty()) {
          left.remove(edit.name());
          if (edit.verb() != Migration.Verb.REMOVE) {
            left.add(edit.verb() == Migration.Verb.RENAME ? edit.arguments().get(0) : edit.name());
          }
        }
      }
      left.removeIf(name -> subject.declaration().find(name).isPresent());
      if (!left.isEmpty()) {
        throw Rule.DECLARED.brokenBy(
            subject,
            "Its <migration> leaves %s, which it does not take. Names are as scenes write them."
                .formatted(left));
      }
    }
  }

  private static void checkValues(
      Contribution subject, Contribution group, String material, Catalogue catalogue) {
    for (PropertyTable.Figure figure : PropertyTable.stock(catalogue, group, material)) {
      String name =
          "The value \"%s\" of %s for %s"
              .formatted(figure.parameter().name(), group.id(), material);
      read(subject, figure.parameter(), figure.text(), name);
      if (figure.source().isBlank()) {
        throw Rule.DECLARED.brokenBy(
            subject, name + " has no source. Cite one, or write \"Estimated\".");
      }
    }
  }

  private static void check(Contribution subject, Declaration declaration) {
    for (DeclaredParameter parameter : declaration.parameters()) {
      String name = "The parameter \"" + parameter.name() + "\"";
      Parameter declared = parameter.annotation();
      if (declared.help().isBlank()) {
        throw Rule.DECLARED.brokenBy(
            subject, name + " has no help. Say what it means, and where its default comes from.");
      }
      if (parameter.isList()) {
        check(subject, parameter.element());
        continue;
      }
      if (parameter.byDefault().isEmpty() && !parameter.isOptional()) {
        throw Rule.DECLARED.brokenBy(
            subject, name + " has no default. Give it byDefault, or make it Optional.");
      }
      parameter.byDefault().ifPresent(text -> read(subject, parameter, text, name + "'s default"));
      boolean number = parameter.type() == double.class || parameter.type() == Double.class;
      if (number
          && declared.unit().isBlank()
          && !Double.isFinite(declared.max() - declared.min())) {
        throw Rule.DECLARED.brokenBy(
            subject,
            name + " has no unit. Give it one or, if it is a pure number, both min and max.");
      }
    }
  }

  private static void read(
      Contribution subject, DeclaredParameter parameter, String text, String name) {
    try {
      parameter.read(text, SCENE);
    } catch (InputException wrong) {
      throw Rule.DECLARED.brokenBy(subject, name + " would be refused: " + wrong.problem());
    }
  }

  /** A layer that a solver has written, under the key that it declared. */
  static void check(Contribution writer, LayerKey key, Layer layer) {
    String name = "The layer \"" + key + "\"";
    if (key.help().isBlank()) {
      throw Rule.DECLARED.brokenBy(
          writer, name + " has no help. Say in LayerKey.of what its values mean.");
    }
    for (int texel = 0; key.unit().isBlank() && texel < layer.texels(); texel++) {
      if (Math.abs(layer.get(texel)) > LARGEST_PURE_NUMBER) {
        throw Rule.DECLARED.brokenBy(
            writer,
            name
                + " has no unit, yet it reaches "
                + layer.get(texel)
                + ". Give one in LayerKey.of.");
      }
    }
  }
}
