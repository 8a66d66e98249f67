package gargoyle.geometry.surface;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Internal;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/**
 * The outside of a mesh, covered in texels, which are numbered from 0. It is immutable. Places are
 * in the mesh's coordinates, which must be metres with Z up.
 */
public final class Surface {

  /**
   * A texel has a neighbour in each of four directions. {@code d} and {@code d ^ 2} are opposed.
   */
  public static final int DIRECTIONS = 4;

  /** In place of a neighbour: the surface ends. */
  public static final int AIR = -1;

  /** In place of a neighbour: the surface goes on, but is not weathered. */
  public static final int CONTEXT = -2;

  private final Mesh mesh;
  private final Skin skin;
  private final RayCaster caster;
  private final Atlas atlas;
  private final Texels texels;
  private final double texelSize;
  private final Vec3 origin;
  private final Bounds bounds;
  private final Planes planes;

  Surface(Mesh mesh, Skin skin, RayCaster caster, Atlas atlas, Texels texels, double texelSize) {
    this(
        mesh,
        skin,
        caster,
        atlas,
        texels,
        texelSize,
        skin.weatheredBounds(),
        new Planes(skin, atlas.charts()));
  }

  private Surface(
      Mesh mesh,
      Skin skin,
      RayCaster caster,
      Atlas atlas,
      Texels texels,
      double texelSize,
      Bounds bounds,
      Planes planes) {
    this.mesh = mesh;
    this.skin = skin;
    this.caster = caster;
    this.atlas = atlas;
    this.texels = texels;
    this.texelSize = texelSize;
    origin = skin.soup().origin();
    this.bounds = bounds;
    this.planes = planes;
  }

  /**
   * Finds the outside of a mesh and lays texels on it.
   *
   * @param details for each triangle of the mesh
   * @throws TooManyTexelsException if the resolution's limit would be passed
   */
  @Internal
  public static Surface build(
      Mesh mesh, IntFunction<Detail> details, Resolution resolution, Workers workers) {
    return new SurfaceBuilder(mesh, details, workers).build(resolution);
  }

  /**
   * A surface with no texels, which is quick to make and looks as {@link #build} would when new. It
   * does not find the outside, so every side counts as outdoors. It is for pictures, not to store.
   *
   * @param weathered the triangles that would have texels, which set its bounds and its precision
   */
  @Internal
  public static Surface bare(Mesh mesh, IntPredicate weathered, Workers workers) {
    IntFunction<Detail> details = t -> weathered.test(t) ? Detail.BASE : Detail.CONTEXT;
    Soup soup = Soup.weld(mesh, details, workers);
    AtomicReference<RayCaster> caster = new AtomicReference<>();
    AtomicReference<Normals> normals = new AtomicReference<>();
    AtomicReference<Planes> planes = new AtomicReference<>();
    workers.together(
        () -> caster.set(soup.caster(workers::checkCancelled)),
        () -> {
          Adjacency adjacency = new Adjacency(soup);
          workers.checkCancelled();
          normals.set(Normals.smooth(mesh, soup, adjacency, side -> true, workers));
          workers.checkCancelled();
          planes.set(new Planes(mesh, soup, adjacency, normals.get()));
        });

    int[] chartOf = new int[soup.sides()];
    Arrays.fill(chartOf, Skin.BARE);
    return new Surface(
        mesh,
        new Skin(soup, normals.get(), chartOf, new int[soup.sides()]),
        caster.get(),
        new Atlas(List.of(), new int[0], 0, 0, new int[0]),
        Texels.allocate(0),
        1,
        Soup.weatheredBounds(mesh, details),
        planes.get());
  }

  /** The same surface on a mesh that {@link Mesh#hasShapeOf has the shape} of its own. */
  @Internal
  public Surface on(Mesh other) {
    if (!other.hasShapeOf(mesh)) {
      throw new IllegalArgumentException("The mesh has another shape than the surface's");
    }
    return new Surface(other, skin, caster, atlas, texels, texelSize, bounds, planes);
  }

  /** Reads what {@link #write} wrote, for the same mesh. */
  @Internal
  public static Surface read(InputStream in, Mesh mesh) throws IOException {
    return SurfaceFormat.read(in, mesh);
  }

  /** Stores everything but the mesh, compressed and under a format version. */
  @Internal
  public void write(OutputStream out, Workers workers) throws IOException {
    SurfaceFormat.write(this, out, workers);
  }

  /** The mesh that it was built from. */
  public Mesh mesh() {
    return mesh;
  }

  /** Casts rays against everything, context included. {@link SurfacePoint#locate} reads a hit. */
  public RayCaster caster() {
    return caster;
  }

  @Internal
  public Atlas atlas() {
    return atlas;
  }

  /** Lists the triangles that are outdoors, for export. */
  public Faces faces() {
    return new Faces(skin, atlas);
  }

  /** The middle of what is weathered. */
  public Vec3 origin() {
    return origin;
  }

  /** The box around what is weathered. */
  public Bounds bounds() {
    return bounds;
  }

  /** The base size of texels, in metres. */
  public double texelSize() {
    return texelSize;
  }

  /** How far from a triangle a ray must start to clear it and any that coincide with it. */
  public double clearance() {
    return skin.soup().clearance();
  }

