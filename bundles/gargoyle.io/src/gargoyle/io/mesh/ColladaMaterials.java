package gargoyle.io.mesh;

import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Texture;
import gargoyle.geometry.Vec3;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The diffuse colours and textures of a COLLADA file's materials. */
final class ColladaMaterials {
  /** A texture leads to a sampler, that to a surface, and that to an image. */
  private static final int LONGEST_CHAIN = 3;

  private final Sources sources;
  private final ColladaLinks links;
  private final Textures textures;
  private final Map<Markup, Finish> finishes = new HashMap<>();

  ColladaMaterials(Sources sources, ColladaLinks links) {
    this.sources = sources;
    this.links = links;
    textures = new Textures(sources);
  }

  Finish finish(String url) {
    return links
        .find("material", url)
        .map(material -> finishes.computeIfAbsent(material, this::create))
        .orElse(Finish.NONE);
  }

  private Finish create(Markup material) {
    Optional<Markup> effect =
        material
            .child("instance_effect")
            .flatMap(each -> links.find("effect", each.attribute("url")));
    // A scan's unlit material has its picture as emission.
    Optional<Markup> diffuse =
        effect.flatMap(each -> first(each, "diffuse").or(() -> first(each, "emission")));
    Optional<Markup> map = diffuse.flatMap(each -> each.child("texture"));
    Optional<Texture> texture =
        map.flatMap(each -> image(effect.get(), each.attribute("texture"))).flatMap(this::load);
    Vec3 colour =
        diffuse
            .flatMap(each -> each.child("color"))
            .map(Markup::numbers)
            .filter(rgb -> rgb.length >= 3)
            .map(rgb -> Faces.fromSrgb(rgb[0], rgb[1], rgb[2]))
            .orElse(SourceMaterial.NONE.colour());
    return new Finish(
        new SourceMaterial(ColladaLinks.name(material), colour, texture),
        placing(map, "repeatU", 1),
        placing(map, "repeatV", 1),
        placing(map, "offsetU", 0),
        placing(map, "offsetV", 0));
  }

  private static Optional<Markup> first(Markup within, String tag) {
    return within.all(tag).stream().findFirst();
  }

  /** Maya and 3ds Max write these as extras. */
  private static double placing(Optional<Markup> map, String tag, double byDefault) {
    return map.flatMap(each -> first(each, tag))
        .map(each -> Decimals.parse(each.text()))
        .filter(Double::isFinite)
        .orElse(byDefault);
  }

  private Optional<Markup> image(Markup effect, String sampler) {
    Map<String, String> leads = new HashMap<>();
    for (Markup parameter : effect.all("newparam")) {
      first(parameter, "source")
          .or(() -> first(parameter, "init_from"))
          .map(Markup::text)
          .or(() -> first(parameter, "instance_image").map(each -> each.attribute("url")))
          .ifPresent(next -> leads.put(parameter.attribute("sid"), next));
    }
    String name = sampler;
    for (int step = 0; step < LONGEST_CHAIN; step++) {
      name = leads.getOrDefault(name, name);
    }
    return links.find("image", name);
  }

  private Optional<Texture> load(Markup image) {
    return image
        .child("init_from", "ref")
        .or(() -> image.child("init_from"))
        .map(Markup::text)
        .filter(path -> !path.isEmpty())
        .flatMap(path -> textures.load(sources.model(), path));
  }
}
