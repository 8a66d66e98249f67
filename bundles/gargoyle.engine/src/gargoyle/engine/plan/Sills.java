package gargoyle.engine.plan;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.shape.Shapes;
import gargoyle.model.scene.SillNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** The mesh of a window sill. */
final class Sills {

  /** The lip and the dams are this thick, in metres, unless the sill is too small for that. */
  private static final double LIP = 0.012;

  private static final double DAM = 0.025;

  private Sills() {}

  static Mesh mesh(SillNode sill) {
    double fall = Math.tan(Math.toRadians(sill.getSlope()));
    double back = sill.getDepth();
    double nose = -sill.getProjection();
    double under = -sill.getThickness();
    List<double[]> section = new ArrayList<>();
    section.add(new double[] {back, 0});
    section.add(new double[] {nose, 0});
    double lip = Math.min(LIP, sill.getProjection() / 2);
    if (sill.getDrip() > 0 && lip > 0) {
      section.add(new double[] {nose, under - sill.getDrip()});
      section.add(new double[] {nose + lip, under - sill.getDrip()});
      section.add(new double[] {nose + lip, under});
    } else {
      section.add(new double[] {nose, under});
    }
    section.add(new double[] {back, under});
    MeshBuilder builder = new MeshBuilder();
    builder.add(Shapes.extrusion(sloped(section, fall), sill.getWidth()), Transform.IDENTITY);
    if (sill.getEndDams() > 0) {
      double dam = Math.min(DAM, sill.getWidth() / 4);
      double top = sill.getEndDams();
      List<double[]> upstand =
          List.of(
              new double[] {back, top},
              new double[] {nose, top},
              new double[] {nose, 0},
              new double[] {back, 0});
      Mesh each = Shapes.extrusion(sloped(upstand, fall), dam);
      for (int side = -1; side <= 1; side += 2) {
        builder.add(
            each, Transform.translation(new Vec3(side * (sill.getWidth() - dam) / 2, 0, 0)));
      }
    }
    return builder.build();
  }

  /** Shears a level section, so that upright faces stay upright. */
  private static double[] sloped(List<double[]> section, double fall) {
    return section.stream()
        .flatMapToDouble(corner -> DoubleStream.of(corner[0], corner[1] + fall * corner[0]))
        .toArray();
  }
}
