package gargoyle.testkit;

import gargoyle.api.layer.CommonLayers;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.render.Daylight;
import gargoyle.api.render.Framing;
import gargoyle.api.render.Picture;
import gargoyle.api.render.Renderer;
import gargoyle.api.render.Shot;
import gargoyle.api.render.Subject;
import gargoyle.engine.catalogue.Catalogue;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.engine.plan.Bound;
import gargoyle.engine.plan.Defaults;
import gargoyle.engine.plan.View;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import java.util.Arrays;
import java.util.function.Function;

/** Draws a small picture of a wall that has a layer of rain. */
final class RendererRules {

  private static final int WIDTH = 48;
  private static final int HEIGHT = 36;

  private RendererRules() {}

  static void check(Contribution renderer, Catalogue catalogue) {
    Trial trial = new Trial(catalogue).years(1).given(CommonLayers.RAIN, place -> 500 * place.z());
    Bound<Renderer<Record>> bound = Defaults.renderer(renderer.id(), catalogue).orElseThrow();
    for (String id : bound.call(Renderer::layers)) {
      trial = trial.given(LayerKey.of(id, "", "Rises with height."), Vec3::z);
    }
    Subject subject = trial.run().subject();
    Function<Workers, Shot> shot =
        workers ->
            new Shot(
                subject,
                new Framing(subject.surface(), Vec3.towards(200, 10))
                    .camera(30, (double) WIDTH / HEIGHT),
                new Daylight(Vec3.towards(245, 38), 0.35),
                WIDTH,
                HEIGHT,
                workers,
                share -> {});
    Function<Workers, Picture> draw = workers -> View.draw(bound, shot.apply(workers));
    try (Workers one = new Workers(1);
        Workers three = Workers.backwards(3)) {
      Picture picture = draw.apply(one);
      int pixel = Arrays.mismatch(picture.toArray(), draw.apply(three).toArray());
      if (pixel >= 0) {
        throw Rule.THREADS.brokenBy(
            renderer,
            "On 3 threads and in reverse order, pixel %s, %s was different."
                .formatted(pixel % WIDTH, pixel / WIDTH));
      }
      one.cancel();
      Inspector.checkStops(renderer, () -> draw.apply(one), "a picture");
    }
  }
}
