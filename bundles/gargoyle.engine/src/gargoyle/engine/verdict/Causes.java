package gargoyle.engine.verdict;

import gargoyle.api.layer.Driver;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.Layers;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds which of a topic's drivers explain a place. One does if, across the material, the harm goes
 * with it, and if the place has markedly more of it (or less) than the material's mean.
 */
final class Causes {

  private static final double LEAST_CORRELATION = 0.2;
  private static final double MARKEDLY = 1.25;
  private static final double FAR = 2;
  private static final double NEXT_TO_NONE = 100;
  private static final int MOST = 2;

  /** A driver over one material. */
  private record Tie(Driver driver, Layer layer, double mean, double correlation) {}

  private final Map<Integer, List<Tie>> ofMaterial = new HashMap<>();

  /** Each driver, with its mean over the whole building. */
  private final List<Tie> ofBuilding;

  Causes(List<Driver> drivers, Layers layers, List<Course> courses, List<Region> building) {
    ofBuilding =
        drivers.stream()
            .flatMap(
                driver ->
                    layers
                        .find(driver.layer().id())
                        .map(layer -> new Tie(driver, layer, mean(layer, building), 0))
                        .stream())
            .toList();
    courses.stream()
        .collect(Collectors.groupingBy(course -> course.region().material()))
        .forEach(
            (material, own) ->
                ofMaterial.put(
                    material,
                    drivers.stream()
                        .flatMap(
                            driver ->
                                layers
                                    .find(driver.layer().id())
                                    .map(layer -> tie(driver, layer, own))
                                    .stream())
                        .filter(tie -> tie.correlation() >= LEAST_CORRELATION)
                        .sorted(Comparator.comparingDouble(tie -> -tie.correlation()))
                        .toList()));
  }

  /** Roots keep a few streams of water from setting the correlation alone. */
  private static Tie tie(Driver driver, Layer layer, List<Course> courses) {
    double area = courses.stream().mapToDouble(course -> course.region().area()).sum();
    double mean = 0;
    double[] sums = new double[5];
    for (Course course : courses) {
      Region region = course.region();
      for (int index = 0; index < region.texels().length; index++) {
        double weight = region.area() / area * region.weights()[index] / Region.SAMPLES;
        double value = Math.max(0, layer.get(region.texels()[index]));
        double x = Math.sqrt(value);
        double y = Math.sqrt(Math.max(0, course.peak(index)));
        mean += weight * value;
        sums[0] += weight * x;
        sums[1] += weight * y;
        sums[2] += weight * x * x;
        sums[3] += weight * y * y;
        sums[4] += weight * x * y;
      }
    }
    double spread = (sums[2] - sums[0] * sums[0]) * (sums[3] - sums[1] * sums[1]);
    double correlation =
        spread > 1e-12 * sums[2] * sums[3] ? (sums[4] - sums[0] * sums[1]) / Math.sqrt(spread) : 0;
    return new Tie(driver, layer, mean, driver.whenLow() ? -correlation : correlation);
  }

  private static double mean(Layer layer, List<Region> regions) {
    return regions.stream()
            .mapToDouble(
                region -> region.area() * region.mean(index -> layer.get(region.texels()[index])))
            .sum()
        / regions.stream().mapToDouble(Region::area).sum();
  }

  /** The drivers of some texels of a material, strongest first. */
  List<Driver> of(int material, int[] texels) {
    List<Driver> found = standingOut(ofMaterial.get(material), texels, MARKEDLY);
    // All of a material may lie under one leak, and so have nothing to differ from.
    return found.isEmpty() ? ofBuilding(texels) : found;
  }

  /** Those of which some texels have far more than the whole building. */
  List<Driver> ofBuilding(int[] texels) {
    return standingOut(
        ofBuilding.stream().filter(tie -> !tie.driver().whenLow()).toList(), texels, FAR);
  }

  /** Those that harm by their lack, and of which some texels have next to none. */
  List<Driver> lacking(int[] texels) {
    return standingOut(
        ofBuilding.stream().filter(tie -> tie.driver().whenLow()).toList(), texels, NEXT_TO_NONE);
  }

  private static List<Driver> standingOut(List<Tie> ties, int[] texels, double factor) {
    return ties.stream()
        .filter(
            tie -> {
              double[] values =
                  IntStream.of(texels).mapToDouble(tie.layer()::get).sorted().toArray();
              double median = values[values.length / 2];
              return tie.driver().whenLow()
                  ? median * factor < tie.mean()
                  : median > Math.max(tie.driver().least(), factor * tie.mean());
            })
        .limit(MOST)
        .map(Tie::driver)
        .toList();
  }
}
