package gargoyle.io.mesh;

import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Polygons in a frame of their own, which a file may place many times. */
final class Polymesh {
  private double[] positions = new double[12];
  private int[] corners = new int[4];
  private float[] uvs = new float[0];
  private float[] colours = new float[0];

  /** For each polygon, the corner after its last, and then the slot of its material. */
  private int[] polygons = new int[2];

  private int vertexCount;
  private int cornerCount;
  private int polygonCount;

  int vertices() {
    return vertexCount;
  }

  long triangles() {
    return closedCorners() - 2L * polygonCount;
  }

  int vertex(double x, double y, double z) {
    if (3 * vertexCount == positions.length) {
      positions = Arrays.copyOf(positions, 6 * vertexCount);
    }
    positions[3 * vertexCount] = x;
    positions[3 * vertexCount + 1] = y;
    positions[3 * vertexCount + 2] = z;
    return vertexCount++;
  }

  Vec3 position(int vertex) {
    return new Vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  /** Adds a corner to the polygon in hand. The reader has checked that the vertex exists. */
  void corner(int vertex) {
    if (cornerCount == corners.length) {
      corners = Arrays.copyOf(corners, 2 * cornerCount);
    }
    corners[cornerCount++] = vertex;
  }

  /** Gives the last corner texture coordinates. */
  void uv(double u, double v) {
    uvs = withRoom(uvs, 2);
    uvs[2 * cornerCount - 2] = (float) u;
    uvs[2 * cornerCount - 1] = (float) v;
  }

  /** Gives the last corner a linear colour. */
  void colour(Vec3 colour) {
    colours = withRoom(colours, 3);
    colours[3 * cornerCount - 3] = (float) colour.x();
    colours[3 * cornerCount - 2] = (float) colour.y();
    colours[3 * cornerCount - 1] = (float) colour.z();
  }

  /** NaN marks a corner that has no value. */
  private float[] withRoom(float[] values, int width) {
    if (values.length >= width * cornerCount) {
      return values;
    }
    float[] longer = Arrays.copyOf(values, width * corners.length);
    Arrays.fill(longer, values.length, longer.length, Float.NaN);
    return longer;
  }

  /** Ends the polygon in hand. One with under three corners is dropped. */
  void close(int slot) {
    if (cornerCount - closedCorners() < 3) {
      cornerCount = closedCorners();
      return;
    }
    if (2 * polygonCount == polygons.length) {
      polygons = Arrays.copyOf(polygons, 4 * polygonCount);
    }
    polygons[2 * polygonCount] = cornerCount;
    polygons[2 * polygonCount++ + 1] = slot;
  }

  private int closedCorners() {
    return polygonCount == 0 ? 0 : polygons[2 * polygonCount - 2];
  }

  /** Adds a moved copy, with a material for each slot. A mirrored one keeps its fronts outside. */
  void addTo(Faces faces, Transform transform, List<Finish> finishes) {
    int[] placed = new int[vertexCount];
    int[] placedFor = new int[vertexCount];
    Arrays.fill(placed, -1);
    boolean mirrored = transform.mirrors();
    int start = 0;
    for (int polygon = 0; polygon < polygonCount; polygon++) {
      int size = polygons[2 * polygon] - start;
      int slot = polygons[2 * polygon + 1];
      Finish finish = slot >= 0 && slot < finishes.size() ? finishes.get(slot) : Finish.NONE;
      faces.mesh().material(finish.material());
      for (int step = 0; step < size; step++) {
        int corner = start + (mirrored ? (size - step) % size : step);
        int vertex = corners[corner];
        if (placed[vertex] < 0 || !colourAt(corner).equals(colourAt(placedFor[vertex]))) {
          placed[vertex] = faces.vertex(transform.point(position(vertex)));
          placedFor[vertex] = corner;
          colourAt(corner).ifPresent(colour -> faces.mesh().colour(placed[vertex], colour));
        }
        faces.corner(placed[vertex]);
        if (2 * corner < uvs.length) {
          faces.uv(finish.u(uvs[2 * corner]), finish.v(uvs[2 * corner + 1]));
        }
      }
      faces.close();
      start += size;
    }
  }

  private Optional<Vec3> colourAt(int corner) {
    return 3 * corner >= colours.length || Float.isNaN(colours[3 * corner])
        ? Optional.empty()
        : Optional.of(
            new Vec3(colours[3 * corner], colours[3 * corner + 1], colours[3 * corner + 2]));
  }
}
