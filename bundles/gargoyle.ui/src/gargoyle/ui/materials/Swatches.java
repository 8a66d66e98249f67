package gargoyle.ui.materials;

import gargoyle.api.material.Look;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.plan.Coated;
import gargoyle.engine.plan.Presentation;
import gargoyle.engine.sketch.Sketch;
import gargoyle.engine.sketch.Sketcher;
import gargoyle.render.preview.Swatch;
import gargoyle.ui.session.Desk;
import gargoyle.ui.session.Latest;
import gargoyle.ui.session.Session;
import gargoyle.ui.widgets.Pixels;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Display;

/**
 * Renders swatches in the background as they come into view, and keeps those that are still wanted.
 */
final class Swatches implements AutoCloseable {
  /** Points. It is rendered at twice that, for screens of high resolution. */
  static final int SIZE = 64;

  /** Its joints and mottling show how much a coating hides. */
  private static final String UNDER_COATINGS = "limestone";

  private final Desk desk;
  private final Runnable ready;
  private final Latest renderer;
  private final Map<String, Optional<Image>> images = new HashMap<>();
  private List<Sample> wanted = List.of();
  private Set<String> inView = Set.of();

  Swatches(Desk desk, Runnable ready) {
    this.desk = desk;
    this.ready = ready;
    renderer = new Latest("swatches", desk.host());
  }

  /** Empty until it is rendered, and for a material that cannot be. */
  Optional<Image> image(Sample sample) {
    return images.getOrDefault(sample.recipe(), Optional.empty());
  }

  boolean isBroken(Sample sample) {
    return images.containsKey(sample.recipe()) && image(sample).isEmpty();
  }

  void want(List<Sample> samples) {
    wanted = samples;
    Set<String> recipes = samples.stream().map(Sample::recipe).collect(Collectors.toSet());
    for (String recipe : List.copyOf(images.keySet())) {
      if (!recipes.contains(recipe)) {
        images.remove(recipe).ifPresent(Image::dispose);
      }
    }
    next();
  }

  /** Says which of the wanted samples can be seen. */
  void show(List<Sample> visible) {
    inView = visible.stream().map(Sample::recipe).collect(Collectors.toSet());
    next();
  }

  /** A scene's own materials wait until its sketch has their latest values. */
  private void next() {
    Optional<Sketch> sketch = desk.active().filter(Session::isChecked).flatMap(Session::sketch);
    if (renderer.isIdle()) {
      wanted.stream()
          .filter(
              sample -> inView.contains(sample.recipe()) && !images.containsKey(sample.recipe()))
          .filter(sample -> sample.node().isEmpty() || sketch.isPresent())
          .findFirst()
          .ifPresent(sample -> render(sample, sketch));
    }
  }

  private void render(Sample sample, Optional<Sketch> sketch) {
    Catalogue catalogue = desk.catalogue();
    renderer.submit(
        workers -> {
          Optional<Look> look =
              sample.node().isEmpty()
                  ? Optional.of(
                      sample
                          .library()
                          .map(each -> Presentation.look(each.bind(sample.label())))
                          .orElseGet(() -> Sketcher.stockLook(catalogue, sample.type())))
                  : sketch.orElseThrow().look(sample.node().get());
          if (catalogue.isCoating(sample.type())) {
            look =
                look.map(each -> new Coated(Sketcher.stockLook(catalogue, UNDER_COATINGS), each));
          }
          return look.map(each -> Pixels.of(Swatch.render(each, 2 * SIZE, workers)));
        },
        data -> keep(sample, data.map(Swatches::image)),
        // What is wrong with a material is reported where it is used.
        fault -> keep(sample, Optional.empty()));
  }

  private void keep(Sample sample, Optional<Image> image) {
    images.put(sample.recipe(), image);
    next();
    ready.run();
  }

  private static Image image(ImageData data) {
    return new Image(Display.getCurrent(), data);
  }

  @Override
  public void close() {
    renderer.close();
    images.values().forEach(image -> image.ifPresent(Image::dispose));
  }
}
