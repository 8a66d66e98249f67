package gargoyle.io.mesh;

import gargoyle.geometry.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A node of a file's hierarchy. Several others may hold it, and so in a damaged file may it itself,
 * which is why it is not a record.
 */
final class Branch {
  private final String name;
  private final Transform transform;
  private final List<Branch> children = new ArrayList<>();
  private Optional<Polymesh> shape = Optional.empty();
  private List<Finish> finishes = List.of();

  /**
   * Makes an empty node.
   *
   * @param name of its part; if it is empty, that of the node above serves
   * @param transform leads to the frame of the node above
   */
  Branch(String name, Transform transform) {
    this.name = name;
    this.transform = transform;
  }

  /** A node that neither names nor moves anything. */
  static Branch plain() {
    return new Branch("", Transform.IDENTITY);
  }

  Branch add(Branch child) {
    children.add(child);
    return this;
  }

  Branch holding(Polymesh polygons) {
    shape = Optional.of(polygons);
    return this;
  }

  /** Gives the materials, by slot, here and wherever a node below has none. */
  Branch finished(List<Finish> slots) {
    finishes = slots;
    return this;
  }

  String name() {
    return name;
  }

  Transform transform() {
    return transform;
  }

  List<Branch> children() {
    return children;
  }

  Optional<Polymesh> shape() {
    return shape;
  }

  List<Finish> finishes() {
    return finishes;
  }
}
