package gargoyle.engine;

import gargoyle.api.InputException;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.engine.camera.Cameras;
import gargoyle.engine.camera.Panel;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.store.Reel;
import gargoyle.geometry.Workers;
import gargoyle.io.export.Png;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/** Draws views into a result folder. */
final class Pictures {
  private static final String FOLDER = "views";
  private static final String BEFORE = "-before";

  /** The frames of a view, and the time that went into reading and drawing but not saving them. */
  record Timing(int frames, double seconds) {}

  /** A view's first picture as it is at the end, and as it is when new. */
  record Pair(Picture last, Picture pristine) {}

  private final Workers workers;
  private final Listener listener;
  private final Map<String, Timing> timings = new LinkedHashMap<>();
  private Optional<Pair> shown = Optional.empty();

  Pictures(Workers workers, Listener listener) {
    this.workers = workers;
    this.listener = listener;
  }

  /**
   * The stills and films that {@link #draw} may write, as paths within the folder.
   *
   * @param frames those in which solvers have made shapes
   * @throws InputException if two views would write the same
   */
  static List<String> files(List<View> views, int frames, String suffix) {
    List<String> files = new ArrayList<>();
    Map<String, View> owners = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (View view : views) {
      int known = files.size();
      for (Panel panel : Panel.of(view)) {
        files.add(stem(view, panel) + suffix + ".png");
        if (view.drawsBefore() && suffix.isEmpty()) {
          files.add(stem(view, panel) + BEFORE + ".png");
        }
        if (view.isFilm(frames) && suffix.isEmpty()) {
          files.addAll(Films.films(stem(view, panel)));
        }
      }
      for (String file : files.subList(known, files.size())) {
        View rival = owners.put(file, view);
        if (rival != null) {
          throw new InputException(
              "The views \"%s\" and \"%s\" would both write %s."
                  .formatted(rival.name(), view.name(), file),
              "Rename one.");
        }
      }
    }
    return files;
  }

  /** The frames of those films. */
  static List<String> frames(List<View> views, int frames) {
    return views.stream()
        .filter(view -> view.isFilm(frames))
        .flatMap(
            view ->
                Panel.of(view).stream()
                    .flatMap(
                        panel -> Films.frames(stem(view, panel), view.length(frames)).stream()))
        .toList();
  }

  private static String stem(View view, Panel panel) {
    return FOLDER + "/" + view.name() + panel.suffix();
  }

  /**
   * Draws each view.
   *
   * @param suffix for the files' names. With one there is no film and no picture of it when new.
   * @param begun hears of each picture before it is drawn
   */
  void draw(
      List<View> views,
      Subject subject,
      Reel reel,
      Path results,
      String suffix,
      Consumer<View> begun)
      throws IOException {
    Optional<View> reported =
        Reporting.view(views)
            .filter(view -> view.length(reel.frames()) == 1 && reel.last().isEmpty());
    for (View view : views) {
      Sitting sitting = new Sitting(view, subject.with(reel.last()), reel);
      int length = view.length(reel.frames());
      int still = view.frame() > 0 ? Math.min(length, view.frame()) : length;
      if (view.frame() > length && suffix.isEmpty()) {
        listener.warn(
            "The view \"%s\" asks for frame %s, but the last is %s, so it shows that one."
                .formatted(view.name(), view.frame(), length));
      }
      for (Panel panel : Panel.of(view)) {
        String stem = stem(view, panel);
        boolean film = view.isFilm(reel.frames()) && suffix.isEmpty();
        List<String> frames = film ? Films.frames(stem, length) : List.of();
        Picture picture = null;
        for (int frame = film ? 1 : still; frame <= still; frame++) {
          begun.accept(view);
          String file = film ? frames.get(frame - 1) : stem + suffix + ".png";
          picture = sitting.frame(panel, frame, file);
          save(picture, results, file);
          if (film && frame == still) {
            save(picture, results, stem + ".png");
            new Films(workers, listener).join(stem, length, sitting.rate(), results);
          }
        }
        if (view.drawsBefore() && suffix.isEmpty()) {
          begun.accept(view);
          String file = stem + BEFORE + ".png";
          Picture pristine = sitting.picture(subject.pristine(), panel, still, file);
          Png.write(pristine, results.resolve(file), workers);
          if (shown.isEmpty() && reported.filter(view::equals).isPresent()) {
            shown = Optional.of(Reporting.reduced(new Pair(picture, pristine), view, workers));
          }
        }
      }
    }
  }

