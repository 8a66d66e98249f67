package gargoyle.engine.plan;

import gargoyle.api.InputException;
import gargoyle.api.layer.Layer;
import gargoyle.api.layer.Layers;
import gargoyle.api.material.Look;
import gargoyle.api.material.Material;
import gargoyle.api.material.Shade;
import gargoyle.api.render.Appearance;
import gargoyle.api.render.Subject;
import gargoyle.engine.catalogue.Contribution;
import gargoyle.geometry.surface.Surface;
import gargoyle.geometry.surface.SurfacePoint;
import gargoyle.model.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The part of a scene that pictures need. It can be made without any solver's bundle.
 *
 * @param materials the scene's own, and then one for each of the variants
 * @param appearances those whose layers exist, from the lowest to the uppermost
 */
public record Presentation(
    List<Bound<Material<Record>>> materials,
    List<Bound<Appearance<Record>>> appearances,
    List<View> views,
    List<Variant> variants) {

  /** With no variants. */
  public Presentation(
      List<Bound<Material<Record>>> materials,
      List<Bound<Appearance<Record>>> appearances,
      List<View> views) {
    this(materials, appearances, views, List.of());
  }

  /** The same with more materials, which are variants of those that it has. */
  public Presentation with(List<Variant> more) {
    List<String> names = materialNames();
    return new Presentation(
        Stream.concat(materials.stream(), more.stream().map(each -> bind(each, names))).toList(),
        appearances,
        views,
        Stream.concat(variants.stream(), more.stream()).toList());
  }

  private Bound<Material<Record>> bind(Variant variant, List<String> names) {
    Bound<Material<Record>> base = materials.get(variant.base());
    Material<Record> finished =
        parameters ->
            variant.coating().isPresent()
                ? new Coated(look(base), look(materials.get(variant.coating().getAsInt())))
                : look(base);
    return new Bound<>(
        variant.name(names), base.contribution(), finished, base.parameters(), base.origin());
  }

  /** What a material consists of. One of the scene's own is its own base, and is plain. */
  public Variant variant(int material) {
    int first = materials.size() - variants.size();
    return material < first ? Variant.plain(material) : variants.get(material - first);
  }

  public List<String> materialNames() {
    return materials.stream().map(Bound::name).toList();
  }

  /**
   * The views of these names, or all for no names.
   *
   * @throws InputException if a name is that of no view
   */
  public List<View> views(List<String> names) {
    List<String> known = views.stream().map(View::name).toList();
    for (String name : names) {
      if (!known.contains(name)) {
        throw new InputException(
            "The scene has no view \"" + name + "\" that is switched on.",
            Spelling.advice(name, known));
      }
    }
    return views.stream().filter(view -> names.isEmpty() || names.contains(view.name())).toList();
  }

  /**
   * Dresses a surface.
   *
   * @param materialOf for each triangle, an index into the materials
   */
  public Subject dress(Surface surface, int[] materialOf, Layers layers) {
    List<Subject.Finish> finishes = new ArrayList<>();
    for (Bound<Material<Record>> material : materials) {
      finishes.add(new Subject.Finish(material.name(), look(material)));
    }
    List<Look> coats = new ArrayList<>();
    for (Bound<Appearance<Record>> appearance : appearances) {
      coats.add(coat(appearance, layers));
    }
    return new Subject(surface, finishes, materialOf, layers, coats);
  }

  public static Look look(Bound<Material<Record>> material) {
    Look look = material.call(Material::look);
    Look named = named(material.contribution(), look);
    return (material.guard(look::isClear) ? clear(named) : named)
        .displaced(
            material.guard(
                () ->
                    look.maps().stream()
                        .map(map -> GuardedLook.Relief.of(material.contribution(), map))
                        .toList()))
        .displaced(material.guard(material.maps()::load));
  }

  private static Look clear(Look look) {
    return new Look() {
      @Override
      public void shade(SurfacePoint point, Shade shade) {
        look.shade(point, shade);
      }

      @Override
      public boolean isClear() {
        return true;
      }
    };
  }

  /** The look of an appearance, whose layers must be among those given. */
  public static Look coat(Bound<Appearance<Record>> appearance, Layers layers) {
    Look look = appearance.call((instance, parameters) -> instance.look(parameters, layers));
    List<Layer> read =
        appearance.call(Appearance::layers).stream()
            .flatMap(key -> layers.find(key.id()).stream())
            .toList();
    return new GuardedLook(appearance.contribution(), look, read);
  }

  /** Without this a look that throws would be blamed on the renderer that called it. */
  public static Look named(Contribution owner, Look look) {
    return new GuardedLook(owner, look, List.of());
  }
}