  public int texels() {
    return texels.areas().length;
  }

  public double x(int texel) {
    return origin.x() + texels.x()[texel];
  }

  public double y(int texel) {
    return origin.y() + texels.y()[texel];
  }

  public double z(int texel) {
    return origin.z() + texels.z()[texel];
  }

  public Vec3 position(int texel) {
    return new Vec3(x(texel), y(texel), z(texel));
  }

  public float nx(int texel) {
    return texels.nx()[texel];
  }

  public float ny(int texel) {
    return texels.ny()[texel];
  }

  public float nz(int texel) {
    return texels.nz()[texel];
  }

  /** The smooth outward normal. */
  public Vec3 normal(int texel) {
    return new Vec3(nx(texel), ny(texel), nz(texel));
  }

  /** In m². */
  public float area(int texel) {
    return texels.areas()[texel];
  }

  /** The triangle of the mesh under a texel's middle. */
  public int triangle(int texel) {
    return skin.soup().sources()[side(texel) >> 1];
  }

  /**
   * The next texel in a direction, {@link #AIR} or {@link #CONTEXT}. Links cross chart borders,
   * corners and the lines where parts cut through each other. There they need not be mutual.
   */
  public int neighbour(int texel, int direction) {
    return texels.links()[DIRECTIONS * texel + direction];
  }

  /** Whether the neighbour in a direction is the next cell of the same grid, and so lines up. */
  public boolean continues(int texel, int direction) {
    int next = neighbour(texel, direction);
    int step = Atlas.stepX(direction) * atlas.height() + Atlas.stepY(direction);
    return next >= 0 && texels.pixels()[next] == texels.pixels()[texel] + step;
  }

  /** The length of a texel's edge towards a direction, in metres. */
  public double edge(int texel, int direction) {
    Chart chart = chart(texel);
    double cell = direction % 2 == 0 ? chart.cellV() : chart.cellU();
    if (chart.planar()) {
      return cell;
    }
    Vec3 along = direction % 2 == 0 ? chart.v() : chart.u();
    Vec3 normal = normal(texel);
    double rise = along.dot(normal) / Math.max(0.3, chart.normal().dot(normal));
    return cell * Math.sqrt(1 + rise * rise);
  }

  /** The unit tangent of a texel that points in one of its directions. */
  public Vec3 heading(int texel, int direction) {
    Chart chart = chart(texel);
    Vec3 tangent =
        direction % 2 == 0 ? chart.v().cross(normal(texel)) : normal(texel).cross(chart.u());
    return tangent.unit().times(direction < 2 ? 1 : -1);
  }

  /** Starts a ray just clear of a texel. */
  public Ray leave(int texel, Ray ray) {
    double lift = chart(texel).clearance(skin.soup());
    return ray.from(
        x(texel) + lift * nx(texel), y(texel) + lift * ny(texel), z(texel) + lift * nz(texel));
  }

  /** The texel that a ray has just hit, or -1 if it hit something that is not weathered. */
  public int texelAt(Ray ray) {
    return texelAt(ray, sideHit(ray));
  }

  /** The same on a side that may only coincide with the one that was hit. */
  int texelAt(Ray ray, int side) {
    int chart = skin.chartOf()[side];
    if (chart < 0) {
      return -1;
    }
    double x = ray.x() + ray.distance() * ray.dx() - origin.x();
    double y = ray.y() + ray.distance() * ray.dy() - origin.y();
    double z = ray.z() + ray.distance() * ray.dz() - origin.z();
    Chart grid = atlas.chart(chart);
    return atlas.pixels()[atlas.pixelNear(chart, grid.column(x, y, z), grid.row(x, y, z))];
  }

  /**
   * The texel that takes what lands where a ray has just hit. Unlike {@link #texelAt} it is never
   * on the far side of another part, and is found from a face that is too narrow to have its own.
   *
   * @return a texel, {@link #CONTEXT}, or {@link #AIR} if there is none near, as within a solid
   */
  public int texelReached(Ray ray) {
    int texel = texelAt(ray);
    boolean amid = texel >= 0;
    for (int direction = 0; direction < DIRECTIONS && amid; direction++) {
      amid = continues(texel, direction);
    }
    return amid ? texel : hitsContext(ray) ? CONTEXT : new Linker(this).reached(ray);
  }

  /** The unit normal of the triangle that a ray has just hit, on the side that it came from. */
  public Vec3 facetHit(Ray ray) {
    return skin.soup().normal(sideHit(ray));
  }

  boolean hitsContext(Ray ray) {
    return skin.chartOf()[sideHit(ray)] == Skin.BARE;
  }

  int sideHit(Ray ray) {
    Vec3 normal = skin.soup().normal(2 * ray.triangle());
    double facing = normal.x() * ray.dx() + normal.y() * ray.dy() + normal.z() * ray.dz();
    return 2 * ray.triangle() + (facing > 0 ? 1 : 0);
  }

  int side(int texel) {
    return texels.sides()[texel];
  }

  int chartOf(int texel) {
    return skin.chartOf()[side(texel)];
  }

  Chart chart(int texel) {
    return atlas.chart(chartOf(texel));
  }

  Planes planes() {
    return planes;
  }

  Skin skin() {
    return skin;
  }

  Texels arrays() {
    return texels;
  }
}
