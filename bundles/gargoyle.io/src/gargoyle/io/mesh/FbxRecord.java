package gargoyle.io.mesh;

import gargoyle.geometry.Vec3;
import java.util.List;
import java.util.function.Supplier;

/**
 * A record of an FBX file, in text or binary.
 *
 * @param values each a {@link Number}, a {@link String}, a {@code byte[]}, or an array of numbers
 *     that a {@link Supplier} gives as a {@code double[]} when it is needed
 */
record FbxRecord(String name, String place, List<Object> values, List<FbxRecord> children) {
  /** Stands for a record that is not there. */
  static final FbxRecord NONE = new FbxRecord("", "", List.of(), List.of());

  /** The root of the model's file. */
  static FbxRecord read(Sources sources) {
    byte[] bytes = sources.read(sources.model());
    return new FbxRecord(
        "",
        "",
        List.of(),
        FbxBinary.recognises(bytes)
            ? new FbxBinary(sources, bytes).read()
            : new FbxText(sources, Encodings.narrow(bytes)).read());
  }

  FbxRecord child(String wanted) {
    return children.stream().filter(child -> child.name.equals(wanted)).findFirst().orElse(NONE);
  }

  String text(int at) {
    return at < values.size() && values.get(at) instanceof String text ? text : "";
  }

  double number(int at, double byDefault) {
    return at < values.size() && values.get(at) instanceof Number number
        ? number.doubleValue()
        : byDefault;
  }

  /** Ids have more digits than a double holds. */
  long id(int at) {
    return at < values.size() && values.get(at) instanceof Number number ? number.longValue() : -1;
  }

  /** Its array. As text, that is in a record below. */
  double[] numbers() {
    List<Object> held = children.isEmpty() ? values : children.get(0).values;
    return !held.isEmpty() && held.get(0) instanceof Supplier<?> array
        ? (double[]) array.get()
        : new double[0];
  }

  /** An object's name, which binary files put before its class, and text files after it. */
  String label() {
    String both = text(1);
    return both.indexOf(0) >= 0
        ? both.substring(0, both.indexOf(0))
        : both.replaceFirst("^\\w*::", "");
  }

  /** One of an object's properties, whose values start at index 4. */
  FbxRecord property(String wanted) {
    return child("Properties70").children.stream()
        .filter(each -> each.text(0).equals(wanted))
        .findFirst()
        .orElse(NONE);
  }

  double setting(String property, double byDefault) {
    return property(property).number(4, byDefault);
  }

  Vec3 vector(String property, double byDefault) {
    FbxRecord found = property(property);
    return new Vec3(
        found.number(4, byDefault), found.number(5, byDefault), found.number(6, byDefault));
  }
}
