package gargoyle.engine.plan;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.shape.Primitives;
import gargoyle.model.scene.SillNode;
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
    double under = fall * nose - sill.getThickness();
    double lip = Math.min(LIP, sill.getProjection() / 2);
    double tip = under - sill.getDrip();
    double[] top = {back, under, back, fall * back, nose, fall * nose};
    double[] front =
        sill.getDrip() > 0 && lip > 0
            ? new double[] {nose, tip, nose + lip, tip, nose + lip, under}
            : new double[] {nose, under};
    double[] section = DoubleStream.concat(DoubleStream.of(top), DoubleStream.of(front)).toArray();
    MeshBuilder builder = new MeshBuilder();
    builder.add(Primitives.extrusion(section, sill.getWidth()), Transform.IDENTITY);
    if (sill.getEndDams() > 0) {
      double dam = Math.min(DAM, sill.getWidth() / 4);
      double rise = sill.getEndDams();
      double[] upstand = {
        back, fall * back, back, fall * back + rise, nose, fall * nose + rise, nose, fall * nose
      };
      for (int side = -1; side <= 1; side += 2) {
        Vec3 end = new Vec3(side * (sill.getWidth() - dam) / 2, 0, 0);
        builder.add(Primitives.extrusion(upstand, dam), Transform.translation(end));
      }
    }
    return builder.build();
  }
}
