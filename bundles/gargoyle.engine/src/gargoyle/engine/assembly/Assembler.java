package gargoyle.engine.assembly;

import gargoyle.api.InputException;
import gargoyle.engine.limits.Memory;
import gargoyle.engine.plan.Origin;
import gargoyle.engine.plan.Placement;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.plan.Report;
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
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Places every object, passes its triangles through the zones, and gathers what is left. */
public final class Assembler {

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

  /** A zone that took a piece, and the one that took it before, or null. */
  private record Trail(int zone, Match match, Trail before) {}

  private record Treated(Piece piece, Treatment treatment, Trail trail) {}

  private final int mostTriangles = Memory.atHand().mostTriangles();
  private final List<Zone> zones;
  private final Origin scene;
  private final Workers workers;
  private final Picker picker;
  private final MeshBuilder builder = new MeshBuilder();
  private final IntStream.Builder materialOf = IntStream.builder();
  private final IntStream.Builder zoneOf = IntStream.builder();
  private final List<Detail> details = new ArrayList<>();

  /** Equal details are one object, or each triangle of a zone would keep its own. */
  private final Map<Detail, Detail> distinct = new HashMap<>();

  private final List<BitSet> ofZone;
  private final List<List<BitSet>> ofPick;
  private final BitSet used = new BitSet();
  private final BitSet tooFar = new BitSet();
  private final BitSet bare = new BitSet();

  private Assembler(
      List<Copy> copies, List<Zone> zones, Origin scene, Survey survey, Workers workers) {
    this.zones = zones;
    this.scene = scene;
    this.workers = workers;
    refuseTooMany(copies.stream().mapToLong(copy -> copy.source().triangles()).sum());
    picker = new Picker(copies, zones, survey, workers);
    ofZone = zones.stream().map(zone -> new BitSet()).toList();
    ofPick =
        zones.stream().map(zone -> zone.picks().stream().map(p -> new BitSet()).toList()).toList();
  }

  /**
   * Reads the plan's models and builds its mesh.
   *
   * @throws InputException for a bad model, a triangle with no material, or nothing to weather
   */
  public static Assembly assemble(Plan plan, Models models, Workers workers, Listener listener) {
    List<Copy> copies = new ArrayList<>();
    for (Placement placement : plan.placements()) {
      workers.checkCancelled();
      copies.add(new Copy(placement, models.mesh(placement)));
      models.reviewNorth(placement, plan.site().north());
    }
    Gathering gathering = gather(copies, plan.zones(), plan.origin(), new Survey(), workers);
    Report report = Report.strict(listener::warn);
    gathering.reviewCopies(copies, report);
    gathering.reviewWhole(plan.origin(), plan.zones(), plan.schedule().needsTexels(), report);
    Finishing finishing =
        Finishing.of(gathering, plan.zones(), plan.presentation().materials().size());
    finishing.review(plan, listener);
    return gathering.assembly().with(finishing);
  }

  /**
   * Builds a mesh, and notes what is wrong with it.
   *
   * @throws InputException only for too many triangles
   */
  public static Gathering gather(
      List<Copy> copies, List<Zone> zones, Origin scene, Survey survey, Workers workers) {
    Assembler assembler = new Assembler(copies, zones, scene, survey, workers);
    int[] starts = new int[copies.size() + 1];
    for (int index = 0; index < copies.size(); index++) {
      assembler.new Addition(index, copies.get(index)).add();
      starts[index + 1] = assembler.builder.triangles();
    }
    return new Gathering(
        new Assembly(
            assembler.builder.build(),
            assembler.materialOf.build().toArray(),
            assembler.zoneOf.build().toArray(),
            List.copyOf(assembler.details),
            List.of()),
        starts,
        IntStream.range(0, zones.size()).mapToObj(assembler::selection).toList(),
        assembler.tooFar,
        assembler.bare);
  }

  private Gathering.Selection selection(int zone) {
    BitSet strays = new BitSet();
    List<Picker.Picked> picked = picker.picked(zone);
    IntStream.range(0, picked.size()).filter(i -> picked.get(i).stray()).forEach(strays::set);
    return new Gathering.Selection(ofZone.get(zone), used.get(zone), ofPick.get(zone), strays);
  }

  static boolean isOnEarth(Bounds bounds) {
    return bounds.min().length() < FARTHEST && bounds.max().length() < FARTHEST;
  }

