package gargoyle.acceptance;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.Layers;
import gargoyle.engine.Outcome;
import gargoyle.engine.plan.Plan;
import gargoyle.engine.progress.Listener;
import gargoyle.engine.simulate.Weathering;
import gargoyle.engine.store.Reel;
import gargoyle.geometry.Vec3;
import gargoyle.geometry.Workers;
import gargoyle.geometry.surface.Surface;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Cubes of 1 m that stand 20 m apart along X, each of one material, and what became of them. */
record Yard(Weathered run, List<String> warnings, List<Layers> years) {

  static final String CLIMATE =
      "<solver type='exposure'/><solver type='moisture' groups='30' checks='0'/>";

  /** Writes the scene. The cubes are named a0, a1 and so on. */
  static SceneFile scene(Path folder, double years, String rest, String... materials) {
    String cubes =
        IntStream.range(0, materials.length)
            .mapToObj(
                index ->
                    "<box name='a%s' position='%s 0 0' material='%s'/>"
                        .formatted(index, 20 * index, materials[index]))
            .collect(Collectors.joining());
    return SceneFile.of(
        folder, "years='" + years + "' effort='0.1' texel-size='0.25'", cubes + rest);
  }

  static Yard of(Path folder, double years, String rest, String... materials) {
    return of(scene(folder, 0, rest, materials), years);
  }

  /** Lays out a scene of no years, and takes it through some, keeping each. */
  static Yard of(SceneFile scene, double years) {
    List<String> warnings = new ArrayList<>();
    Listener listener =
        new Listener() {
          @Override
          public void warn(String warning) {
            warnings.add(warning);
          }
        };
    Outcome laid = scene.run().outcome();
    Plan plan = Guests.lasting(laid.plan(), years);
    List<Layers> each = new ArrayList<>();
    try (Workers workers = new Workers(1)) {
      Weathering run = new Weathering(plan, laid.surface(), laid.materialOf(), workers, listener);
      while (!run.isFinished()) {
        run.step();
        each.add(run.copyOfLayers());
      }
      Outcome end =
          new Outcome(
              plan,
              laid.surface(),
              laid.materialOf(),
              run.layers(),
              run.metrics(),
              warnings,
              List.of(),
              Reel.NONE);
      return new Yard(new Weathered(end), warnings, each);
    }
  }

  /** The face of a cube that looks along a unit vector. */
  IntPredicate face(int cube, Vec3 normal) {
    Surface surface = run.surface();
    return texel ->
        Math.abs(surface.x(texel) - 20 * cube) < 1 && surface.normal(texel).dot(normal) > 0.9;
  }

  IntPredicate top(int cube) {
    return face(cube, new Vec3(0, 0, 1));
  }

  /** A layer's mean over some texels at the end of a year, counted from 1. */
  double mean(String id, IntPredicate where, int year) {
    Layer layer = years.get(year - 1).find(id).orElseThrow();
    return IntStream.range(0, layer.texels())
        .filter(where)
        .mapToDouble(layer::get)
        .average()
        .orElseThrow();
  }

  /** The years after which that mean reaches a value, between whole ones. Infinite if never. */
  double yearsTo(double value, String id, IntPredicate where) {
    double before = 0;
    for (int year = 1; year <= years.size(); year++) {
      double now = mean(id, where, year);
      if (now >= value) {
        return year - (now - value) / (now - before);
      }
      before = now;
    }
    return Double.POSITIVE_INFINITY;
  }
}
