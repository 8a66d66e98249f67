package gargoyle.cartoon.internal;

import gargoyle.api.Colour;
import gargoyle.api.shape.Optics;
import gargoyle.api.shape.Shape;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Workers;
import gargoyle.geometry.shape.Primitives;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** One frame of cartoon water. To renderers other than its own it is a painted sheet. */
public final class Water implements Shape {
  private static final Colour WHITE = new Colour(1, 1, 1);

  private final Ribbon ribbon;
  private final Style style;
  private final long seed;
  private final double travel;
  private final Palette palette;
  private final List<Drop> drops;
  private final Bounds range;
  private final Drawing drawing;

  /** Null until a ray is first traced, which the cel renderer never does. */
  private WaterTracing tracing;

  Water(
      Ribbon ribbon,
      Style style,
      long seed,
      double travel,
      Palette palette,
      List<Drop> drops,
      Bounds range) {
    this.range = range;
    this.ribbon = ribbon;
    this.style = style;
    this.seed = seed;
    this.travel = travel;
    this.palette = palette;
    this.drops = drops.stream().filter(drop -> drop.radius() > 0).toList();
    drawing = new Drawing(ribbon, style, seed, travel);
  }

  public Ribbon ribbon() {
    return ribbon;
  }

  public Style style() {
    return style;
  }

  long seed() {
    return seed;
  }

  double travel() {
    return travel;
  }

  Palette palette() {
    return palette;
  }

  public List<Drop> drops() {
    return drops;
  }

  /** A box that holds it in every frame, so that a drawing fitted to that stands still. */
  public Bounds range() {
    return range;
  }

  public Drawing drawing() {
    return drawing;
  }

  @Override
  public String name() {
    return "cartoon water";
  }

  @Override
  public Optics optics() {
    // The pattern multiplies this colour, so no part of it may be zero.
    Colour water = palette.water();
    return new Optics(
        new Colour(water.red() + 1e-4, water.green() + 1e-4, water.blue() + 1e-4), false, 1.333, 1);
  }

  @Override
  public int pieces() {
    return 1;
  }

  @Override
  public Bounds bounds(int piece) {
    return range;
  }

  @Override
  public synchronized Tracer tracer() {
    if (tracing == null) {
      tracing = new WaterTracing(this, new Paint(this, WHITE));
    }
    return tracing.tracer();
  }

  @Override
  public Mesh mesh(Workers workers) {
    MeshBuilder builder = new MeshBuilder();
    ribbon.corners().forEach(corner -> builder.vertex(corner.place()));
    int[] triangles = ribbon.triangles();
    for (int at = 0; at < triangles.length; at += 3) {
      builder.triangle(triangles[at], triangles[at + 1], triangles[at + 2]);
    }
    for (Drop drop : drops) {
      builder.add(Primitives.sphere(drop.radius(), 12), Transform.translation(drop.centre()));
    }
    return builder.build();
  }

  @Override
  public void write(DataOutput out) throws IOException {
    WaterCodec.write(this, out);
  }
}
