package gargoyle.engine.assembly;

import gargoyle.api.InputException;
import gargoyle.engine.limits.Memory;
import gargoyle.engine.plan.Placement;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Mesh;
import gargoyle.geometry.MeshBuilder;
import gargoyle.geometry.Vec3;
import gargoyle.io.mesh.ImportedMesh;
import gargoyle.io.mesh.MeshFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads model files, each once, and stands them upright in metres. */
public final class Models {

  private final Listener listener;
  private final Runnable checkCancelled;
  private final Function<Path, ImportedMesh> importer;
  private final Map<Path, ImportedMesh> read = new LinkedHashMap<>();
  private final Map<Placement.Model, Mesh> upright = new HashMap<>();

  public Models(Listener listener) {
    this(listener, () -> {}, file -> MeshFiles.read(file, listener::warn));
  }

  /** The check stops work by throwing, and the importer gives its own warnings. */
  public Models(Listener listener, Runnable checkCancelled, Function<Path, ImportedMesh> importer) {
    this.importer = importer;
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

  /** The mesh of any object, before its transform. */
  public Mesh mesh(Placement placement) {
    return placement.source() instanceof Placement.Model model
        ? mesh(model)
        : ((Placement.Shape) placement.source()).mesh();
  }

  /** The triangles of the object or the group of a name, where some placements put them. */
  public Mesh object(List<Placement> placements, String name) {
    MeshBuilder whole = new MeshBuilder();
    for (Placement placement : placements) {
      checkCancelled.run();
      if (placement.belongsTo(name)) {
        if ((long) whole.triangles() + mesh(placement).triangles()
            > Memory.atHand().mostTriangles()) {
          throw Assembler.tooMany(placement.origin());
        }
        whole.add(mesh(placement), placement.transform());
      }
    }
    return whole.build();
  }

  /** What a model's file holds. */
  public ImportedMesh imported(Placement.Model model) {
    return read.computeIfAbsent(
        model.file(),
        file -> {
          if (MeshFiles.isIfc(file)) {
            listener.progress("Reading " + file.getFileName(), 0);
          }
          return importer.apply(existing(model));
        });
  }

  private Mesh stand(Placement.Model model) {
    Upright stood = Upright.of(model, imported(model));
    stood.guesses().forEach(guess -> tell(model, guess));
    return stood.mesh();
  }

  /** Reports where a model puts north, and whether the scene agrees. */
  void reviewNorth(Placement placement, double north) {
    if (placement.source() instanceof Placement.Model model) {
      Bearing.of(placement, imported(model), north).ifPresent(guess -> tell(model, guess));
    }
  }

  private void tell(Placement.Model model, Upright.Guess guess) {
    String text = model.file().getFileName() + " " + guess.predicate() + " " + guess.byOption();
    if (guess.doubtful()) {
      listener.warn(text);
    } else {
      listener.assume(text);
    }
  }

  /**
   * Reads a model's file.
   *
   * @throws InputException if it is missing or damaged
   */
  public static ImportedMesh read(
      Placement.Model model, Consumer<String> warnings, Runnable checkCancelled) {
    return MeshFiles.read(existing(model), warnings, checkCancelled);
  }

  /**
   * A model's file.
   *
   * @throws InputException with the place in the scene that names it, if it is missing
   */
  public static Path existing(Placement.Model model) {
    if (!Files.exists(model.file()) && !model.file().equals(model.origin().file())) {
      throw model
          .origin()
          .error(
              "There is no model " + model.file() + ".", "Give its path from the scene's folder.");
    }
    return model.file();
  }

  /**
   * What is odd about a model's size, as the end of a sentence about it.
   *
   * @param size in the file's own coordinates
   * @param metres the length of one of those
   */
  public static Optional<String> doubt(Vec3 size, double metres) {
    return Upright.doubt(size, metres).map(guess -> guess.predicate() + " " + guess.byOption());
  }
}
