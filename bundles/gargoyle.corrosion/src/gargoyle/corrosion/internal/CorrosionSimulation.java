package gargoyle.corrosion.internal;

import gargoyle.api.layer.LayerKey;
import gargoyle.api.solver.Run;
import gargoyle.api.solver.Simulation;
import gargoyle.api.solver.Step;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One run of {@link Corrosion}. All its state is in its layers. */
final class CorrosionSimulation implements Simulation {

  /** The µm of steel and of zinc whose loss covers them in rust or makes them matt. Estimated. */
  private static final double RUSTED = 20;

  private static final double DULLED = 1.5;

  /** 0.8 µm of cuprite turn copper brown-black, and take this many µm of the metal. */
  private static final double TARNISHED = 0.48;

  /** The µm of copper whose loss turns a roof green. Estimated, as is the share on a dry wall. */
  private static final double GREENED = 7;

  private static final double DRY_GREENING = 0.4;

  /** The g/m² of rust (FeOOH) from 1 µm of steel, of which an estimated half is washed off. */
  private static final double RUST_SHED = 0.5 * 7.86 / 0.63;

  /**
   * The same of brochantite from copper. At 0.7, a roof in C3 sheds 1 to 2 g/m² of copper a year.
   */
  private static final double VERDIGRIS_SHED = 0.7 * 8.96 / 0.56;

  private final Run run;
  private final List<Corrodible> materials;
  private final Places places;
  private final Map<Metal, Attack> attacks = new EnumMap<>(Metal.class);
  private final List<Column> wired = new ArrayList<>();
  private final Column depth;
  private final Column category;
  private final Column coating;
  private final Column rust;
  private final Column dulling;
  private final Column tarnish;
  private final Column patina;
  private final Column shedRust;
  private final Column shedVerdigris;

  CorrosionSimulation(Corrosion.Parameters parameters, Run run) {
    this.run = run;
    materials = run.properties(Corrodible.class);
    places = new Places(parameters, run);
    Atmosphere air = Atmosphere.of(run.site());
    for (Metal metal : List.of(Metal.STEEL, Metal.ZINC, Metal.COPPER)) {
      if (CorrosionLayers.has(materials, metal)) {
        attacks.put(metal, new Attack(metal, air, parameters.conservative()));
      }
    }
    depth = column(CorrosionLayers.DEPTH);
    category = column(CorrosionLayers.CATEGORY);
    coating = column(CorrosionLayers.COATING);
    rust = column(CorrosionLayers.RUST);
    dulling = column(CorrosionLayers.DULLING);
    tarnish = column(CorrosionLayers.TARNISH);
    patina = column(CorrosionLayers.PATINA);
    shedRust = column(CorrosionLayers.SHED_RUST);
    shedVerdigris = column(CorrosionLayers.SHED_VERDIGRIS);
    if (places.count() > 0) {
      Map<Metal, Attack> weathered = new EnumMap<>(attacks);
      List<Corrodible> outdoors =
          IntStream.range(0, places.count())
              .map(place -> run.material(places.texel(place)))
              .distinct()
              .mapToObj(materials::get)
              .toList();
      weathered.keySet().removeIf(metal -> !CorrosionLayers.has(outdoors, metal));
      Notes.explain(run, air, weathered);
    } else {
      run.assume("No weathered material is steel, zinc or copper, so corrosion is not assessed.");
    }
  }

  private Column column(LayerKey key) {
    Column column = new Column(key, places);
    if (CorrosionLayers.written(materials).contains(key)
        || CorrosionLayers.shed(materials).contains(key)) {
      wired.add(column);
    }
    return column;
  }

  @Override
  public void advance(Step step) {
    places.update(step);
    double[] bare = new double[materials.size()];
    boolean recoated = false;
    for (int index = 0; index < bare.length; index++) {
      Corrodible material = materials.get(index);
      if (material.isMetal()) {
        double age = step.age(film(material.metal()).key(), index);
        bare[index] = Math.max(0, Math.min(step.years(), age + step.years() - material.holdsOff()));
        recoated |= age == 0;
      }
    }
    for (Column column : wired) {
      column.load(step, recoated);
    }
    run.workers()
        .forEach(
            places.count(),
            place -> {
              int material = run.material(places.texel(place));
              corrode(place, materials.get(material), bare[material], step.years());
            });
    wired.forEach(column -> column.store(step));
    attacks.forEach(
        (metal, attack) -> {
          String prefix = "corrosion." + Notes.name(metal);
          step.metric(prefix + ".first-year", attack.inTheOpen());
          step.metric(prefix + ".category", Math.floor(attack.category(attack.inTheOpen())));
        });
  }

  private Column film(Metal metal) {
    return metal == Metal.STEEL ? rust : metal == Metal.ZINC ? dulling : tarnish;
  }

  /** Takes a place through a step, in some years of which no paint protects it. */
  private void corrode(int place, Corrodible material, double unpainted, double years) {
    Attack outer = attacks.get(material.outer());
    category.set(place, outer.category(outer.firstYear(places, place)));
    double bare = material.isGalvanised() ? wearZinc(place, material.zinc(), unpainted) : unpainted;
    Attack attack = attacks.get(material.metal());
    double firstYear = attack.firstYear(places, place);
    double before = Math.max(0, depth.get(place) - material.zinc());
    double lost = attack.deepen(before, firstYear, bare) - before;
    depth.set(place, depth.get(place) + lost);
    double washing = places.washing(place);
    double shed = attack.steadyRate(firstYear) * washing * bare / years;
    if (material.metal() == Metal.STEEL) {
      rust.raise(place, lost / RUSTED);
      shedRust.set(place, RUST_SHED * shed);
    } else if (material.metal() == Metal.COPPER) {
      tarnish.raise(place, lost / TARNISHED);
      patina.raise(place, lost / GREENED * (DRY_GREENING + (1 - DRY_GREENING) * washing));
      shedVerdigris.set(place, VERDIGRIS_SHED * shed);
    } else {
      dulling.raise(place, lost / DULLED);
    }
  }

  /** Wears a coating for some years, and returns those of them in which the steel lay bare. */
  private double wearZinc(int place, double thickness, double years) {
    Attack zinc = attacks.get(Metal.ZINC);
    double firstYear = zinc.firstYear(places, place);
    double before = coating.get(place) * thickness;
    double after = zinc.deepen(before, firstYear, years);
    coating.set(place, after / thickness);
    dulling.raise(place, (after - before) / DULLED);
    if (before >= thickness) {
      return years;
    }
    depth.set(place, Math.min(after, thickness));
    return after > thickness
        ? zinc.yearsTo(after, firstYear) - zinc.yearsTo(thickness, firstYear)
        : 0;
  }
}
