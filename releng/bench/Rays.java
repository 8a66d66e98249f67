import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.raycast.Ray;
import gargoyle.geometry.raycast.RayCaster;
import gargoyle.io.mesh.MeshFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;

/**
 * Times the nearest hits of a million rays, one at a time. They start anywhere in a model's box and
 * go in any direction. The triangles and the rays are also written out, for {@code embree.c}.
 */
public final class Rays {
  private static final int RAYS = 1_000_000;
  private static final int ROUNDS = 7;

  private final float[] positions;
  private final int[] corners;
  private final float[] rays = new float[6 * RAYS];

  private Rays(Mesh mesh) {
    Bounds box = mesh.bounds();
    Vec3 size = box.size();
    positions = new float[3 * mesh.vertices()];
    for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
      put(mesh.position(vertex).minus(box.centre()), positions, 3 * vertex);
    }
    corners = new int[3 * mesh.triangles()];
    Arrays.setAll(corners, at -> mesh.vertex(at / 3, at % 3));
    Random random = new Random(1996);
    for (int at = 0; at < rays.length; at += 6) {
      Vec3 start =
          new Vec3(
              size.x() * random.nextDouble(-0.5, 0.5),
              size.y() * random.nextDouble(-0.5, 0.5),
              size.z() * random.nextDouble(-0.5, 0.5));
      Vec3 way = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
      put(start, rays, at);
      put(way.unit(), rays, at + 3);
    }
  }

  /** Takes a model and the file to write. Prints the median of rays a second, and the hits. */
  public static void main(String[] arguments) throws IOException {
    Rays trial = new Rays(MeshFiles.read(Path.of(arguments[0]), warning -> {}).mesh());
    trial.write(Path.of(arguments[1]));
    RayCaster caster = new RayCaster(Vec3.ZERO, trial.positions, trial.corners, 0);
    double[] rates = new double[ROUNDS];
    int hits = 0;
    for (int round = 0; round < ROUNDS; round++) {
      long began = System.nanoTime();
      hits = trial.cast(caster);
      rates[round] = 1e9 * RAYS / (System.nanoTime() - began);
    }
    Arrays.sort(rates);
    System.out.printf(Locale.ROOT, "%.0f %d%n", rates[ROUNDS / 2], hits);
  }

  private int cast(RayCaster caster) {
    Ray ray = new Ray();
    int hits = 0;
    for (int at = 0; at < rays.length; at += 6) {
      ray.from(rays[at], rays[at + 1], rays[at + 2]);
      ray.along(rays[at + 3], rays[at + 4], rays[at + 5]);
      hits += caster.hit(ray, Double.POSITIVE_INFINITY) ? 1 : 0;
    }
    return hits;
  }

  private void write(Path file) throws IOException {
    ByteBuffer bytes =
        ByteBuffer.allocate(4 * (3 + positions.length + corners.length + rays.length))
            .order(ByteOrder.nativeOrder());
    bytes.putInt(positions.length / 3).putInt(corners.length / 3).putInt(RAYS);
    bytes.asFloatBuffer().put(positions).put(rays);
    bytes.position(bytes.capacity() - 4 * corners.length).asIntBuffer().put(corners);
    Files.write(file, bytes.array());
  }

  private static void put(Vec3 value, float[] into, int at) {
    into[at] = (float) value.x();
    into[at + 1] = (float) value.y();
    into[at + 2] = (float) value.z();
  }
}
