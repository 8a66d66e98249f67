package gargoyle.engine;

import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Declaration;
import gargoyle.engine.pack.Crate;
import gargoyle.engine.plan.Completion;
import gargoyle.engine.plan.Draft;
import gargoyle.engine.progress.Journal;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.ResultFolder;
import gargoyle.geometry.Workers;
import gargoyle.model.Nodes;
import gargoyle.model.SceneFiles;
import gargoyle.model.StudyTexts;
import gargoyle.model.scene.ContributedNode;
import gargoyle.model.scene.GenericNode;
import gargoyle.model.scene.Node;
import gargoyle.model.scene.Scene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Puts a scene and every file that it reads into one folder, to be run elsewhere. */
public final class Packing {

  /** How the bundles of the product itself are named. */
  private static final String STOCK = "gargoyle.";

  /**
   * A finished pack.
   *
   * @param files the scene, and then all the others
   * @param warnings what it lacks, and what its receiver needs
   */
  public record Pack(List<Path> files, List<String> warnings) {}

  private final Catalogue catalogue;
  private final Workers workers;
  private final Journal journal;

  public Packing(Catalogue catalogue, Workers workers, Listener listener) {
    this.catalogue = catalogue;
    this.workers = workers;
    journal = new Journal(listener);
  }

  /**
   * Packs a scene, whatever mistakes it has. An earlier pack in the folder is replaced whole or not
   * at all, and other files are left alone.
   *
   * @throws gargoyle.api.InputException if one of those is in the way
   */
  public Pack pack(Draft draft, Path directory) throws IOException {
    Path file = draft.file();
    String name = file.getFileName() + (SceneFiles.isScene(file) ? "" : ".scene");
    List<Path> own = Stream.of(file).filter(Files::exists).toList();
    List<String> places = new ArrayList<>(List.of(name));
    try (ResultFolder folder = ResultFolder.forPack(directory, journal)) {
      folder.protect(places, own);
      Scene scene = draft.saved(file);
      Crate crate = new Crate(file, folder.draft(), workers, journal);
      fill(crate, scene);
      warnOfBundles(scene);
      SortedMap<String, Path> copies = crate.close();
      places.addAll(copies.keySet());
      folder.protect(places, copies.values());
      Files.writeString(folder.draft().resolve(name), SceneFiles.text(scene));
      workers.checkCancelled();
      folder.publish(earlier -> false);
    } catch (UncheckedIOException unwritten) {
      throw unwritten.getCause();
    }
    return new Pack(places.stream().map(directory::resolve).toList(), journal.warnings());
  }

  private void fill(Crate crate, Scene scene) {
    Completion completion = new Completion(scene, catalogue);
    Set<String> rewritten = new HashSet<>();
    completion.rewritePaths(
        text -> {
          String place = crate.add(text);
          rewritten.add(place);
          return place;
        });
    // Without its bundle nothing says which of an element's values are files.
    UnaryOperator<String> ifFile =
        text -> {
          if (!text.contains(".") || !crate.finds(text)) {
            return text;
          }
          journal.assume("The value \"" + text + "\" is the path of a file, so that is packed.");
          return crate.add(text);
        };
    Map<GenericNode, Declaration> declared = completion.declarations();
    for (Node node : Nodes.within(scene)) {
      if (node instanceof GenericNode generic && !declared.containsKey(generic)) {
        generic.getValues().forEach(value -> value.setText(ifFile.apply(value.getText())));
      }
    }
    StudyTexts.rewriteValues(
        scene, (address, text) -> rewritten.contains(text) ? text : ifFile.apply(text));
  }

  private void warnOfBundles(Scene scene) {
    for (Node node : Nodes.within(scene)) {
      if (node instanceof ContributedNode element) {
        String bundle = Objects.requireNonNullElse(element.getBundle(), "");
        if (catalogue.find(element).isEmpty()) {
          journal.warn(
              "The %s is packed as it stands, since its bundle %sis not installed here."
                  .formatted(Nodes.label(element), bundle.isEmpty() ? "" : bundle + " "));
        } else if (Nodes.isActive(element) && !bundle.isEmpty() && !bundle.startsWith(STOCK)) {
          journal.warn("The scene uses the bundle " + bundle + ". Send that too, to be installed.");
        }
      }
    }
  }
}
