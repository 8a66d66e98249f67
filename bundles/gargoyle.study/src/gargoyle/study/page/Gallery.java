package gargoyle.study.page;

import gargoyle.api.InputException;
import gargoyle.api.layer.Assessment;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Renderer;
import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.engine.camera.Cameras;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.ContributionFailure;
import gargoyle.engine.plan.Designs;
import gargoyle.engine.plan.View;
import gargoyle.engine.progress.Listener;
import gargoyle.geometry.Workers;
import gargoyle.report.Phrases;
import gargoyle.report.Topic;
import gargoyle.report.page.Jpeg;
import gargoyle.report.page.Page;
import gargoyle.study.cases.Brief;
import gargoyle.study.cases.Design;
import gargoyle.study.compare.Comparison;
import gargoyle.study.compare.Model;
import gargoyle.study.compare.Reading;
import gargoyle.study.compare.Standing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * The same views of each design. All are taken with the cameras of the first, since a view that
 * frames its subject would otherwise move as the subject grows.
 */
public final class Gallery {

  /** No more designs are pictured. */
  static final int MOST_DESIGNS = 12;

  /** The pixels of a picture's longer side. */
  private static final int SIDE = 640;

  /**
   * The pictures of a study.
   *
   * @param views those of the scene and of its measures
   * @param topics by their layers
   */
  public record Pictures(List<Sheet.Strip> views, Map<String, Sheet.Strip> topics) {}

  /** A row of pictures on its way. With no layer it shows what the view's own renderer does. */
  private record Wall(
      View view,
      Optional<String> layer,
      Optional<Topic> topic,
      Map<Design, Picture> looks,
      Map<Design, Tinting> tints) {

    Wall(View view, Optional<String> layer, Optional<Topic> topic) {
      this(view, layer, topic, new LinkedHashMap<>(), new LinkedHashMap<>());
    }
  }

  private final Comparison comparison;
  private final Brief brief;
  private final Catalogue catalogue;
  private final Workers workers;
  private final Listener listener;
  private final Map<String, Cameras> cameras = new HashMap<>();

  public Gallery(
      Comparison comparison, Brief brief, Catalogue catalogue, Workers workers, Listener listener) {
    this.comparison = comparison;
    this.brief = brief;
    this.catalogue = catalogue;
    this.workers = workers;
    this.listener = listener;
  }

  /** Draws some of the base's views, and from the first of them each measure and each topic. */
  public Pictures draw(List<View> views) {
    List<Wall> walls = walls(views);
    List<Design> shown =
        walls.isEmpty()
            ? List.of()
            : Selection.of(
                comparison.designs().stream()
                    .filter(each -> !comparison.done(each).isEmpty())
                    .toList(),
                MOST_DESIGNS);
    for (int index = 0; index < shown.size(); index++) {
      listener.progress("Drawing the designs", (double) index / shown.size());
      try {
        sit(shown.get(index), walls);
      } catch (InputException | ContributionFailure undrawn) {
        listener.warn(
            "The design \"%s\" could not be drawn. %s"
                .formatted(shown.get(index).label(), undrawn.getMessage()));
      }
    }
    List<Sheet.Strip> general = new ArrayList<>();
    Map<String, Sheet.Strip> topics = new HashMap<>();
    for (Wall wall : walls) {
      if (!wall.looks().isEmpty() || !wall.tints().isEmpty()) {
        Sheet.Strip strip = hang(wall, shown);
        wall.topic()
            .ifPresentOrElse(topic -> topics.put(topic.layer(), strip), () -> general.add(strip));
      }
    }
    return new Pictures(general, topics);
  }

  private List<Wall> walls(List<View> views) {
    List<Wall> walls = new ArrayList<>();
    Set<String> layers = new HashSet<>();
    for (View view : views) {
      Optional<String> layer = view.renderer().call(Renderer::layers).stream().findFirst();
      Optional<Topic> topic =
          comparison.topics().stream()
              .filter(each -> layer.equals(Optional.of(each.layer())))
              .findAny();
      // A topic has one row, from the first view that draws it.
      if (layer.isEmpty() || layers.add(layer.get()) || topic.isEmpty()) {
        walls.add(new Wall(view, layer, topic));
      }
    }
    for (Topic topic : views.isEmpty() ? List.<Topic>of() : comparison.topics()) {
      if (layers.add(topic.layer())) {
        walls.add(new Wall(views.get(0), Optional.of(topic.layer()), Optional.of(topic)));
      }
    }
    for (Designs.Measure measure : comparison.study().measures()) {
      if (!views.isEmpty() && !measure.layer().isEmpty() && layers.add(measure.layer())) {
        walls.add(new Wall(views.get(0), Optional.of(measure.layer()), Optional.empty()));
      }
    }
    walls.removeIf(wall -> wall.topic().filter(topic -> !comparison.isFound(topic)).isPresent());
    return walls;
  }

