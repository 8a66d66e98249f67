package gargoyle.engine.sketch;

import gargoyle.api.InputException;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.render.Daylight;
import gargoyle.api.render.Subject;
import gargoyle.engine.assembly.Copy;
import gargoyle.engine.assembly.Finishing;
import gargoyle.engine.assembly.Gathering;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Origin;
import gargoyle.engine.plan.Outline;
import gargoyle.engine.plan.Placement;
import gargoyle.engine.plan.Presentation;
import gargoyle.engine.plan.Variant;
import gargoyle.engine.plan.View;
import gargoyle.engine.plan.Zone;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.surface.Surface;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.ObjectNode;
import gargoyle.model.scene.ViewNode;
import gargoyle.model.scene.ZoneNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A scene at one moment of its editing. It is immutable, and any thread may use it. Elements that
 * go in or come out are the editor's own, and are never read. Triangles are those of the subject.
 */
public final class Sketch {

  private final Stage stage;
  private final List<Finding> findings;
  private final SiteWeather weather;
  private final double north;
  private final Daylight daylight;
  private final List<Optional<Look>> looks;
  private final List<Outline.Coat> coats;
  private final List<Subject.Finish> finishes = new ArrayList<>();
  private final int[] finishOf;

  /** What each of the finishes consists of. */
  private final List<Variant> variants = new ArrayList<>();

  private final Optional<Subject> subject;
  private final List<MaterialNode> materials = new ArrayList<>();
  private final List<ZoneNode> zones = new ArrayList<>();

  /** For each copy. */
  private final List<ObjectNode> objects = new ArrayList<>();

  /** The group that each object stands in, if any. */
  private final Map<Node, Node> groups = new IdentityHashMap<>();

  /** The triangles of each zone and pick. */
  private final Map<Node, BitSet> selected = new IdentityHashMap<>();

  private final Map<Node, Transform> frames = new IdentityHashMap<>();
  private final Map<Node, View> views = new IdentityHashMap<>();

  Sketch(
      Draft draft,
      Outline outline,
      List<Copy> copies,
      Stage stage,
      Finishing finishing,
      List<Optional<Look>> looks,
      SiteWeather weather,
      List<Finding> findings) {
    this.stage = stage;
    this.findings = findings;
    this.looks = looks;
    this.weather = weather;
    north = outline.north();
    daylight = outline.daylight();
    coats = outline.appearances();
    for (int index = 0; index < outline.materials().size(); index++) {
      Outline.Finish finish = outline.materials().get(index);
      materials.add((MaterialNode) original(draft, finish.origin()));
      variants.add(Variant.plain(index));
    }
    variants.addAll(finishing.variants());
    List<String> names = outline.materialNames();
    for (int index = 0; index < variants.size(); index++) {
      finishes.add(
          new Subject.Finish(
              variants.get(index).name(names), looks.get(index).orElse(Wardrobe.NEUTRAL)));
    }
    finishes.add(new Subject.Finish("", Wardrobe.NEUTRAL));
    finishOf =
        Arrays.stream(finishing.materialOf())
            .map(material -> material == Placement.NO_MATERIAL ? looks.size() : material)
            .toArray();
    subject =
        stage.surface().map(each -> new Subject(each, finishes, finishOf, Layers.NONE, List.of()));
    copies.forEach(copy -> objects.add((ObjectNode) original(draft, copy.placement().origin())));
    outline.frames().forEach((node, frame) -> addObject(draft, node, frame));
    outline.views().forEach((node, view) -> views.put(draft.original(node).orElseThrow(), view));
    for (int index = 0; index < outline.zones().size(); index++) {
      addZone(draft, outline.zones().get(index), stage.gathering().selections().get(index));
    }
  }

  private static Node original(Draft draft, Origin origin) {
    return draft.original(origin.node()).orElse(null);
  }

  private void addObject(Draft draft, Node copy, Transform frame) {
    Node object = draft.original(copy).orElseThrow();
    frames.put(object, frame);
    if (copy.eContainer() instanceof ObjectNode group) {
      groups.put(object, draft.original(group).orElseThrow());
    }
  }

  private void addZone(Draft draft, Zone zone, Gathering.Selection selection) {
    ZoneNode node = (ZoneNode) original(draft, zone.origin());
    if (node == null) {
      // It was suggested for an IFC model, and is not in the editor's scene.
      return;
    }
    zones.add(node);
    selected.put(node, selection.triangles());
    for (int pick = 0; pick < zone.picks().size(); pick++) {
      selected.put(original(draft, zone.picks().get(pick).origin()), selection.picks().get(pick));
    }
  }

