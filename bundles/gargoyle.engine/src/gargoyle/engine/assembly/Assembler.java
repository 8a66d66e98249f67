package gargoyle.engine.assembly;

import gargoyle.api.InputException;
import gargoyle.engine.plan.Placement;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.Zone;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Detail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Places every object, passes its triangles through the zones, and gathers what is left. */
public final class Assembler {

  private static final int MOST_TRIANGLES = 20_000_000;

  /** Metres. Survey coordinates stay far below it, and areas cannot overflow. */
  private static final double FARTHEST = 1e10;

  /** What has been decided for a piece. */
  private record Treatment(int material, Detail detail, boolean hidden) {

    Treatment with(Zone.Effect effect) {
      return new Treatment(
          effect.material().orElse(material),
          new Detail(
              !effect.context().orElse(!detail.weathered()),
              detail.scale(),
              effect.texelSize().orElse(detail.size())),
          hidden || effect.hidden());
    }
  }

  private record Treated(Piece piece, Treatment treatment) {}

  /** A zone, with what its patterns make of one object's parts and source materials. */
  private record Match(Zone zone, List<Boolean> parts, List<Boolean> materials) {}

  private final Plan plan;
  private final Workers workers;
  private final MeshBuilder builder = new MeshBuilder();
  private final IntStream.Builder materialOf = IntStream.builder();
  private final List<Detail> details = new ArrayList<>();
  private final Set<Zone> used = Collections.newSetFromMap(new IdentityHashMap<>());

  private Assembler(Plan plan, Workers workers) {
    this.plan = plan;
    this.workers = workers;
  }

  /**
   * Reads the plan's models and builds its mesh.
   *
   * @throws InputException for a bad model, a triangle with no material, or nothing to weather
   */
  public static Assembly assemble(Plan plan, Models models, Workers workers, Listener listener) {
    List<Mesh> meshes = new ArrayList<>();
    for (Placement placement : plan.placements()) {
      workers.checkCancelled();
      meshes.add(
          placement.source() instanceof Placement.Model model
              ? models.mesh(model)
              : ((Placement.Shape) placement.source()).mesh());
    }
    Assembler assembler = new Assembler(plan, workers);
    assembler.refuseTooMany(meshes.stream().mapToLong(Mesh::triangles).sum());
    for (int i = 0; i < meshes.size(); i++) {
      Placement placement = plan.placements().get(i);
      assembler.new Copy(placement, meshes.get(i).transformed(placement.transform())).add();
    }
    if (assembler.details.stream().noneMatch(Detail::weathered)) {
      throw plan.origin()
          .error(
              "Everything in the scene is context or hidden, so there is nothing to weather.",
              "Take context or hidden off an object or a zone.");
    }
    for (Zone zone : plan.zones()) {
      if (!assembler.used.contains(zone)) {
        listener.warn(zone.origin().say("The " + zone.label() + " selects nothing."));
      }
    }
    return new Assembly(
        assembler.builder.build(),
        assembler.materialOf.build().toArray(),
        List.copyOf(assembler.details));
  }

  private void refuseTooMany(long triangles) {
    if (triangles > MOST_TRIANGLES) {
      throw plan.origin()
          .error(
              "The scene has more than " + MOST_TRIANGLES / 1_000_000 + " million triangles.",
              "Lower the count of a repeat or the segments of a shape, or simplify a model.");
    }
  }

  /** One placement on its way into the whole mesh. */
  private final class Copy {

    private final Placement placement;
    private final Mesh mesh;
    private final int[] vertexOf;
    private final Map<Vec3, Integer> cutVertices = new HashMap<>();

    Copy(Placement placement, Mesh mesh) {
      this.placement = placement;
      this.mesh = mesh;
      vertexOf = new int[mesh.vertices()];
      Arrays.fill(vertexOf, -1);
    }

