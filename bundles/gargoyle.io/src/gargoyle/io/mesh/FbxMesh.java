package gargoyle.io.mesh;

/** The polygons of one FBX geometry. */
final class FbxMesh {
  /** Values that belong to corners, vertices, polygons or the whole, directly or by an index. */
  private record Layer(String mapping, double[] values, double[] indices, int width) {
    static Layer of(FbxRecord element, String values, String indices, int width) {
      boolean direct = element.child("ReferenceInformationType").text(0).equals("Direct");
      return new Layer(
          element.child("MappingInformationType").text(0),
          element.child(values).numbers(),
          direct ? new double[0] : element.child(indices).numbers(),
          width);
    }

    /** Where a corner's values start, or -1 if it has none. */
    int find(int polygon, int corner, int vertex) {
      int item =
          switch (mapping) {
            case "ByPolygonVertex" -> corner;
            case "ByVertice", "ByVertex", "ByControlPoint" -> vertex;
            case "ByPolygon" -> polygon;
            default -> 0;
          };
      double index = indices.length == 0 ? item : item < indices.length ? indices[item] : -1;
      return index >= 0 && (index + 1) * width <= values.length ? (int) index * width : -1;
    }
  }

  private FbxMesh() {}

  static Polymesh read(Sources sources, FbxRecord geometry) {
    Polymesh polygons = new Polymesh();
    double[] xyz = geometry.child("Vertices").numbers();
    for (int at = 0; at + 2 < xyz.length; at += 3) {
      polygons.vertex(xyz[at], xyz[at + 1], xyz[at + 2]);
    }
    Layer uvs = Layer.of(geometry.child("LayerElementUV"), "UV", "UVIndex", 2);
    Layer colours = Layer.of(geometry.child("LayerElementColor"), "Colors", "ColorIndex", 4);
    Layer slots = Layer.of(geometry.child("LayerElementMaterial"), "Materials", "", 1);
    FbxRecord list = geometry.child("PolygonVertexIndex");
    double[] corners = list.numbers();
    int polygon = 0;
    for (int corner = 0; corner < corners.length; corner++) {
      // The last corner of a polygon is stored as its complement.
      double index = corners[corner] < 0 ? -1 - corners[corner] : corners[corner];
      if (!(index >= 0 && index < polygons.vertices())) {
        throw sources.error(
            list.place(),
            "A face names a vertex that its mesh does not have.",
            Sources.EXPORT_AGAIN);
      }
      int vertex = (int) index;
      polygons.corner(vertex);
      int at = uvs.find(polygon, corner, vertex);
      if (at >= 0) {
        polygons.uv(uvs.values[at], uvs.values[at + 1]);
      }
      at = colours.find(polygon, corner, vertex);
      if (at >= 0) {
        double[] rgb = colours.values;
        polygons.colour(Faces.fromSrgb(rgb[at], rgb[at + 1], rgb[at + 2]));
      }
      if (corners[corner] < 0 || corner == corners.length - 1) {
        sources.checkCancelled();
        at = slots.find(polygon++, corner, vertex);
        polygons.close(at < 0 ? 0 : (int) slots.values[at]);
      }
    }
    return polygons;
  }
}
