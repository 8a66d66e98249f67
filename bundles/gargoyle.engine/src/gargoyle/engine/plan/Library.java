package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.api.material.Material;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.model.LibraryFiles;
import gargoyle.model.Nodes;
import gargoyle.model.Problems;
import gargoyle.model.SceneFiles;
import gargoyle.model.Spelling;
import gargoyle.model.scene.MaterialNode;
import gargoyle.model.scene.Scene;
import gargoyle.model.scene.SceneFactory;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * A user's file of named materials, as it was read. A scene takes copies with every value written
 * out, so no later change to the file reaches it. Threads may share a library.
 */
public final class Library {

  private final Path file;
  private final Scene content;
  private final Catalogue catalogue;

  private Library(Path file, Scene content, Catalogue catalogue) {
    this.file = file;
    this.content = content;
    this.catalogue = catalogue;
  }

  /**
   * Reads a library. A wrong value spoils only its own material, and is found on use.
   *
   * @throws InputException if the file is missing or is no library
   */
  public static Library load(Path file, Catalogue catalogue) {
    Scene content = LibraryFiles.load(file);
    Migrator.apply(content, catalogue);
    return new Library(file, content, catalogue);
  }

  /** As {@link #load}, but empty if there is no such file yet. */
  public static Library open(Path file, Catalogue catalogue) {
    return Files.notExists(file)
        ? new Library(file, SceneFactory.eINSTANCE.createScene(), catalogue)
        : load(file, catalogue);
  }

  public Path file() {
    return file;
  }

  /** Those of the materials that are switched on, in the file's order. */
  public synchronized List<String> names() {
    return Planner.enabled(content.getMaterials()).stream().map(Nodes::name).toList();
  }

  /** A material as the file has it, unchecked. The caller may change it. */
  public synchronized MaterialNode written(String name) {
    return EcoreUtil.copy(node(name));
  }

  private MaterialNode node(String name) {
    return Planner.enabled(content.getMaterials()).stream()
        .filter(each -> Nodes.name(each).equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    file,
                    "",
                    "The library has no material \"" + name + "\".",
                    Spelling.advice(name, names())));
  }

  /**
   * Checks a material.
   *
   * @throws InputException with the place in the library of its first mistake
   */
  public synchronized Bound<Material<Record>> bind(String name) {
    return bind(node(name), file);
  }

  private Bound<Material<Record>> bind(MaterialNode material, Path from) {
    Problems problems = new Problems(from);
    Binder binder = new Binder(catalogue, problems);
    Optional<Bound<Material<Record>>> bound = binder.bind(material);
    problems.throwFirst();
    new PropertyTables(catalogue, binder, problems).of(List.of(material));
    problems.throwFirst();
    return bound.orElseThrow(
        () -> new InputException("The " + Nodes.label(material) + " has no type.", "Give it one."));
  }

  /**
   * A checked copy of a material, for the scene of a file.
   *
   * @throws InputException as {@link #bind}
   */
  public synchronized MaterialNode copy(String name, Path scene) {
    bind(name);
    return completed(node(name), file, scene);
  }

  /** Whether a material of a scene has all the values of one of these, whatever it is called. */
  public synchronized boolean matches(String name, MaterialNode material, Path scene) {
    return essence(node(name), file).equals(essence(material, scene));
  }

  private String essence(MaterialNode material, Path from) {
    MaterialNode copy = completed(material, from, file);
    copy.setName(null);
    ECollections.sort(copy.getProperties(), Comparator.comparing(Nodes::name));
    Nodes.within(copy).forEach(node -> node.getComments().clear());
    return SceneFiles.text(alone(copy));
  }

  private MaterialNode completed(MaterialNode material, Path from, Path to) {
    MaterialNode copy =
        new Draft(alone(EcoreUtil.copy(material)), from, catalogue).saved(to).getMaterials().get(0);
    EcoreUtil.remove(copy);
    copy.setName(Nodes.name(copy));
    return copy;
  }

  private static Scene alone(MaterialNode material) {
    Scene scene = SceneFactory.eINSTANCE.createScene();
    scene.getMaterials().add(material);
    return scene;
  }

  /**
   * Writes a scene's material into the file, in place of any of its name. The file is read again
   * first, under a lock, so that what others have added to it stays.
   *
   * @throws InputException if the material has a mistake, or the file is no longer a library
   */
  public void save(MaterialNode material, Path scene) throws IOException {
    bind(material, scene);
    MaterialNode copy = completed(material, scene, file);
    copy.setEnabled(true);
    Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    Path lock = real.resolveSibling("." + real.getFileName() + ".lock");
    Files.createDirectories(lock.getParent());
    // A file's lock keeps out other programs, and not this one's other threads.
    synchronized (Library.class) {
      try (FileChannel channel =
          FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        channel.lock();
        put(copy);
      }
    }
  }

  private void put(MaterialNode copy) throws IOException {
    Scene now = open(file, catalogue).content;
    List<MaterialNode> all = now.getMaterials();
    int index = all.stream().map(Nodes::name).toList().indexOf(copy.getName());
    if (index < 0) {
      all.add(copy);
    } else {
      MaterialNode former = all.set(index, copy);
      if (copy.getComments().isEmpty()) {
        copy.getComments().addAll(former.getComments());
      }
    }
    LibraryFiles.save(now, file);
  }

  /**
   * Fills in the materials that a scene merely names, and that the library has.
   *
   * @return their names
   */
  List<String> lend(Scene scene, Path sceneFile) {
    List<String> lent = new ArrayList<>();
    for (MaterialNode stub : scene.getMaterials()) {
      if (isMerelyNamed(stub) && names().contains(Nodes.name(stub))) {
        MaterialNode copy = copy(Nodes.name(stub), sceneFile);
        stub.getProperties().clear();
        stub.setName(copy.getName());
        stub.setType(copy.getType());
        stub.setVersion(copy.getVersion());
        stub.setBundle(copy.getBundle());
        stub.getValues().addAll(copy.getValues());
        stub.getChildren().addAll(copy.getChildren());
        stub.getProperties().addAll(copy.getProperties());
        lent.add(copy.getName());
      }
    }
    return lent;
  }

  /** One that Gargoyle has saved has a version, and so keeps its values. */
  private static boolean isMerelyNamed(MaterialNode material) {
    return material.getVersion() == null
        && Nodes.name(material).equals(material.getType())
        && material.getChildren().isEmpty()
        && material.getValues().isEmpty()
        && material.getProperties().stream().allMatch(group -> group.getValues().isEmpty());
  }
}
