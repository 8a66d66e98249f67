package gargoyle.model;

import gargoyle.api.InputException;
import gargoyle.geometry.Vec3;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.RendererNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import gargoyle.model.scene.ScenePackage;
import gargoyle.model.scene.ValueNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Gets and sets an element's values by their written names, as files and options give them. */
public final class Values {

  private static final List<EStructuralFeature> STRUCTURAL =
      List.of(ScenePackage.Literals.NODE__COMMENTS, ScenePackage.Literals.CHILD_NODE__ROLE);

  private Values() {}

  /** The names of the values that the model itself gives an element. */
  public static List<String> names(Node node) {
    return List.copyOf(features(node).keySet());
  }

  /** The attribute or reference of a name. Empty for a contribution's parameter. */
  public static Optional<EStructuralFeature> feature(Node node, String name) {
    return Optional.ofNullable(features(node).get(name));
  }

  /** Every value that an element has, defaults included, in the order of a saved file. */
  public static Map<String, String> written(Node node) {
    Map<String, String> texts = new LinkedHashMap<>();
    features(node)
        .forEach(
            (name, feature) -> {
              Object value = node.eGet(feature);
              if (value != null) {
                texts.put(name, value instanceof Node to ? Nodes.name(to) : Literals.format(value));
              }
            });
    if (node instanceof GenericNode generic) {
      generic.getValues().forEach(value -> texts.putIfAbsent(value.getName(), value.getText()));
    }
    return texts;
  }

  /** The text of a contribution's parameter, if the element gives it. */
  public static Optional<String> parameter(GenericNode node, String name) {
    return find(node, name).map(ValueNode::getText);
  }

  /**
   * Sets a value of an element that is in a scene. A contributed element takes any name, since its
   * bundle may be missing.
   *
   * @param place where the value came from, for later messages
   * @throws InputException if the element has no such value, or the text is of the wrong form
   */
  public static void set(Node node, String name, String text, String place) {
    EStructuralFeature feature = features(node).get(name);
    if (feature instanceof EAttribute attribute) {
      try {
        node.eSet(attribute, read(attribute, text));
      } catch (InputException wrong) {
        throw new InputException(Problems.about(node, name, wrong), wrong.remedy());
      }
    } else if (feature != null) {
      Scene scene = (Scene) EcoreUtil.getRootContainer(node);
      node.eSet(feature, Nodes.material(scene, text.strip(), place));
    } else if (node instanceof GenericNode generic) {
      setParameter(generic, name, text);
    } else {
      throw new InputException(
          "The " + Nodes.label(node) + " has no attribute \"" + name + "\".",
          Spelling.advice(name, names(node)));
    }
    Places.mark(node, name, place);
  }

  /**
   * Gives an element another type. What was written for one contribution means nothing to another,
   * so it goes. The name stays.
   */
  public static void retype(ContributedNode node, String type) {
    if (!type.equals(node.getType())) {
      if (!(node instanceof RendererNode)) {
        node.setName(Nodes.name(node));
      }
      node.setType(type);
      node.setVersion(null);
      node.setBundle(null);
      node.getValues().clear();
      node.getChildren().clear();
      if (node instanceof MaterialNode material) {
        material.getProperties().clear();
      }
    }
  }

  /** Sets a contribution's parameter, unchecked. */
  public static void setParameter(GenericNode node, String name, String text) {
    ValueNode value = find(node, name).orElseGet(SceneFactory.eINSTANCE::createValueNode);
    value.setName(name);
    value.setText(text);
    node.getValues().add(value);
  }

  private static Optional<ValueNode> find(GenericNode node, String name) {
    return node.getValues().stream().filter(value -> value.getName().equals(name)).findFirst();
  }

  private static Object read(EAttribute attribute, String text) {
    String plain = text.strip();
    if (attribute == ScenePackage.Literals.OBJECT_NODE__SCALE && plain.matches("[^\\s,;]+")) {
      double factor = Literals.parse(Double.class, plain);
      return new Vec3(factor, factor, factor);
    }
    return Literals.read(attribute.getEAttributeType().getInstanceClass(), plain);
  }

  private static Map<String, EStructuralFeature> features(Node node) {
    Map<String, EStructuralFeature> features = new LinkedHashMap<>();
    for (EStructuralFeature feature : node.eClass().getEAllStructuralFeatures()) {
      boolean contains = feature instanceof EReference reference && reference.isContainment();
      if (!contains && !STRUCTURAL.contains(feature)) {
        features.put(Spelling.kebab(feature.getName()), feature);
      }
    }
    return features;
  }
}
