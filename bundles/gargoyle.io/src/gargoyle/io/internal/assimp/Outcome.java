package gargoyle.io.internal.assimp;

import java.io.Serializable;
import java.util.List;

/** What the child process hands back. No index or number in it has been checked. */
public sealed interface Outcome extends Serializable {

  /** Assimp refused the file, crashed or took too long. */
  record Failure(String reason) implements Outcome {}

  /**
   * A file's content.
   *
   * @param nodes each after its parent, the root first
   */
  record Scene(List<Node> nodes, List<Shape> shapes, List<Material> materials) implements Outcome {}

  /**
   * A place in the hierarchy.
   *
   * @param parent -1 for the root
   * @param matrix four rows of four, which lead to the parent's space
   */
  record Node(String name, int parent, float[] matrix, int[] shapes) implements Serializable {}

  /**
   * Polygons of one material.
   *
   * @param uvs three numbers for each vertex, or none
   * @param colours four numbers for each vertex, or none
   * @param polygons for each, the number of its corners and then their vertices
   */
  record Shape(int material, float[] positions, float[] uvs, float[] colours, int[] polygons)
      implements Serializable {}

  /**
   * A base colour and its texture.
   *
   * @param texture the name that the file gives it, or empty
   * @param image its encoded bytes when the file embeds it, or none
   * @param placing the offset in u and v, and then the scale
   */
  record Material(String name, float[] colour, String texture, byte[] image, float[] placing)
      implements Serializable {}
}
