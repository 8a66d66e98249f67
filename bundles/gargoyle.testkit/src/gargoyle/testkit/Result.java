package gargoyle.testkit;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Subject;
import gargoyle.api.shape.Shape;
import gargoyle.engine.Outcome;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.IntPredicate;

/** What a {@link Trial} gave. Means are weighted by area, as those of {@code summary.json} are. */
public final class Result {

  private final Outcome outcome;
  private final List<Bench.Checkpoint> years;

  Result(Outcome outcome, List<Bench.Checkpoint> years) {
    this.outcome = outcome;
    this.years = List.copyOf(years);
  }

  public Surface surface() {
    return outcome.surface();
  }

  /** The layers at the end. */
  public Layers layers() {
    return outcome.layers();
  }

  /** The layers at the end of a year, counted from 1. */
  public Layers layers(int year) {
    if (year < 1 || year > years.size()) {
      throw new IllegalArgumentException(
          "The trial has years 1 to " + years.size() + ", not " + year);
    }
    return years.get(year - 1).layers();
  }

  /** A layer at the end. */
  public Layer layer(LayerKey key) {
    return layers().get(key);
  }

  /** A layer's mean at the end. */
  public double mean(LayerKey key) {
    return mean(layer(key), texel -> true);
  }

  /** A layer's mean at the end over some texels, such as those {@link #facing} one way. */
  public double mean(LayerKey key, IntPredicate where) {
    return mean(layer(key), where);
  }

  /** The mean of a layer of any {@link #layers(int) year} over some texels. */
  public double mean(Layer layer, IntPredicate where) {
    double area = 0;
    double sum = 0;
    for (int texel = 0; texel < layer.texels(); texel++) {
      if (where.test(texel)) {
        area += surface().area(texel);
        sum += (double) surface().area(texel) * layer.get(texel);
      }
    }
    if (area == 0) {
      throw new IllegalArgumentException("No texel is among those asked for");
    }
    return sum / area;
  }

  /** The texels that look within 25° of a direction: 0, 0, 1 is up, and 0, -1, 0 is south. */
  public IntPredicate facing(double x, double y, double z) {
    Vec3 direction = new Vec3(x, y, z).unit();
    return texel -> surface().normal(texel).dot(direction) > Math.cos(Math.toRadians(25));
  }

  /** The last value of a metric. */
  public double metric(String id) {
    Double value = outcome.metrics().get(id);
    if (value == null) {
      throw new NoSuchElementException(
          "No metric " + id + " is among " + outcome.metrics().keySet());
    }
    return value;
  }

  public List<String> warnings() {
    return outcome.warnings();
  }

  public List<String> assumptions() {
    return outcome.assumptions();
  }

  /** The surface at the end in its materials and appearances, with the last frame's shapes. */
  public Subject subject() {
    return outcome.subject();
  }

  /** How a texel looks at the end. */
  public Shade shade(int texel) {
    Shade shade = new Shade();
    subject().shade(new SurfacePoint(surface()).locate(texel), shade);
    return shade;
  }

  /** How many frames the animators made. {@code set("scene.frames=10")} asks for more. */
  public int frames() {
    return outcome.reel().frames();
  }

  /** The shapes in a frame, counted from 0, as their animators read them back. */
  public List<Shape> shapes(int frame) {
    return outcome.reel().shapes(frame);
  }

  Outcome outcome() {
    return outcome;
  }

  List<Bench.Checkpoint> years() {
    return years;
  }
}
