package gargoyle.geometry.surface;

import gargoyle.geometry.Vec3;
import java.util.stream.IntStream;

/**
 * The outdoor sides of a surface's triangles, with corners anticlockwise seen from outside. A thin
 * sheet gives two faces back to back. Faces that overlap in a plane show the same pixels.
 */
public final class Faces {

  private final Skin skin;
  private final Atlas atlas;
  private final int[] sides;

  Faces(Skin skin, Atlas atlas) {
    this.skin = skin;
    this.atlas = atlas;
    int[] chartOf = skin.chartOf();
    sides = IntStream.range(0, chartOf.length).filter(s -> chartOf[s] != Skin.HIDDEN).toArray();
  }

  public int count() {
    return sides.length;
  }

  /** The mesh's triangle. */
  public int triangle(int face) {
    return skin.soup().sources()[sides[face] >> 1];
  }

  /** Whether it has a place in the atlas. The rest is context. */
  public boolean weathered(int face) {
    return skin.chartOf()[sides[face]] >= 0;
  }

  /** Corner 0, 1 or 2, measured from {@link Surface#origin}. */
  public Vec3 offset(int face, int corner) {
    return skin.soup().corner(sides[face] >> 1, turned(face, corner));
  }

  /** The smooth unit normal at a corner. */
  public Vec3 normal(int face, int corner) {
    return skin.normals().at(skin.soup(), sides[face], turned(face, corner));
  }

  /** A weathered corner's place in the atlas, in pixels. The middle of pixel 0 is at 0.5. */
  public double x(int face, int corner) {
    int chart = skin.chartOf()[sides[face]];
    Vec3 at = offset(face, corner);
    return atlas.left(chart) + atlas.chart(chart).column(at.x(), at.y(), at.z());
  }

  /** See {@link #x}. */
  public double y(int face, int corner) {
    int chart = skin.chartOf()[sides[face]];
    Vec3 at = offset(face, corner);
    return atlas.bottom(chart) + atlas.chart(chart).row(at.x(), at.y(), at.z());
  }

  /** The unit tangent at a weathered corner along which the atlas's x grows. */
  public Vec3 tangent(int face, int corner) {
    return atlas.chart(skin.chartOf()[sides[face]]).v().cross(normal(face, corner)).unit();
  }

  private int turned(int face, int corner) {
    return sides[face] % 2 == 0 ? corner : (3 - corner) % 3;
  }
}
