package gargoyle.io.mesh;

import gargoyle.api.InputException;
import gargoyle.geometry.SourceMaterial;
import gargoyle.geometry.Texture;
import gargoyle.geometry.Vec3;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The MTL files of an OBJ model. The shape is whole without them, so their faults only warn. */
final class MtlLibrary {

  /** An option before a texture's name: a switch with one word, or one with up to three numbers. */
  static final Pattern OPTION =
      Pattern.compile(
          "-(?:(?:blendu|blendv|cc|clamp|imfchan|type|colorspace)\\s+\\S+"
              + "|(o|s|t|mm|bm|boost|texres)((?:\\s+[-+.,\\deE]+(?=\\s)){1,3}))\\s+");

  private record Definition(Path file, Vec3 colour, String map) {}

  private final Sources sources;
  private final Textures textures;
  private final Set<Path> loaded = new HashSet<>();
  private final Map<String, Definition> definitions = new HashMap<>();
  private final Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Finish> finishes = new HashMap<>();
  private final Set<String> missing = new LinkedHashSet<>();
  private boolean incomplete;

  MtlLibrary(Sources sources) {
    this.sources = sources;
    textures = new Textures(sources);
  }

  /** Reads what follows {@code mtllib}: one name, which may hold spaces, or several. */
  void load(String names) {
    Optional<Path> whole = sources.find(sources.model(), names);
    if (whole.isPresent()) {
      read(whole.get());
      return;
    }
    for (String name : names.replace("\\ ", " ").split("(?i)(?<=\\.mtl\"?)\\s+")) {
      sources.find(sources.model(), name).ifPresentOrElse(this::read, () -> missing.add(name));
    }
  }

  /**
   * Warns of the libraries that were not found. If none was, tries one named like the model, since
   * people rename the two together and the line inside stays as it was.
   */
  void complete() {
    String twin = String.valueOf(sources.model().getFileName()).replaceFirst("[^.]*$", "mtl");
    Optional<Path> found =
        loaded.isEmpty() && !missing.isEmpty()
            ? sources.find(sources.model(), twin)
            : Optional.empty();
    String result = found.isPresent() ? twin + " is used." : "its materials have no colour.";
    for (String name : missing) {
      sources.warn("The material file " + name + " is missing, so " + result);
      incomplete = true;
    }
    found.ifPresent(this::read);
  }

  private void read(Path file) {
    if (!loaded.add(file)) {
      return;
    }
    try {
      Words words = new Words(file, Encodings.narrow(sources.read(file)));
      String name = "";
      for (; words.nextAnywhere(); words.skipLine()) {
        if (words.is("newmtl")) {
          name = words.rest();
          spellings.put(name, name);
          definitions.put(name, new Definition(file, SourceMaterial.NONE.colour(), ""));
        } else if (definitions.containsKey(name)) {
          definitions.put(name, amended(definitions.get(name), words));
        }
      }
    } catch (InputException unreadable) {
      incomplete = true;
      sources.warn("A material file is left out. " + unreadable.getMessage());
    }
  }

  private Definition amended(Definition old, Words words) {
    if (words.is("map_kd")) {
      return new Definition(old.file(), old.colour(), words.rest());
    }
    if (words.is("kd")) {
      double red = words.next() ? words.value() : Double.NaN;
      double green = words.next() ? words.value() : red;
      double blue = words.next() ? words.value() : green;
      if (Double.isFinite(red + green + blue)) {
        return new Definition(old.file(), Faces.fromSrgb(red, green, blue), old.map());
      }
      sources.warn(old.file() + ": " + words.place() + ": The colour is not three numbers.");
    }
    return old;
  }

  /** The material of a name. One that no library defines keeps its name, for zones to match. */
  Finish finish(String name) {
    return finishes.computeIfAbsent(name, this::create);
  }

  private Finish create(String name) {
    Definition definition =
        definitions.get(definitions.containsKey(name) ? name : spellings.getOrDefault(name, name));
    if (definition == null) {
      if (!loaded.isEmpty() && !incomplete) {
        sources.warn("No material file defines \"" + name + "\", so it has no colour.");
      }
      return Finish.plain(new SourceMaterial(name, SourceMaterial.NONE.colour(), Optional.empty()));
    }
    String map = definition.map();
    List<Double> scale = List.of(1.0, 1.0);
    List<Double> offset = List.of(0.0, 0.0);
    for (Matcher option = OPTION.matcher(map); option.lookingAt(); option.reset(map)) {
      if ("s".equals(option.group(1))) {
        scale = pair(option.group(2), 1);
      } else if ("o".equals(option.group(1))) {
        offset = pair(option.group(2), 0);
      }
      map = map.substring(option.end());
    }
    Optional<Texture> texture =
        map.isEmpty() ? Optional.empty() : textures.load(definition.file(), map);
    // Beside a texture, exporters write black, grey or its mean as Kd: never a tint.
    Vec3 colour = texture.isPresent() ? SourceMaterial.NONE.colour() : definition.colour();
    SourceMaterial material = new SourceMaterial(name, colour, texture);
    return new Finish(material, scale.get(0), scale.get(1), offset.get(0), offset.get(1));
  }

  private List<Double> pair(String numbers, double byDefault) {
    Words words = new Words(sources.model(), numbers.getBytes(StandardCharsets.UTF_8));
    return List.of(
        words.next() ? words.value() : byDefault, words.next() ? words.value() : byDefault);
  }
}