    void add() {
      Bounds bounds = mesh.bounds();
      if (!(bounds.min().length() < FARTHEST && bounds.max().length() < FARTHEST)) {
        throw placement
            .origin()
            .error(
                "\"" + placement.name() + "\" reaches farther than any place on Earth.",
                "Check its size, scale and position.");
      }
      List<String> parts = mesh.parts().stream().map(this::partName).toList();
      List<Match> matches =
          plan.zones().stream()
              .filter(zone -> Piece.meet(zone.region(), bounds))
              .map(this::match)
              .toList();
      Detail detail = new Detail(!placement.context(), placement.texelScale(), 0);
      Treatment own = new Treatment(placement.material(), detail, false);
      for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
        workers.checkCancelled();
        List<Treated> pieces = List.of(new Treated(Piece.of(mesh, triangle), own));
        for (Match match : matches) {
          if (selects(match, triangle)) {
            pieces = apply(match.zone(), pieces);
          }
        }
        builder.part(parts.get(mesh.part(triangle)));
        builder.material(mesh.materials().get(mesh.material(triangle)));
        pieces.forEach(this::emit);
      }
    }

    private String partName(String group) {
      return group.isEmpty() ? placement.name() : placement.name() + "/" + group;
    }

    private Match match(Zone zone) {
      Zone.Rule rule = zone.rule();
      return new Match(
          zone,
          mesh.parts().stream()
              .map(
                  group ->
                      rule.parts().map(each -> names(group).anyMatch(each::matches)).orElse(true))
              .toList(),
          mesh.materials().stream()
              .map(own -> rule.sourceMaterial().map(each -> each.matches(own.name())).orElse(true))
              .toList());
    }

    private Stream<String> names(String group) {
      return Stream.concat(
          Stream.of(partName(group), placement.name(), group), placement.groups().stream());
    }

    private boolean selects(Match match, int triangle) {
      return match.parts().get(mesh.part(triangle))
          && match.materials().get(mesh.material(triangle))
          && match.zone().rule().takes(mesh.areaVector(triangle).unit());
    }

    private List<Treated> apply(Zone zone, List<Treated> pieces) {
      List<Treated> finer = new ArrayList<>();
      for (Treated whole : pieces) {
        for (Piece piece : whole.piece().cutAt(zone.region())) {
          Treatment treatment = whole.treatment();
          if (piece.isWithin(zone.region())) {
            used.add(zone);
            treatment = treatment.with(zone.effect());
          }
          finer.add(new Treated(piece, treatment));
        }
      }
      refuseTooMany((long) builder.triangles() + finer.size());
      return finer;
    }

    private void emit(Treated treated) {
      Treatment treatment = treated.treatment();
      if (treatment.hidden()) {
        return;
      }
      if (treatment.material() == Placement.NO_MATERIAL) {
        throw placement
            .origin()
            .error(
                "\"" + placement.name() + "\", or a part of it, has no material.",
                "Give it or its group one, such as material=\"concrete\".");
      }
      List<Piece.Corner> corners = treated.piece().corners();
      for (int i = 2; i < corners.size(); i++) {
        List<Piece.Corner> fan = List.of(corners.get(0), corners.get(i - 1), corners.get(i));
        int added = builder.triangle(vertex(fan.get(0)), vertex(fan.get(1)), vertex(fan.get(2)));
        for (int corner = 0; corner < 3 && mesh.hasUvs(); corner++) {
          builder.uv(added, corner, (float) fan.get(corner).u(), (float) fan.get(corner).v());
        }
        materialOf.add(treatment.material());
        details.add(treatment.detail());
      }
    }

    private int vertex(Piece.Corner corner) {
      if (corner.vertex() == Piece.Corner.CUT) {
        return cutVertices.computeIfAbsent(corner.position(), position -> newVertex(corner));
      }
      if (vertexOf[corner.vertex()] < 0) {
        vertexOf[corner.vertex()] = newVertex(corner);
      }
      return vertexOf[corner.vertex()];
    }

    private int newVertex(Piece.Corner corner) {
      int vertex = builder.vertex(corner.position());
      if (mesh.hasColours()) {
        builder.colour(vertex, corner.colour());
      }
      return vertex;
    }
  }
}