  /** All that is wrong, doubtful or assumed, the gravest first. */
  public List<Finding> findings() {
    return findings;
  }

  /** The scene as new, with no texels. Empty if there is no triangle. */
  public Optional<Subject> subject() {
    return subject;
  }

  /** Of what is not context, or else of everything. It is empty if there is no triangle. */
  public Bounds bounds() {
    return stage.bounds();
  }

  public Bounds bounds(BitSet triangles) {
    return stage.mesh().bounds(triangles::get);
  }

  public SiteWeather weather() {
    return weather;
  }

  /** Degrees clockwise from +Y to true north. */
  public double north() {
    return north;
  }

  /** The first view's, or else a view's default. */
  public Daylight daylight() {
    return daylight;
  }

  /**
   * The triangles of an object or a group, all that a zone or a pick selects, or all that wear a
   * material. For any other element there are none. The caller may change the set.
   */
  public BitSet triangles(Node node) {
    BitSet triangles = new BitSet();
    if (selected.containsKey(node)) {
      triangles.or(selected.get(node));
    } else if (frames.containsKey(node)) {
      int[] starts = stage.gathering().starts();
      for (int copy = 0; copy < objects.size(); copy++) {
        if (isWithin(objects.get(copy), node)) {
          triangles.set(starts[copy], starts[copy + 1]);
        }
      }
    } else if (node != null && materials.contains(node)) {
      int material = materials.indexOf(node);
      IntStream.range(0, finishOf.length)
          .filter(triangle -> wears(triangle, material))
          .forEach(triangles::set);
    }
    return triangles;
  }

  private boolean wears(int triangle, int material) {
    if (finishOf[triangle] == variants.size()) {
      return false;
    }
    Variant variant = variants.get(finishOf[triangle]);
    return variant.base() == material || variant.coating().orElse(-1) == material;
  }

  private boolean isWithin(Node object, Node outer) {
    return object != null && (object == outer || isWithin(groups.get(object), outer));
  }

  /** The shape or model that a triangle belongs to. */
  public Optional<ObjectNode> objectAt(int triangle) {
    if (!has(triangle)) {
      return Optional.empty();
    }
    int[] starts = stage.gathering().starts();
    int copy = 0;
    while (starts[copy + 1] <= triangle) {
      copy++;
    }
    return Optional.of(objects.get(copy));
  }

  /** The zones that select a triangle, in their order. */
  public List<ZoneNode> zonesAt(int triangle) {
    return zones.stream()
        .filter(zone -> has(triangle) && selected.get(zone).get(triangle))
        .toList();
  }

  /** What a triangle is made of, under any coating. */
  public Optional<MaterialNode> materialAt(int triangle) {
    return has(triangle) && finishOf[triangle] < variants.size()
        ? Optional.ofNullable(materials.get(variants.get(finishOf[triangle]).base()))
        : Optional.empty();
  }

  private boolean has(int triangle) {
    return triangle >= 0 && triangle < finishOf.length;
  }

  /** The position that would put an object at a point: its first copy, if it is repeated. */
  public Vec3 toParentFrame(ObjectNode node, Vec3 scenePoint) {
    Vec3 position = frames.getOrDefault(node, Transform.IDENTITY).source(scenePoint);
    return Double.isFinite(position.length()) ? position : scenePoint;
  }

  /**
   * A material's look, which is the same object from sketch to sketch while its values stay. Empty
   * if it has a mistake, is switched off or its bundle is missing.
   */
  public Optional<Look> look(MaterialNode material) {
    int index = materials.indexOf(material);
    return index < 0 ? Optional.empty() : looks.get(index);
  }

  /**
   * A run's surface and layers in the scene's present materials and appearances. Empty unless that
   * surface's mesh has the same triangles as the scene's, which may be none.
   */
  public Optional<Subject> dress(Surface run, Layers layers) {
    if (!run.mesh().hasTrianglesOf(stage.mesh())) {
      return Optional.empty();
    }
    List<Look> worn = coats.stream().flatMap(coat -> look(coat, layers).stream()).toList();
    return Optional.of(new Subject(run, finishes, finishOf, layers, worn));
  }

  private static Optional<Look> look(Outline.Coat coat, Layers layers) {
    try {
      return coat.layers().stream().allMatch(id -> layers.find(id).isPresent())
          ? Optional.of(Presentation.coat(coat.appearance(), layers))
          : Optional.empty();
    } catch (ContributionFailure | InputException broken) {
      // A run's pictures report it. Here the other appearances still show.
      return Optional.empty();
    }
  }

  /** Empty if the view has a mistake or is switched off. */
  public Optional<View> view(ViewNode node) {
    return Optional.ofNullable(views.get(node));
  }
}
