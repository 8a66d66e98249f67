package gargoyle.io.internal.ifc;

import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Vec3;
import gargoyle.io.ifc.IfcModel;
import gargoyle.io.ifc.IfcModel.Setting;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Joins a converter's triangles to what the file says of their elements. */
public final class Building {

  /** Metres by which a balcony or a canopy may stand out from the building's other elements. */
  private static final double OVERHANG = 3;

  /** The less open side is outdoors too, as a parapet's is, if it has this share of the other. */
  private static final double BOTH_SIDES = 0.5;

  /** Less openness than this is a glimpse through a gap. */
  private static final double OPEN = 0.02;

  private static final int MOST_NAMED = 5;

  private final Project project;
  private final Mesh raw;
  private final Runnable checkCancelled;
  private final List<Style> styles;

  /** In the file's order, which a converter on several threads does not keep. */
  private final SortedMap<Element, int[]> shapes =
      new TreeMap<>(Comparator.comparingLong(Element::id));

  private final Labels labels;
  private final MeshBuilder builder = new MeshBuilder();
  private final int[] vertexOf;
  private final Mesh mesh;
  private Outdoors outdoors;

  /** Parts of the raw mesh that are no wanted element are dropped. */
  public Building(Project project, Mesh raw, Runnable checkCancelled) {
    this.project = project;
    this.raw = raw;
    this.checkCancelled = checkCancelled;
    styles = raw.materials().stream().map(each -> project.style(each.name())).toList();
    List<Optional<Element>> owners = raw.parts().stream().map(project::element).toList();
    Map<Element, IntStream.Builder> gathered = new TreeMap<>(shapes.comparator());
    for (int triangle = 0; triangle < raw.triangles(); triangle++) {
      Optional<Element> owner = owners.get(raw.part(triangle));
      if (owner.isPresent()) {
        gathered.computeIfAbsent(owner.get(), each -> IntStream.builder()).add(triangle);
      }
    }
    gathered.forEach((element, triangles) -> shapes.put(element, triangles.build().toArray()));
    labels = new Labels(project.elements());
    vertexOf = new int[raw.vertices()];
    Arrays.fill(vertexOf, -1);
    Bounds core = core();
    shapes.forEach((element, triangles) -> add(element, triangles, setting(element, core)));
    mesh = builder.build();
  }

  /** It may have no triangles. */
  public Mesh mesh() {
    return mesh;
  }

  /** What the file says of the mesh. The warnings hear of a doubtful north, and of lost shapes. */
  public IfcModel facts(String reader, Consumer<String> warnings) {
    List<Element> lost =
        project.elements().stream()
            .filter(element -> element.solid() && !shapes.containsKey(element))
            .toList();
    if (!lost.isEmpty()) {
      warnings.accept(
          "%s made no shape for %s of its elements (%s%s). Weather gets in where one is missing."
              .formatted(
                  reader,
                  lost.size(),
                  lost.stream()
                      .limit(MOST_NAMED)
                      .map(labels::part)
                      .collect(Collectors.joining(", ")),
                  lost.size() > MOST_NAMED ? " and more" : ""));
    }
    return new IfcModel(
        project.file().schema(),
        reader,
        Compass.north(project.file(), warnings),
        project.groundFloor(),
        mesh.materials().stream().map(labels::facts).toList());
  }

  /** The box around the elements that are certainly the building. */
  private Bounds core() {
    return shapes.keySet().stream()
        .filter(element -> !element.terrain() && !isVague(element))
        .map(this::box)
        .reduce(Bounds.EMPTY, Bounds::union);
  }

  private static boolean isVague(Element element) {
    return element.ifcClass().matches(Classes.PROXY + "|IfcProxy|IfcGeographicElement");
  }

  private Bounds box(Element element) {
    return Arrays.stream(shapes.get(element))
        .mapToObj(raw::box)
        .reduce(Bounds.EMPTY, Bounds::union);
  }

  /** A proxy may be a gargoyle or the house next door. Only its place can tell. */
  private Setting setting(Element element, Bounds core) {
    if (element.terrain()) {
      return Setting.TERRAIN;
    }
    if (!isVague(element) || core.isEmpty()) {
      return Setting.BUILDING;
    }
    Bounds box = box(element);
    double reach = Math.max(beside(core, box.min()), beside(core, box.max()));
    return element.onSite() || reach > OVERHANG ? Setting.SURROUNDINGS : Setting.BUILDING;
  }

  /** The distance in plan, since a spire may rise as high as it likes. */
  private static double beside(Bounds core, Vec3 point) {
    return core.distance(new Vec3(point.x(), point.y(), core.centre().z()));
  }

  private void add(Element element, int[] triangles, Setting setting) {
    checkCancelled.run();
    builder.part(labels.part(element));
    IntPredicate lastLayer = lastLayer(element.makeup(), triangles);
    Map<Integer, SourceMaterial> known = new HashMap<>();
    for (int triangle : triangles) {
      boolean last = lastLayer.test(triangle);
      int style = raw.material(triangle);
      builder.material(
          known.computeIfAbsent(
              last ? ~style : style,
              key -> labels.material(element, setting, styles.get(style), last)));
      builder.triangle(vertex(triangle, 0), vertex(triangle, 1), vertex(triangle, 2));
    }
  }

  /** Which triangles show the last layer. Edges and reveals go with the more open side. */
  private IntPredicate lastLayer(Makeup makeup, int[] triangles) {
    if (!makeup.hasTwoFaces()) {
      return triangle -> false;
    }
    if (outdoors == null) {
      int[] all = shapes.values().stream().flatMapToInt(Arrays::stream).toArray();
      outdoors = new Outdoors(raw, all, checkCancelled);
    }
    Vec3 axis = makeup.stacking().orElseThrow();
    double last = outdoors.openness(triangles, axis);
    double first = outdoors.openness(triangles, axis.times(-1));
    if (Math.min(first, last) < Math.max(OPEN, BOTH_SIDES * Math.max(first, last))) {
      return triangle -> last > first;
    }
    return triangle -> {
      double cosine = raw.areaVector(triangle).unit().dot(axis);
      return Math.abs(cosine) > Outdoors.ALONG ? cosine > 0 : last > first;
    };
  }

  private int vertex(int triangle, int corner) {
    int vertex = raw.vertex(triangle, corner);
    if (vertexOf[vertex] < 0) {
      vertexOf[vertex] = builder.vertex(raw.position(vertex));
    }
    return vertexOf[vertex];
  }
}
