package gargoyle.ui.document;

import gargoyle.api.InputException;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Completion;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.plan.Migrator;
import gargoyle.model.FileNames;
import gargoyle.model.SceneFiles;
import gargoyle.model.edit.Edit;
import gargoyle.model.edit.SceneItems;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.emf.common.command.BasicCommandStack;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.edit.domain.AdapterFactoryEditingDomain;
import org.eclipse.emf.edit.domain.EditingDomain;

/** A scene with its history and its file. It belongs to one thread. */
public final class SceneDocument {
  private final Catalogue catalogue;
  private final Scene scene;
  private final SceneItems items;
  private final BasicCommandStack stack = new BasicCommandStack();
  private final EditingDomain domain;
  private final Map<Node, String> migrated = new LinkedHashMap<>();
  private Path file;
  private Optional<FileState> disk;
  private boolean differsFromDisk;
  private boolean hasHeldPaths;
  private long revision;

  private SceneDocument(Scene scene, Path file, Optional<FileState> disk, Catalogue catalogue) {
    this.scene = scene;
    this.file = file.toAbsolutePath();
    this.disk = disk;
    this.catalogue = catalogue;
    migrated.putAll(Migrator.apply(scene, catalogue));
    differsFromDisk = !migrated.isEmpty();
    Parts.complete(scene, catalogue);
    items = new SceneItems(scene);
    domain = new AdapterFactoryEditingDomain(items, stack);
    stack.addCommandStackListener(event -> stepped());
    stepped();
  }

  private void stepped() {
    revision++;
    hasHeldPaths = hasHeldPaths || Parts.hasPaths(scene, catalogue);
  }

  /**
   * Opens a scene file.
   *
   * @throws InputException if it cannot be read as a scene
   */
  public static SceneDocument open(Path file, Catalogue catalogue) {
    Optional<FileState> disk = Optional.of(FileState.of(file));
    return new SceneDocument(SceneFiles.load(file), file, disk, catalogue);
  }

  /**
   * A scene that has no file of its own until it is saved.
   *
   * @param as gives it its title, and the folder from which its paths lead. It is never written.
   */
  public static SceneDocument unnamed(Scene scene, Path as, Catalogue catalogue) {
    return new SceneDocument(scene, as, Optional.empty(), catalogue);
  }

  /** Unsaved work that a crash left behind. Its file stays as it is until this is saved. */
  public static SceneDocument recovered(Recovery.Orphan orphan, Catalogue catalogue) {
    SceneDocument document =
        new SceneDocument(orphan.scene(), orphan.file(), orphan.disk(), catalogue);
    document.differsFromDisk = true;
    return document;
  }

  public Scene scene() {
    return scene;
  }

  public SceneItems items() {
    return items;
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  /** The file from whose folder its paths lead. Unless it {@link #isNamed}, that is all it is. */
  public Path file() {
    return file;
  }

  public boolean isNamed() {
    return disk.isPresent();
  }

  /** The file's name without its ending. */
  public String title() {
    return FileNames.stem(file);
  }

  /** Grows with every change, undo and save. */
  public long revision() {
    return revision;
  }

  public boolean isDirty() {
    return differsFromDisk || stack.isSaveNeeded();
  }

  /** A copy that another thread may check or run. */
  public Draft draft() {
    return new Draft(scene, file, catalogue).noting(migrated);
  }

  /** Whether an element has not been deleted. */
  public boolean holds(Node node) {
    return EcoreUtil.isAncestor(scene, node);
  }

  /**
   * Changes the scene in one step of its history. If the change throws, nothing has changed.
   *
   * @param change returns what to select afterwards
   * @return that selection, or empty if nothing changed
   */
  public Optional<List<Node>> edit(String label, List<Node> selected, Supplier<List<Node>> change) {
    Optional<Edit> edit = Edit.record(label, scene, selected, change);
    edit.ifPresent(domain.getCommandStack()::execute);
    return edit.map(Edit::getAffectedObjects);
  }

  /** The label of the step that {@link #undo} would take back. */
  public Optional<String> undoable() {
    return Optional.ofNullable(stack.getUndoCommand()).map(Command::getLabel);
  }

  public Optional<String> redoable() {
    return Optional.ofNullable(stack.getRedoCommand()).map(Command::getLabel);
  }

  /** Takes a step back, and returns what was selected before it. */
  public List<Node> undo() {
    Edit edit = (Edit) stack.getUndoCommand();
    stack.undo();
    return edit.getAffectedObjects();
  }

  /** Takes a step again, and returns what was selected after it. */
  public List<Node> redo() {
    Edit edit = (Edit) stack.getRedoCommand();
    stack.redo();
    return edit.getAffectedObjects();
  }

  /** Writes every value, valid or not. If that fails, the file and this are as they were. */
  public void saveAs(Path target) throws IOException {
    Path absolute = target.toAbsolutePath();
    SceneFiles.save(draft().saved(absolute), absolute);
    if (!absolute.getParent().equals(file.getParent())) {
      String before = SceneFiles.text(scene);
      new Completion(scene, catalogue).relocate(file, absolute);
      // Earlier steps hold paths that lead from the old folder.
      if (hasHeldPaths || !SceneFiles.text(scene).equals(before)) {
        stack.flush();
      }
    }
    file = absolute;
    migrated.clear();
    matchDisk();
  }

  /** What the file held when it was last read or written. Another thread may compare with it. */
  public Optional<FileState> disk() {
    return disk;
  }

  /** Whether another program has changed or removed the file since. */
  public boolean isChangedOnDisk() {
    return disk.filter(FileState::isOutdated).isPresent();
  }

  /** Accepts that the file differs, so that the next save replaces it without a question. */
  public void keepOwn() {
    disk = Optional.of(FileState.of(file));
    differsFromDisk = true;
    revision++;
  }

  /**
   * Takes what the file holds now, as a step that can be undone.
   *
   * @throws InputException if it cannot be read as a scene
   */
  public void reload() {
    Scene fresh = SceneFiles.load(file);
    Map<Node, String> notices = Migrator.apply(fresh, catalogue);
    Parts.complete(fresh, catalogue);
    edit(
        "Reload",
        List.of(),
        () -> {
          for (EStructuralFeature feature : scene.eClass().getEAllStructuralFeatures()) {
            Object value = fresh.eGet(feature);
            scene.eSet(feature, value instanceof List<?> all ? List.copyOf(all) : value);
          }
          return List.of();
        });
    matchDisk();
    migrated.putAll(notices);
    differsFromDisk = !notices.isEmpty();
  }

  private void matchDisk() {
    disk = Optional.of(FileState.of(file));
    differsFromDisk = false;
    stack.saveIsDone();
    revision++;
  }
}
