package gargoyle.io.mesh;

import gargoyle.geometry.Mesh;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Texture;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** FBX 7: the models of the scene in their stored pose, with their geometry and materials. */
final class FbxReader {
  private static final int FIRST_VERSION = 7000;

  /** The axes of each value of {@code RotationOrder}, in the order in which they turn. */
  private static final List<String> ORDERS = List.of("xyz", "xzy", "yzx", "yxz", "zxy", "zyx");

  /** The property that holds the picture, in FBX's materials and in those of Maya and 3ds Max. */
  private static final Pattern COLOUR_MAP =
      Pattern.compile("(?i)DiffuseColor|.*\\|(base_?colou?r(_map)?|TEX_color_map|texmap_?diffuse)");

  /** An object that another holds, and the property of that other which it fills, if any. */
  private record Link(long id, FbxRecord object, String property) {}

  private final Sources sources;
  private final FbxRecord root;
  private final Textures textures;
  private final Map<Long, List<Link>> links = new HashMap<>();
  private final Map<Long, Branch> branches = new HashMap<>();
  private final Map<Long, Polymesh> meshes = new HashMap<>();
  private final Map<Long, Finish> finishes = new HashMap<>();
  private final Map<String, Optional<Texture>> images = new HashMap<>();
  private final Set<String> hidden = new HashSet<>();

  /** An image that several clips share is embedded in only one of them. */
  private final Map<String, FbxRecord> contents = new HashMap<>();

  FbxReader(Sources sources) {
    this.sources = sources;
    root = FbxRecord.read(sources);
    textures = new Textures(sources);
  }

  ImportedMesh read() {
    FbxRecord version = root.child("FBXHeaderExtension").child("FBXVersion");
    if (version.number(0, FIRST_VERSION) < FIRST_VERSION) {
      throw sources.error(
          version.place(),
          "This is FBX of 2010 or earlier, which cannot be read.",
          "Export it as FBX 2011 or later, or as OBJ.");
    }
    if (root.child("Connections").children().isEmpty()
        && !root.child("Objects").children().isEmpty()) {
      throw sources.error("", "The file is cut off before its connections.", Sources.COPY_AGAIN);
    }
    connect();
    Frame frame = frame();
    Branch top = new Branch("", heading(frame).then(frame.fromFile()));
    held(0, "Model").forEach(model -> top.add(branch(model, 0)));
    Mesh mesh = new Hierarchy(sources).build(top);
    Hierarchy.warnOfHidden(sources, mesh, hidden);
    return sources.result(mesh, frame.up(), frame.unit());
  }

  private void connect() {
    Map<Long, FbxRecord> objects = new HashMap<>();
    for (FbxRecord object : root.child("Objects").children()) {
      objects.put(object.id(0), object);
      if (object.name().equals("Video") && !object.child("Content").values().isEmpty()) {
        contents.putIfAbsent(path(object), object.child("Content"));
      }
    }
    for (FbxRecord connection : root.child("Connections").children()) {
      long id = connection.id(1);
      if (objects.containsKey(id)) {
        links
            .computeIfAbsent(connection.id(2), owner -> new ArrayList<>())
            .add(new Link(id, objects.get(id), connection.text(3)));
      }
    }
  }

  private List<Link> held(long owner, String kind) {
    return links.getOrDefault(owner, List.of()).stream()
        .filter(link -> link.object().name().equals(kind))
        .toList();
  }

  /** The unit is given in centimetres. */
  private Frame frame() {
    FbxRecord settings = root.child("GlobalSettings");
    int axis = (int) settings.setting("UpAxis", 1);
    String sign = settings.setting("UpAxisSign", 1) < 0 ? "-" : "";
    return Frame.of(
        axis >= 0 && axis < 3
            ? Optional.of(Axis.parse(sign + "xyz".charAt(axis)))
            : Optional.empty(),
        settings.setting("UnitScaleFactor", 1) / 100);
  }

  /** Turns the model about its up axis until the front that the file states will face south. */
  private Transform heading(Frame frame) {
    Vec3 east = axis("CoordAxis", 0);
    Vec3 up = axis("UpAxis", 1);
    Vec3 north = axis("FrontAxis", 2).times(-1);
    double handedness = east.cross(north).dot(up);
    if (handedness < 0) {
      sources.warn("Its axes are left-handed, and are read as they stand. It may be mirrored.");
    }
    if (handedness <= 0) {
      return Transform.IDENTITY;
    }
    Vec3 faces = frame.up().orElseThrow().toZUp().direction(east);
    long quarters = Math.round(Math.toDegrees(Math.atan2(faces.y(), faces.x())) / 90);
    return quarters == 0 ? Transform.IDENTITY : Transform.rotation(up, -90.0 * quarters);
  }

  private Vec3 axis(String name, int byDefault) {
    FbxRecord settings = root.child("GlobalSettings");
    int index = (int) settings.setting(name, byDefault);
    return new Vec3(index == 0 ? 1 : 0, index == 1 ? 1 : 0, index == 2 ? 1 : 0)
        .times(settings.setting(name + "Sign", 1) < 0 ? -1 : 1);
  }

