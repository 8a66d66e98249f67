package gargoyle.engine.sketch;

import gargoyle.engine.assembly.Assembler;
import gargoyle.engine.assembly.Assembly;
import gargoyle.engine.assembly.Copy;
import gargoyle.engine.assembly.Gathering;
import gargoyle.engine.assembly.Survey;
import gargoyle.engine.plan.Origin;
import gargoyle.engine.plan.Zone;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Detail;
import gargoyle.geometry.surface.Surface;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The geometry of a sketch, which is slow to make and so is kept from one to the next.
 *
 * @param weathered the triangles that are not context
 * @param bounds of those, or else of all
 * @param surface empty if there is no triangle
 * @param fixedTexels how many texels would cover the triangles that a zone gives a texel size
 * @param scaledTexels how many would cover the rest of those weathered, at a base size of 1 m
 */
record Stage(
    List<Copy> copies,
    List<Zone> zones,
    Gathering gathering,
    BitSet weathered,
    Bounds bounds,
    Optional<Surface> surface,
    double fixedTexels,
    double scaledTexels) {

  /** A triangle that spans more than this share of a scene is taken for its ground. */
  private static final double GROUND = 0.05;

  /** Takes from the last stage whatever still holds. */
  static Stage of(
      List<Copy> copies,
      List<Zone> zones,
      Origin scene,
      Optional<Stage> last,
      Survey survey,
      Workers workers) {
    if (last.isPresent() && last.get().holdsFor(copies, zones)) {
      return last.get();
    }
    Gathering gathering = Assembler.gather(copies, zones, scene, survey, workers);
    Assembly assembly = gathering.assembly();
    Mesh mesh = assembly.mesh();
    BitSet weathered = new BitSet();
    double fixed = 0;
    double scaled = 0;
    for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
      Detail detail = assembly.details().get(triangle);
      if (detail.weathered()) {
        weathered.set(triangle);
        double texels = mesh.areaVector(triangle).length() / Math.pow(detail.texelSize(1), 2);
        fixed += detail.size() > 0 ? texels : 0;
        scaled += detail.size() > 0 ? 0 : texels;
      }
    }
    Bounds bounds = weathered.isEmpty() ? mesh.bounds() : mesh.bounds(weathered::get);
    // A surface is only as precise as its subject is small, and ground may reach the horizon.
    IntPredicate subject =
        weathered.isEmpty()
            ? triangle -> mesh.box(triangle).size().length() < GROUND * bounds.size().length()
            : weathered::get;
    Optional<Surface> surface =
        last.filter(each -> each.weathered.equals(weathered))
            .flatMap(Stage::surface)
            .filter(kept -> kept.mesh().hasShapeOf(mesh))
            .map(kept -> kept.mesh().isSameAs(mesh) ? kept : kept.on(mesh));
    if (surface.isEmpty() && mesh.triangles() > 0) {
      surface = Optional.of(Surface.bare(mesh, subject, workers));
    }
    return new Stage(copies, zones, gathering, weathered, bounds, surface, fixed, scaled);
  }

  private boolean holdsFor(List<Copy> otherCopies, List<Zone> otherZones) {
    return copies.size() == otherCopies.size()
        && zones.size() == otherZones.size()
        && IntStream.range(0, zones.size()).allMatch(i -> zones.get(i).actsAs(otherZones.get(i)))
        && IntStream.range(0, copies.size())
            .allMatch(i -> copies.get(i).actsAs(otherCopies.get(i)));
  }

  Mesh mesh() {
    return gathering.assembly().mesh();
  }

  int[] materialOf() {
    return gathering.assembly().materialOf();
  }
}