  /** The mistake of having more than {@link Memory#mostTriangles}. */
  public static InputException tooMany(Origin origin) {
    InputException mistake = Memory.atHand().tooManyTriangles();
    return origin.error(mistake.problem(), mistake.remedy());
  }

  private void refuseTooMany(long triangles) {
    if (triangles > mostTriangles) {
      throw tooMany(scene);
    }
  }

  /** One copy on its way into the whole mesh. */
  private final class Addition {

    private final int index;
    private final Copy copy;
    private final Mesh mesh;
    private final int[] vertexOf;
    private final Map<Vec3, Integer> cutVertices = new HashMap<>();

    Addition(int index, Copy copy) {
      this.index = index;
      this.copy = copy;
      mesh = copy.placed();
      vertexOf = new int[mesh.vertices()];
      Arrays.fill(vertexOf, -1);
    }

    void add() {
      Bounds bounds = mesh.bounds();
      if (!isOnEarth(bounds)) {
        tooFar.set(index);
        return;
      }
      List<String> parts = mesh.parts().stream().map(copy.placement()::partName).toList();
      int[] near =
          IntStream.range(0, zones.size())
              .filter(zone -> Piece.meet(zones.get(zone).region(), bounds))
              .toArray();
      List<Match> matches =
          Arrays.stream(near).mapToObj(zone -> picker.match(zone, index, mesh)).toList();
      Placement placement = copy.placement();
      Detail detail = new Detail(!placement.context(), placement.texelScale(), 0);
      Treatment own = new Treatment(placement.material(), detail, false);
      for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
        workers.checkCancelled();
        List<Treated> pieces = List.of(new Treated(Piece.of(mesh, triangle), own, null));
        for (int i = 0; i < near.length; i++) {
          if (matches.get(i).selects(triangle)) {
            pieces = apply(near[i], matches.get(i), pieces);
          }
        }
        builder.part(parts.get(mesh.part(triangle)));
        builder.material(mesh.materials().get(mesh.material(triangle)));
        for (Treated piece : pieces) {
          emit(triangle, piece);
        }
      }
    }

    private List<Treated> apply(int number, Match match, List<Treated> pieces) {
      Zone zone = match.zone();
      List<Treated> finer = new ArrayList<>();
      for (Treated whole : pieces) {
        for (Piece piece : whole.piece().cutAt(zone.region())) {
          if (piece.isWithin(zone.region())) {
            used.set(number);
            Trail trail = new Trail(number, match, whole.trail());
            finer.add(new Treated(piece, whole.treatment().with(zone.effect()), trail));
          } else {
            finer.add(new Treated(piece, whole.treatment(), whole.trail()));
          }
        }
      }
      refuseTooMany((long) builder.triangles() + finer.size());
      return finer;
    }

    /** Notes which zones and picks took a triangle that was made from one of the copy's. */
    private void note(int added, int source, Trail last) {
      int reported = -1;
      for (Trail trail = last; trail != null; trail = trail.before()) {
        reported = reported < 0 && zones.get(trail.zone()).hasVerdicts() ? trail.zone() : reported;
        ofZone.get(trail.zone()).set(added);
        List<BitSet> picked = trail.match().picked();
        for (int pick = 0; pick < picked.size(); pick++) {
          if (picked.get(pick).get(source)) {
            ofPick.get(trail.zone()).get(pick).set(added);
          }
        }
      }
      zoneOf.add(reported);
    }

    private void emit(int source, Treated treated) {
      Treatment treatment = treated.treatment();
      if (treatment.hidden()) {
        return;
      }
      if (treatment.material() == Placement.NO_MATERIAL) {
        bare.set(index);
      }
      List<Piece.Corner> corners = treated.piece().corners();
      for (int i = 2; i < corners.size(); i++) {
        List<Piece.Corner> fan = List.of(corners.get(0), corners.get(i - 1), corners.get(i));
        int added = builder.triangle(vertex(fan.get(0)), vertex(fan.get(1)), vertex(fan.get(2)));
        for (int corner = 0; corner < 3 && mesh.hasUvs(); corner++) {
          builder.uv(added, corner, (float) fan.get(corner).u(), (float) fan.get(corner).v());
        }
        materialOf.add(treatment.material());
        details.add(distinct.computeIfAbsent(treatment.detail(), Function.identity()));
        note(added, source, treated.trail());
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
