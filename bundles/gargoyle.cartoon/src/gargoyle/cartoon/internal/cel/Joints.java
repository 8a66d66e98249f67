package gargoyle.cartoon.internal.cel;

import gargoyle.api.render.Subject;
import gargoyle.geometry.DisjointSets;
import gargoyle.geometry.Hashes;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Faces;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** How the faces of a surface hang together: in smooth regions, and in pairs that are flat. */
final class Joints {
  static final int ALONE = -1;

  /** A corner is in a plane if it is within this many steps of single precision. */
  private static final int ROUNDING = 4;

  private final Faces faces;
  private final DisjointSets regions;
  private final int[] mates;

  /** Three corners for each face. */
  private final Vec3[] places;

  private final byte[] apexes;

  Joints(Subject subject, Workers workers) {
    faces = subject.surface().faces();
    regions = new DisjointSets(faces.count());
    mates = new int[faces.count()];
    Arrays.fill(mates, ALONE);
    places = new Vec3[3 * faces.count()];
    Arrays.setAll(places, at -> faces.offset(at / 3, at % 3));
    apexes = new byte[faces.count()];
    for (int face = 0; face < apexes.length; face++) {
      apexes[face] = findApex(face);
    }
    join(subject, workers);
    FirstSeen edges = new FirstSeen(faces.count());
    for (int face = 0; face < faces.count(); face++) {
      workers.checkCancelled();
      pair(face, edges);
    }
  }

  /** Faces are of one region if they share a corner, a normal there, a part and a colour. */
  private void join(Subject subject, Workers workers) {
    FirstSeen corners = new FirstSeen(3 * faces.count());
    Map<Subject.Finish, Integer> finishes = new HashMap<>();
    Mesh mesh = subject.surface().mesh();
    for (int face = 0; face < faces.count(); face++) {
      workers.checkCancelled();
      int triangle = faces.triangle(face);
      int finish = finishes.computeIfAbsent(subject.finish(triangle), added -> finishes.size());
      long kind = Hashes.mix(0, mesh.part(triangle), mesh.material(triangle), finish);
      for (int corner = 0; corner < 3; corner++) {
        Vec3 way = faces.normal(face, corner).unit().times(5);
        long key = Hashes.mix(kind, Math.round(way.x()), Math.round(way.y()), Math.round(way.z()));
        int other = corners.offer(hash(key, place(face, corner)), face);
        if (other != FirstSeen.NOBODY) {
          regions.join(face, other);
        }
      }
    }
  }

  private static long hash(long key, Vec3 place) {
    return Hashes.mix(
        key,
        Double.doubleToLongBits(place.x()),
        Double.doubleToLongBits(place.y()),
        Double.doubleToLongBits(place.z()));
  }

  /** Two triangles that share the longest side of each make a convex quadrilateral. */
  private void pair(int face, FirstSeen edges) {
    int apex = apex(face);
    Vec3 tip = place(face, apex);
    Vec3 from = place(face, (apex + 1) % 3);
    Vec3 to = place(face, (apex + 2) % 3);
    int other = edges.offer(hash(region(face), from.plus(to)), face);
    if (other == FirstSeen.NOBODY || mates[other] != ALONE) {
      return;
    }
    Vec3 far = place(other, apex(other));
    Vec3 out = from.minus(tip).cross(to.minus(tip)).unit();
    double grain = Math.ulp((float) Math.max(from.length(), to.length()));
    if (to.minus(far).cross(from.minus(far)).dot(out) > 0
        && isSame(place(other, (apex(other) + 1) % 3), to)
        && isSame(place(other, (apex(other) + 2) % 3), from)
        && Math.abs(far.minus(tip).dot(out)) <= ROUNDING * grain) {
      mates[face] = other;
      mates[other] = face;
    }
  }

  private static boolean isSame(Vec3 one, Vec3 other) {
    return one.x() == other.x() && one.y() == other.y() && one.z() == other.z();
  }

  /** The corner of a face that lies opposite its longest side. */
  int apex(int face) {
    return apexes[face];
  }

  private Vec3 place(int face, int corner) {
    return places[3 * face + corner];
  }

  private byte findApex(int face) {
    Vec3 first = place(face, 0);
    Vec3 second = place(face, 1);
    Vec3 third = place(face, 2);
    double a = second.minus(third).length();
    double b = third.minus(first).length();
    double c = first.minus(second).length();
    return (byte) (a >= b && a >= c ? 0 : b >= c ? 1 : 2);
  }

  /** The face that makes a flat quadrilateral with one, or {@link #ALONE}. */
  int mate(int face) {
    return mates[face];
  }

  /** A face that stands for all of one's region. */
  int region(int face) {
    return regions.find(face);
  }
}
