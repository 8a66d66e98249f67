package gargoyle.ui.rig;

import gargoyle.api.Colour;
import gargoyle.api.Parameter;
import gargoyle.api.layer.Layers;
import gargoyle.api.shape.Optics;
import gargoyle.api.shape.Shape;
import gargoyle.api.solver.Animation;
import gargoyle.api.solver.Animator;
import gargoyle.api.solver.Run;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A lab's animator. A red ball rolls east before the wall, from x = −1.5 by 0.25 m a frame. */
public final class Roller implements Animator<Roller.Parameters> {
  private static final double RADIUS = 0.5;

  /** What goes wrong with its shapes. */
  public enum Flaw {
    NONE,
    UNREADABLE,
    UNTRACEABLE
  }

  /** What a scene gives it. */
  public record Parameters(
      @Parameter(byDefault = "none", help = "What goes wrong in the second and third frames.")
          Flaw flaw) {}

  /** Where the ball's middle is in a frame, counted from 0. */
  public static Vec3 centre(int frame) {
    return new Vec3(-1.5 + 0.25 * frame, -1, RADIUS);
  }

  @Override
  public Animation animate(Parameters parameters, Run run, Layers layers) {
    return frame -> {
      frame.emit(
          new Ball(
              frame.index(),
              frame.index() == 1 || frame.index() == 2 ? parameters.flaw() : Flaw.NONE));
      frame.metric("roller.distance", 0.25 * frame.index());
    };
  }

  @Override
  public Shape read(DataInput in, int version) throws IOException {
    Ball ball = new Ball(in.readInt(), Flaw.valueOf(in.readUTF()));
    if (ball.flaw() == Flaw.UNREADABLE) {
      throw new IllegalStateException("torn");
    }
    return ball;
  }

  private record Ball(int frame, Flaw flaw) implements Shape {
    @Override
    public String name() {
      return "ball-" + (frame + 1);
    }

    @Override
    public Optics optics() {
      return new Optics(new Colour(0.8, 0.03, 0.03), false, 1.5, 0.6);
    }

    @Override
    public int pieces() {
      return 1;
    }

    @Override
    public Bounds bounds(int piece) {
      Vec3 half = new Vec3(RADIUS, RADIUS, RADIUS);
      return new Bounds(centre(frame).minus(half), centre(frame).plus(half));
    }

    @Override
    public Tracer tracer() {
      if (flaw == Flaw.UNTRACEABLE) {
        throw new IllegalStateException("burst");
      }
      return (ray, reach, crossing) -> {
        Vec3 way = new Vec3(ray.dx(), ray.dy(), ray.dz());
        Vec3 from = new Vec3(ray.x(), ray.y(), ray.z()).minus(centre(frame));
        double middle = -from.dot(way);
        double distance = middle - Math.sqrt(middle * middle - from.dot(from) + RADIUS * RADIUS);
        if (!(distance > 0 && distance < reach)) {
          return false;
        }
        Vec3 out = from.plus(way.times(distance));
        crossing.at(distance, 0, RADIUS).normal(out.x(), out.y(), out.z());
        return true;
      };
    }

    @Override
    public Mesh mesh(Workers workers) {
      Transform foot = Transform.translation(centre(frame).minus(Vec3.UP.times(RADIUS)));
      return new MeshBuilder().add(Primitives.sphere(RADIUS, 8), foot, part -> name()).build();
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(frame);
      out.writeUTF(flaw.name());
    }
  }
}
