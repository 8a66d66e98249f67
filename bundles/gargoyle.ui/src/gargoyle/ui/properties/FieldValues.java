package gargoyle.ui.properties;

import gargoyle.api.InputException;
import gargoyle.engine.plan.References;
import gargoyle.engine.plan.SiteChanges;
import gargoyle.geometry.Vec3;
import gargoyle.model.Interval;
import gargoyle.model.Literals;
import gargoyle.model.Nodes;
import gargoyle.model.Values;
import gargoyle.model.edit.Names;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.NamedNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ScenePackage;
import gargoyle.model.scene.SiteNode;
import gargoyle.ui.document.Parts;
import gargoyle.ui.document.SceneDocument;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Reads and changes the values of fields. Changes belong inside an edit. */
public final class FieldValues {
  private final SceneDocument document;

  public FieldValues(SceneDocument document) {
    this.document = document;
  }

  /** The value that holds: the element's own, or else the default, or else the empty text. */
  public static String read(Node node, Field field) {
    return Optional.ofNullable(Values.written(node).get(field.name()))
        .or(field::byDefault)
        .orElse("");
  }

  /** Whether a reset would change nothing. "0.50" is the same as "0.5". */
  static boolean isDefault(String text, Field field) {
    String usual = field.byDefault().orElse("");
    if (text.equals(usual)) {
      return true;
    }
    try {
      return switch (field.form()) {
        case NUMBER, WHOLE ->
            Literals.parse(Double.class, text).equals(Literals.parse(Double.class, usual));
        case VECTOR, POINT ->
            Literals.parse(Vec3.class, text).equals(Literals.parse(Vec3.class, usual));
        case COLOUR, FLAG -> text.equalsIgnoreCase(usual);
        default -> false;
      };
    } catch (InputException notBothValues) {
      return false;
    }
  }

  /** Whether there is anything to go back to. What an element is made of has no default. */
  static boolean hasDefault(Node node, Field field) {
    boolean essential =
        field.name().equals("name")
            || Values.feature(node, field.name())
                .filter(EStructuralFeature::isRequired)
                .isPresent();
    return !field.readOnly() && !essential;
  }

  /**
   * Sets a value, or with a blank text returns it to its default.
   *
   * @param text as a scene file writes it
   * @throws InputException if it is of the wrong form or out of range
   */
  public void write(Node node, String name, String text) {
    Optional<EStructuralFeature> feature = Values.feature(node, name);
    if (feature.isEmpty()) {
      writeParameter((GenericNode) node, name, text.strip());
    } else if (feature.get() == ScenePackage.Literals.NAMED_NODE__NAME) {
      String former = Nodes.name(node);
      Names.rename((NamedNode) node, text);
      References.follow((NamedNode) node, former, document.catalogue());
    } else if (text.isBlank() && feature.get().isRequired()) {
      throw new InputException("This cannot be empty.", "Enter a value, or press Esc.");
    } else if (feature.get() == ScenePackage.Literals.CONTRIBUTED_NODE__TYPE) {
      Values.retype((ContributedNode) node, text);
      Parts.complete(node, document.catalogue());
    } else {
      if (node instanceof SiteNode site) {
        SiteChanges.before(site, name, text, document.file());
      }
      writeFeature(node, feature.get(), text);
    }
  }

  private void writeFeature(Node node, EStructuralFeature feature, String text) {
    if (text.isBlank()) {
      node.eUnset(feature);
    } else if (feature instanceof EAttribute attribute) {
      Object value = Literals.read(attribute.getEAttributeType().getInstanceClass(), text.strip());
      if (value instanceof Number number) {
        Interval.of(attribute).ifPresent(interval -> interval.check(number.doubleValue()));
      }
      node.eSet(attribute, value);
    } else {
      node.eSet(feature, material(text));
    }
  }

  /**
   * The scene's material of a name, or of {@link Fields#STOCK} and an id. It is added if need be.
   */
  public MaterialNode material(String choice) {
    String name =
        choice.startsWith(Fields.STOCK) ? choice.substring(Fields.STOCK.length()) : choice;
    MaterialNode material = Nodes.material(document.scene(), name, "");
    Parts.complete(material, document.catalogue());
    return material;
  }

  private void writeParameter(GenericNode node, String name, String text) {
    if (text.isEmpty()) {
      node.getValues().removeIf(value -> value.getName().equals(name));
      return;
    }
    Parts.declaration(node, document.catalogue())
        .flatMap(declaration -> declaration.find(name))
        .ifPresent(parameter -> parameter.read(text, document.file()));
    Values.setParameter(node, name, text);
  }
}