  private Branch branch(Link link, int depth) {
    if (branches.containsKey(link.id())) {
      return branches.get(link.id());
    }
    FbxRecord model = link.object();
    if (depth > Hierarchy.DEEPEST) {
      throw Hierarchy.tooDeep(sources, model.place());
    }
    Branch branch = new Branch(model.label(), transform(model));
    branches.put(link.id(), branch);
    if (model.setting("Visibility", 1) == 0 || model.setting("Show", 1) == 0) {
      hidden.add(model.label());
    }
    for (Link geometry : held(link.id(), "Geometry")) {
      String kind = geometry.object().text(2);
      if (kind.equals("Mesh")) {
        branch.add(instance(link, geometry));
      } else if (kind.matches(".*Surface|Nurbs?|Patch")) {
        sources.warn("Its NURBS surfaces are left out. Export them as a polygon mesh.");
      }
    }
    for (Link child : held(link.id(), "Model")) {
      if (child.property().isEmpty()) {
        branch.add(branch(child, depth + 1));
      }
    }
    return branch;
  }

  /** The geometric transform moves a model's own shape, and not the models below it. */
  private Branch instance(Link model, Link geometry) {
    FbxRecord object = model.object();
    Transform own =
        Transform.scaling(object.vector("GeometricScaling", 1))
            .then(euler(object.vector("GeometricRotation", 0), "xyz", 1))
            .then(Transform.translation(object.vector("GeometricTranslation", 0)));
    return new Branch("", own)
        .holding(
            meshes.computeIfAbsent(geometry.id(), id -> FbxMesh.read(sources, geometry.object())))
        .finished(
            held(model.id(), "Material").stream()
                .map(material -> finishes.computeIfAbsent(material.id(), id -> finish(material)))
                .toList());
  }

  /** The scaling about its pivot, then the rotation about its own, and then the translation. */
  private static Transform transform(FbxRecord model) {
    // The order and the fixed rotations stay in the file when they are switched off.
    FbxRecord turning = model.setting("RotationActive", 0) == 0 ? FbxRecord.NONE : model;
    int order = (int) turning.setting("RotationOrder", 0);
    Vec3 scalingPivot = model.vector("ScalingPivot", 0);
    Vec3 rotationPivot = model.vector("RotationPivot", 0);
    return Transform.translation(scalingPivot.times(-1))
        .then(Transform.scaling(model.vector("Lcl Scaling", 1)))
        .then(
            Transform.translation(
                scalingPivot.plus(model.vector("ScalingOffset", 0)).minus(rotationPivot)))
        .then(euler(turning.vector("PostRotation", 0), "zyx", -1))
        .then(
            euler(
                model.vector("Lcl Rotation", 0),
                ORDERS.get(order > 0 && order < ORDERS.size() ? order : 0),
                1))
        .then(euler(turning.vector("PreRotation", 0), "xyz", 1))
        .then(
            Transform.translation(
                rotationPivot
                    .plus(model.vector("RotationOffset", 0))
                    .plus(model.vector("Lcl Translation", 0))));
  }

  private static Transform euler(Vec3 degrees, String order, int sign) {
    Transform whole = Transform.IDENTITY;
    for (char name : order.toCharArray()) {
      Vec3 axis = new Vec3(name == 'x' ? 1 : 0, name == 'y' ? 1 : 0, name == 'z' ? 1 : 0);
      whole = whole.then(Transform.rotation(axis, sign * degrees.dot(axis)));
    }
    return whole;
  }

  private Finish finish(Link material) {
    FbxRecord map =
        links.getOrDefault(material.id(), List.of()).stream()
            .filter(link -> COLOUR_MAP.matcher(link.property()).matches())
            .flatMap(link -> Stream.concat(held(link.id(), "Texture").stream(), Stream.of(link)))
            .map(Link::object)
            .findFirst()
            .orElse(FbxRecord.NONE);
    Optional<Texture> texture =
        path(map).isEmpty() ? Optional.empty() : images.computeIfAbsent(path(map), this::image);
    FbxRecord object = material.object();
    Vec3 rgb =
        object.property("DiffuseColor").values().isEmpty()
            ? object.vector("Diffuse", 0.8)
            : object.vector("DiffuseColor", 0.8).times(object.setting("DiffuseFactor", 1));
    Vec3 colour =
        texture.isPresent()
            ? SourceMaterial.NONE.colour()
            : Faces.fromSrgb(rgb.x(), rgb.y(), rgb.z());
    Vec3 scale = map.vector("Scaling", 1);
    Vec3 offset = map.vector("Translation", 0);
    return new Finish(
        new SourceMaterial(object.label(), colour, texture),
        scale.x(),
        scale.y(),
        offset.x(),
        offset.y());
  }

  private static String path(FbxRecord object) {
    return Stream.of("RelativeFilename", "FileName", "Filename")
        .map(name -> object.child(name).text(0))
        .filter(path -> !path.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** As text, an embedded image is in Base64, in one piece or several. */
  private Optional<Texture> image(String path) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      for (Object piece : contents.getOrDefault(path, FbxRecord.NONE).values()) {
        bytes.writeBytes(
            piece instanceof byte[] raw ? raw : Base64.getMimeDecoder().decode(piece.toString()));
      }
    } catch (IllegalArgumentException notBase64) {
      bytes.reset();
    }
    return bytes.size() > 0
        ? textures.decode(path, bytes.toByteArray())
        : textures.load(sources.model(), path);
  }
}
