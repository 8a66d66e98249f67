package gargoyle.io.mesh;

import gargoyle.api.InputException;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Srgb;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.shape.Polygons;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Builds a mesh from a file's vertices and polygons, with the checks that every format needs. */
final class Faces {

  static final int MAX_TRIANGLES = 50_000_000;
  static final int MAX_VERTICES = 3 * MAX_TRIANGLES;

  /** Clipping the ears of a polygon can take time as the square of its corners. */
  static final int MAX_CORNERS = 20_000;

  /** Rounding to more than this share of the model's size is worth a warning. */
  private static final double COARSE = 2e-5;

  /** The least that a triangle or a vertex takes, in the builder and in its mesh together. */
  private static final int LEAST_BYTES = 40;

  /** Areas and volumes of anything smaller stay finite, even in single precision. */
  private static final double MAX_COORDINATE = 1e12;

  private final Sources sources;
  private final Supplier<String> place;
  private final MeshBuilder mesh = new MeshBuilder();
  private int[] vertices = new int[4];
  private float[] uvs = new float[8];
  private int corners;
  private boolean textured;

  /** Errors name the {@code place} that the reader has reached. */
  Faces(Sources sources, Supplier<String> place) {
    this.sources = sources;
    this.place = place;
  }

  /** For parts, materials and colours. */
  MeshBuilder mesh() {
    return mesh;
  }

  int vertex(Vec3 position) {
    sources.checkCancelled();
    if (!(position.dot(position) < MAX_COORDINATE * MAX_COORDINATE)) {
      throw error(
          "A coordinate is not a number, or is beyond 10^12.",
          "Delete that vertex in a modelling program, and export the model again.");
    }
    if (mesh.vertices() == MAX_VERTICES) {
      throw tooLarge();
    }
    return mesh.vertex(position);
  }

  /** Adds a corner to the polygon in hand. The reader has checked that the vertex exists. */
  void corner(int vertex) {
    sources.checkCancelled();
    if (corners == MAX_CORNERS) {
      throw tooManyCorners(sources, place.get());
    }
    if (corners == vertices.length) {
      vertices = Arrays.copyOf(vertices, 2 * corners);
      uvs = Arrays.copyOf(uvs, 4 * corners);
    }
    uvs[2 * corners] = 0;
    uvs[2 * corners + 1] = 0;
    vertices[corners++] = vertex;
  }

  /** Gives the last corner texture coordinates. Exporters write NaN for a corner without any. */
  void uv(double u, double v) {
    if (Float.isFinite((float) u) && Float.isFinite((float) v)) {
      uvs[2 * corners - 2] = (float) u;
      uvs[2 * corners - 1] = (float) v;
      textured = true;
    }
  }

  /** Ends the polygon in hand. One with under three corners is dropped. */
  void close() {
    if (corners == 3) {
      triangle(0, 1, 2);
    } else {
      List<Vec3> polygon = new ArrayList<>(corners);
      for (int corner = 0; corner < corners; corner++) {
        polygon.add(mesh.position(vertices[corner]));
      }
      int[] triangles = Polygons.triangulate(polygon);
      for (int first = 0; first < triangles.length; first += 3) {
        triangle(triangles[first], triangles[first + 1], triangles[first + 2]);
      }
    }
    corners = 0;
    textured = false;
  }

  private void triangle(int a, int b, int c) {
    if (mesh.triangles() == MAX_TRIANGLES) {
      throw tooLarge();
    }
    int triangle = mesh.triangle(vertices[a], vertices[b], vertices[c]);
    if (textured) {
      mesh.uv(triangle, 0, uvs[2 * a], uvs[2 * a + 1]);
      mesh.uv(triangle, 1, uvs[2 * b], uvs[2 * b + 1]);
      mesh.uv(triangle, 2, uvs[2 * c], uvs[2 * c + 1]);
    }
  }

  Mesh build() {
    if (mesh.triangles() == 0) {
      throw noFaces(mesh.vertices());
    }
    Mesh built = mesh.build();
    if (IntStream.range(0, built.triangles()).noneMatch(at -> built.areaVector(at).length() > 0)) {
      throw sources.error(
          "", "None of its faces has an area.", "Check its scale, and export it with more digits.");
    }
    return built;
  }

  InputException noFaces(long points) {
    if (points == 0) {
      return sources.error("", "The file is empty: it holds no geometry.", Sources.EXPORT_AGAIN);
    }
    return sources.error(
        "",
        "The file has "
            + points
            + " points and no faces: it is a point cloud or a line drawing, or it is cut off.",
        Format.MESH_THE_POINTS);
  }

  /** Refuses at once what could only fill the heap. */
  void requireMemory(double triangles, double vertices) {
    if (LEAST_BYTES * (triangles + Math.min(vertices, triangles / 2))
        > Runtime.getRuntime().maxMemory()) {
      throw sources.outOfMemory();
    }
  }

  /** For a file that holds numbers up to {@code reach} in single precision. */
  static void warnOfRounding(Sources sources, Mesh mesh, double reach) {
    double step = Math.ulp((float) reach);
    if (step > COARSE * mesh.bounds().size().length()) {
      sources.warn(
          String.format(
              Locale.ROOT,
              "The model is so far from the origin that this file may have rounded its positions to"
                  + " %.2g of a unit. Move it to the origin, or export OBJ, which keeps every"
                  + " digit.",
              step));
    }
  }

  static InputException tooManyCorners(Sources sources, String place) {
    return sources.error(
        place,
        "A face has more than " + MAX_CORNERS + " corners.",
        "Export the model as triangles.");
  }

  InputException tooLarge() {
    return error(
        "The model has more than 50 million triangles or 150 million vertices.",
        "Reduce it in a modelling program.");
  }

  private InputException error(String problem, String remedy) {
    return sources.error(place.get(), problem, remedy);
  }

  /** The linear colour of sRGB values, which are clamped to the range from 0 to 1. */
  static Vec3 fromSrgb(double red, double green, double blue) {
    return new Vec3(
        Srgb.toLinear(share(red)), Srgb.toLinear(share(green)), Srgb.toLinear(share(blue)));
  }

  /** A value clamped to the range from 0 to 1, with NaN as 0. */
  static double share(double value) {
    return value > 0 ? Math.min(value, 1) : 0;
  }
}