  /** Draws the first picture of a view, with the shapes that the subject has, into a folder. */
  void draw(View view, Subject subject, Path folder, String file) throws IOException {
    Picture picture =
        new Sitting(view, subject, Reel.NONE)
            .picture(subject, Panel.of(view).get(0), Math.max(1, view.frame()), file);
    Png.write(picture, folder.resolve(file), workers);
  }

  /** Draws the first picture of a view in each frame, to a file for each. */
  void draw(View view, Subject subject, Reel reel, List<Path> files, IntConsumer begun)
      throws IOException {
    Sitting sitting = new Sitting(view, subject.with(reel.last()), reel);
    for (int frame = 1; frame <= files.size(); frame++) {
      begun.accept(frame);
      Png.write(sitting.frame(Panel.of(view).get(0), frame, ""), files.get(frame - 1), workers);
    }
  }

  /** Gives the first picture of a view in any frame, counted from 0. */
  IntFunction<Picture> frames(View view, Subject subject, Reel reel) {
    Sitting sitting = new Sitting(view, subject.with(reel.last()), reel);
    return frame -> sitting.frame(Panel.of(view).get(0), frame + 1, "");
  }

  /** The pictures that the report would otherwise draw again, at its sizes. */
  Optional<Pair> shown() {
    return shown;
  }

  /** By the view's name. */
  Map<String, Timing> timings() {
    return Collections.unmodifiableMap(timings);
  }

  private void save(Picture picture, Path results, String file) throws IOException {
    Png.write(picture, results.resolve(file), workers);
    if (picture.svg().isPresent()) {
      Files.writeString(results.resolve(file.replaceFirst("png$", "svg")), picture.svg().get());
    }
  }

  /** One view of one subject. */
  private final class Sitting {
    private final View view;
    private final Subject subject;
    private final Reel reel;
    private final Cameras cameras;

    Sitting(View view, Subject subject, Reel reel) {
      this.view = view;
      this.subject = subject;
      this.reel = reel;
      cameras = new Cameras(view, subject);
    }

    double rate() {
      return reel.frames() > 1 ? reel.rate() : view.clock().rate();
    }

    /** A frame, counted from 1, with its shapes. */
    Picture frame(Panel panel, int frame, String file) {
      long start = System.nanoTime();
      Subject shown = frame < reel.frames() ? subject.with(reel.shapes(frame - 1)) : subject;
      Picture picture = picture(shown, panel, frame, file);
      timings.merge(
          view.name(),
          new Timing(1, (System.nanoTime() - start) / 1e9),
          (sum, more) -> new Timing(sum.frames() + 1, sum.seconds() + more.seconds()));
      return picture;
    }

    Picture picture(Subject shown, Panel panel, int frame, String file) {
      List<Picture> seen = new ArrayList<>();
      for (int eye : panel.eyes()) {
        workers.checkCancelled();
        int done = seen.size();
        DoubleConsumer progress =
            share -> listener.progress("Drawing " + file, (done + share) / panel.eyes().size());
        progress.accept(0);
        Cameras.Lens lens = cameras.lens(frame, panel.wall(), eye);
        Shot shot =
            new Shot(
                shown,
                lens.camera(),
                view.daylight(),
                lens.width(),
                lens.height(),
                workers,
                progress,
                cameras.reference(),
                (frame - 1) / rate());
        seen.add(view.draw(shot));
      }
      return Panel.join(seen, view.rig().stereo());
    }
  }
}
