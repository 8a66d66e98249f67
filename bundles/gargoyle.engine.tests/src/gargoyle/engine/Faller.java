package gargoyle.engine;

import gargoyle.api.Parameter;
import gargoyle.api.layer.Layers;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Renderer;
import gargoyle.api.render.Shot;
import gargoyle.api.shape.Optics;
import gargoyle.api.shape.Shape;
import gargoyle.api.solver.Animation;
import gargoyle.api.solver.Animator;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Wiring;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Drops a cube from a height of 5 m at 10 m/s², and stores only where it is. */
public final class Faller implements Animator<Faller.Fall> {
  /** What it does wrong in its second frame. */
  public enum Fault {
    NONE,
    THROWS,
    GIVES_NAN,
    CANNOT_BE_MESHED,
    IS_CANCELLED
  }

  /** Its parameters. */
  public record Fall(@Parameter(help = "In the second frame.", byDefault = "none") Fault fault) {}

  /** A cube of 0.1 m, which no ray meets. */
  record Cube(double height, boolean broken) implements Shape {
    @Override
    public String name() {
      return "cube";
    }

    @Override
    public Optics optics() {
      return Optics.WATER;
    }

    @Override
    public int pieces() {
      return 1;
    }

    @Override
    public Bounds bounds(int piece) {
      return new Bounds(new Vec3(-0.05, -0.05, height), new Vec3(0.05, 0.05, height + 0.1));
    }

    @Override
    public Tracer tracer() {
      return (ray, reach, crossing) -> false;
    }

    @Override
    public Mesh mesh(Workers workers) {
      if (broken) {
        throw new ArithmeticException("on purpose");
      }
      return Primitives.box(0.1, 0.1, 0.1)
          .transformed(Transform.translation(new Vec3(0, 0, height)));
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeDouble(height);
      out.writeBoolean(broken);
    }
  }

  /** Fills a picture with a grey of 40 for each metre that its shape is high. */
  public static final class Altimeter implements Renderer<Fall> {
    @Override
    public Picture render(Fall parameters, Shot shot) {
      Picture picture = new Picture(shot.width(), shot.height());
      double height =
          shot.subject().shapes().stream().mapToDouble(shape -> shape.bounds(0).min().z()).sum();
      for (int at = 0; at < shot.width() * shot.height(); at++) {
        picture.set(
            at % shot.width(),
            at / shot.width(),
            0xff000000 | 0x010101 * (int) Math.round(40 * height));
      }
      return picture;
    }

    @Override
    public boolean drawsShapes(Fall parameters) {
      return true;
    }
  }

  @Override
  public Wiring wiring(Fall fall) {
    return Wiring.NONE.readsIfPresent(Samples.AGE);
  }

  @Override
  public Animation animate(Fall fall, Run run, Layers layers) {
    double[] speed = {0};
    return frame -> {
      Fault fault = frame.index() == 1 ? fall.fault() : Fault.NONE;
      if (fault == Fault.THROWS) {
        throw new ArithmeticException("on purpose");
      } else if (fault == Fault.IS_CANCELLED) {
        run.workers().cancel();
      }
      speed[0] += 10 * frame.seconds();
      frame.emit(
          new Cube(5 - 5 * frame.time() * frame.time(), fall.fault() == Fault.CANNOT_BE_MESHED));
      frame.metric("faller.speed", fault == Fault.GIVES_NAN ? Double.NaN : speed[0]);
      if (frame.index() == 0) {
        layers.all().forEach(layer -> frame.metric("faller." + layer.key(), layer.get(0)));
      }
    };
  }

  @Override
  public Shape read(DataInput in, int version) throws IOException {
    return new Cube(in.readDouble(), in.readBoolean());
  }
}
