package gargoyle.engine;

import gargoyle.api.InputException;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Subject;
import gargoyle.api.shape.Shape;
import gargoyle.engine.limits.Memory;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.Reel;
import gargoyle.geometry.Workers;
import gargoyle.io.export.FramesCsv;
import gargoyle.io.export.ModelExport;
import gargoyle.io.export.TexelsCsv;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * The files that other programs open. An export that fails or is cancelled leaves earlier files
 * whole. One that cannot be written gives an {@link InputException}.
 */
public final class Exports {

  private static final String MAPS = "maps";
  private static final String MESHES = "meshes";
  private static final String MODEL = "model.glb";
  private static final String TEXELS = "texels.csv";
  private static final String FRAMES = "frames.csv";

  private Exports() {}

  /**
   * Writes the maps and their index into a folder, which is made if it is missing.
   *
   * @return the files
   */
  public static List<Path> maps(Subject subject, Path folder, Workers workers) {
    requireTexels(subject);
    return Staging.into(folder, folder, workers, side -> ModelExport.maps(subject, side, workers));
  }

  /** Writes the weathered model as binary glTF. */
  public static void model(Subject subject, Path glbFile, Workers workers) {
    if (subject.shapes().isEmpty()) {
      requireTexels(subject);
    }
    Staging.file(glbFile, workers, side -> ModelExport.model(subject, side, workers));
  }

  /** Draws a view. One that is aimed needs no texels, and so no run. */
  public static void picture(
      View view, Subject subject, Path pngFile, Workers workers, Listener listener) {
    requireRoom(view, subject);
    Pictures pictures = new Pictures(workers, listener);
    Staging.file(
        pngFile,
        workers,
        side -> pictures.draw(view, subject, side.getParent(), side.getFileName().toString()));
  }

  /**
   * Draws a view in every frame, as an MP4 if the file's name ends so, and otherwise as a GIF.
   *
   * @param subject without shapes
   */
  public static void film(
      View view, Subject subject, Reel reel, Path file, Workers workers, Listener listener) {
    requireRoom(view, subject);
    Staging.file(
        file, workers, side -> new Films(workers, listener).shoot(view, subject, reel, side));
  }

  /** Draws the frames of that film in memory, counted from 0. One thread at a time may ask. */
  public static IntFunction<Picture> frames(
      View view, Subject subject, Reel reel, Workers workers) {
    return new Pictures(workers, Listener.SILENT).frames(view, subject, reel);
  }

  private static void requireRoom(View view, Subject subject) {
    Canvases.require(
        List.of(view),
        Memory.atHand(),
        subject.surface().mesh().triangles(),
        subject.surface().texels(),
        subject.layers().all().size());
  }

  private static void requireTexels(Subject subject) {
    if (subject.surface().texels() == 0) {
      throw new InputException(
          "Nothing has been weathered yet.", "Run a scene that has objects first.");
    }
  }

  /** Those files of a run whose names are known beforehand. */
  static List<String> files(Job.Outputs outputs, int frames) {
    List<String> files = new ArrayList<>();
    if (frames > 1) {
      files.add(FRAMES);
    }
    if (outputs.model()) {
      files.add(MODEL);
    }
    if (outputs.texelsCsv()) {
      files.add(TEXELS);
    }
    return files;
  }

  /** Writes the metrics of an animation, frame by frame. */
  static void metrics(Reel reel, Path results) throws IOException {
    if (reel.frames() > 1) {
      SortedMap<String, double[]> columns = new TreeMap<>();
      reel.metrics().forEach(id -> columns.put(id, reel.values(id)));
      FramesCsv.write(reel.frames(), reel.rate(), columns, results.resolve(FRAMES));
    }
  }

  /** Writes a file for each frame, with those shapes that ask for it in the last. */
  static void meshes(Subject subject, Reel reel, Path results, Workers workers, Listener listener)
      throws IOException {
    if (reel.frames() < 2 || reel.last().stream().noneMatch(Shape::isExportedEachFrame)) {
      return;
    }
    Path folder = Files.createDirectories(results.resolve(MESHES));
    for (int frame = 0; frame < reel.frames(); frame++) {
      listener.progress("Exporting " + MESHES, (double) frame / reel.frames());
      List<Shape> shapes = reel.shapes(frame).stream().filter(Shape::isExportedEachFrame).toList();
      Path file = folder.resolve(String.format(Locale.ROOT, "%04d.glb", frame + 1));
      ModelExport.shapes(subject.with(shapes), file, workers);
    }
  }

  static void write(
      Subject subject, Job.Outputs outputs, Path results, Workers workers, Listener listener)
      throws IOException {
    if (outputs.maps() && outputs.model()) {
      listener.progress("Exporting maps and " + MODEL, 0);
      ModelExport.write(subject, results, workers);
    } else if (outputs.maps()) {
      listener.progress("Exporting maps", 0);
      ModelExport.maps(subject, results.resolve(MAPS), workers);
    } else if (outputs.model()) {
      listener.progress("Exporting " + MODEL, 0);
      ModelExport.model(subject, results.resolve(MODEL), workers);
    }
    if (outputs.texelsCsv()) {
      listener.progress("Exporting " + TEXELS, 0);
      TexelsCsv.write(subject, results.resolve(TEXELS), workers);
    }
  }
}
