package gargoyle.engine.assembly;

import gargoyle.engine.plan.Placement;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Bounds;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.Transform;
import gargoyle.geometry.Vec3;
import gargoyle.io.mesh.Axis;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.io.mesh.LengthUnit;
import gargoyle.io.mesh.MeshFiles;
import gargoyle.model.Literals;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads model files, each once, and stands them upright in metres. */
public final class Models {

  /** No building is longer than this many metres, and no carving smaller than the next. */
  private static final double LONGEST = 500;

  private static final double SHORTEST = 0.05;

  private final Listener listener;
  private final Runnable checkCancelled;
  private final Map<Path, ImportedMesh> read = new LinkedHashMap<>();
  private final Map<Placement.Model, Mesh> upright = new HashMap<>();

  public Models(Listener listener) {
    this(listener, () -> {});
  }

  /** The check runs often while a file is read, and stops that by throwing. */
  public Models(Listener listener, Runnable checkCancelled) {
    this.checkCancelled = checkCancelled;
    this.listener = listener;
  }

  /** Every file that was read: models, material libraries and textures. */
  public List<Path> files() {
    return read.values().stream().flatMap(each -> each.files().stream()).distinct().toList();
  }

  /** A model's mesh, with Z up and in metres. What had to be assumed is reported. */
  public Mesh mesh(Placement.Model model) {
    return upright.computeIfAbsent(model, this::stand);
  }

  private Mesh stand(Placement.Model model) {
    ImportedMesh imported = read.computeIfAbsent(model.file(), file -> read(model));
    String name = model.file().getFileName().toString();
    Optional<Axis> up = model.up().or(imported::up);
    if (up.isEmpty()) {
      listener.assume(
          name
              + " does not say which way is up, so it is taken as z. If the model lies on its"
              + " side, give --up (in a scene, up=\"y\").");
    }
    Transform turn = up.orElse(Axis.Z).toZUp();
    Bounds own = imported.mesh().bounds();
    Vec3 size = Bounds.EMPTY.with(turn.point(own.min())).with(turn.point(own.max())).size();
    Optional<LengthUnit> unit = model.unit().or(imported::unit);
    double scale = unit.orElse(LengthUnit.METRE).metres();
    if (model.height().isPresent()) {
      if (size.z() <= 1e-9 * size.length()) {
        throw model
            .origin()
            .error(
                name + " is flat, so it has no height to scale.", "Give its up axis or its unit.");
      }
      scale = model.height().get() / size.z();
    } else if (unit.isEmpty()) {
      listener.assume(
          name
              + " does not give its unit, so it is taken as metres, which makes it "
              + inWords(size)
              + ". Otherwise give --unit or --height (in a scene, unit or height).");
    }
    if (model.height().isEmpty() && model.unit().isEmpty()) {
      doubt(size, scale).ifPresent(doubt -> listener.warn(name + " " + doubt));
    }
    return imported.mesh().transformed(turn.then(Transform.scaling(new Vec3(scale, scale, scale))));
  }

  private ImportedMesh read(Placement.Model model) {
    if (!Files.exists(model.file()) && !model.file().equals(model.origin().file())) {
      throw model
          .origin()
          .error(
              "There is no model " + model.file() + ".", "Give its path from the scene's folder.");
    }
    return MeshFiles.read(model.file(), listener::warn, checkCancelled);
  }

  /**
   * What is odd about a model's size, as the end of a sentence about it.
   *
   * @param size in the file's own coordinates
   * @param metres the length of one of those
   */
  public static Optional<String> doubt(Vec3 size, double metres) {
    double longest = Math.max(size.x(), Math.max(size.y(), size.z()));
    if (longest * metres >= SHORTEST && longest * metres <= LONGEST) {
      return Optional.empty();
    }
    String remedy =
        Stream.of(LengthUnit.METRE, LengthUnit.MILLIMETRE, LengthUnit.CENTIMETRE)
            .filter(
                unit -> longest * unit.metres() >= SHORTEST && longest * unit.metres() <= LONGEST)
            .findFirst()
            .map(
                unit ->
                    "With --unit %s it is %s."
                        .formatted(unit.id(), inWords(size.times(unit.metres()))))
            .orElse("Give its real --height.");
    return Optional.of(
        "measures %s, which is unlikely for a building or a statue. %s"
            .formatted(inWords(size.times(metres)), remedy));
  }

  private static String inWords(Vec3 size) {
    return Stream.of(size.x(), size.y(), size.z())
        .map(side -> Literals.rounded(side, 3))
        .collect(Collectors.joining(" × ", "", " m"));
  }
}