  private void sit(Design design, List<Wall> walls) {
    Reading reading = comparison.done(design).get(0);
    Model model = Model.of(reading.of(), brief, catalogue, workers);
    Subject subject = model.subject();
    for (Wall wall : walls) {
      Cameras.Lens lens = lens(wall.view(), subject);
      Optional<Layer> layer = wall.layer().flatMap(subject.layers()::find);
      if (wall.layer().isEmpty()) {
        wall.looks().put(design, look(model, wall.view(), lens));
      } else if (layer.isPresent()) {
        Optional<Set<String>> assessed =
            wall.topic()
                .map(topic -> reading.standings().get(topic.layer()))
                .map(Standing::assessed);
        IntPredicate covers =
            triangle ->
                assessed.isEmpty() || assessed.get().contains(subject.finish(triangle).name());
        wall.tints()
            .put(design, new Tinting(subject.surface(), layer.get(), covers, lens, workers));
      }
    }
  }

  private Cameras.Lens lens(View view, Subject subject) {
    View small = view.sized(Math.min(SIDE, view.longerSide()), 1);
    return cameras
        .computeIfAbsent(view.name(), name -> new Cameras(small, subject))
        .lens(1, Optional.empty(), 0);
  }

  /** An option may turn the building or change the light, so the design's own view gives those. */
  private Picture look(Model model, View view, Cameras.Lens lens) {
    View own =
        model.plan().presentation().views().stream()
            .filter(each -> each.name().equals(view.name()))
            .findFirst()
            .orElse(view);
    Shot shot =
        new Shot(
            model.subject(),
            lens.camera(),
            own.daylight(),
            lens.width(),
            lens.height(),
            workers,
            share -> {});
    return own.draw(shot);
  }

  private Sheet.Strip hang(Wall wall, List<Design> shown) {
    Map<Design, Picture> pictures = new HashMap<>(wall.looks());
    String title = "The view “" + wall.view().name() + "”";
    List<Page.Legend> legend = List.of();
    if (!wall.tints().isEmpty()) {
      List<Tinting> tints = List.copyOf(wall.tints().values());
      LayerKey key = tints.get(0).key();
      SharedScale scale =
          SharedScale.of(tints, wall.topic().flatMap(Topic::limit).map(Assessment.Limit::value));
      wall.tints().forEach((design, tint) -> pictures.put(design, tint.paint(scale)));
      boolean qualitative = wall.topic().filter(Topic::qualitative).isPresent();
      title =
          wall.topic().map(Topic::name).orElse(Phrases.capital(key.id().replaceAll("[-.]", " ")))
              + (qualitative || key.unit().isEmpty() ? "" : " (" + key.unit() + ")");
      String remark = wall.topic().isPresent() ? "Grey is not assessed." : key.help();
      legend = List.of(scale.legend(key, qualitative, "The last year, on one scale. " + remark));
    }
    List<Page.Figure> figures =
        shown.stream()
            .filter(design -> pictures.containsKey(design))
            .map(design -> new Page.Figure(Jpeg.address(pictures.get(design)), design.caption()))
            .toList();
    return new Sheet.Strip(title, columns(figures.size()), figures, legend);
  }

  /** Where it fits, each row runs through the last sweep. */
  private int columns(int pictures) {
    List<Designs.Sweep> sweeps = comparison.study().sweeps();
    int last = sweeps.isEmpty() ? 0 : sweeps.get(sweeps.size() - 1).values().size();
    if (last >= 2 && last <= 4 && pictures % last == 0 && (last > 2 || pictures <= 4)) {
      return last;
    }
    return pictures <= 2 || pictures == 4 ? 2 : 3;
  }
}
