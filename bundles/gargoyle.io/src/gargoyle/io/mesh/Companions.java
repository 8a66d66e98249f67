package gargoyle.io.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that go with a model, with images that only other programs read, as normal maps. */
public final class Companions {

  private static final Pattern IMAGE =
      Pattern.compile("(?i).*\\.(png|jpe?g|gif|bmp|tiff?|tga|webp|avif|ktx2?|dds|exr|hdr)");
  private static final Pattern MTL_MAP =
      Pattern.compile("(?im)^[ \\t]*+(?:map_\\w++|bump|disp|decal|refl|norm)[ \\t]++(.{1,1000})$");
  private static final Pattern DAE_IMAGE =
      Pattern.compile("<init_from>\\s*+(?:<ref>)?([^<]{1,1000})<");

  private final Sources sources;
  private final Set<Path> files;

  private Companions(List<Path> read, Runnable checkCancelled) {
    sources = new Sources(read.get(0), warning -> {}, checkCancelled);
    files = new LinkedHashSet<>(read);
  }

  /**
   * The files that were read, and then the other images that an MTL, glTF or DAE among them names.
   *
   * @throws gargoyle.api.InputException if one of those can no longer be read
   */
  public static List<Path> of(ImportedMesh model, Runnable checkCancelled) {
    Companions all = new Companions(model.files(), checkCancelled);
    Path first = model.files().get(0);
    Format format = Format.of(first).orElseThrow();
    if (format == Format.GLTF || format == Format.GLB) {
      for (JsonNode image : new GltfFile(all.sources).root().path("images")) {
        all.find(first, image.path("uri").asText()).ifPresent(all.files::add);
      }
    } else if (format == Format.DAE) {
      all.scan(first, DAE_IMAGE);
    } else if (format == Format.OBJ) {
      model.files().stream()
          .skip(1)
          .filter(file -> !isImage(file))
          .forEach(library -> all.scan(library, MTL_MAP));
    }
    return List.copyOf(all.files);
  }

  private void scan(Path file, Pattern statement) {
    byte[] bytes = Encodings.narrow(sources.read(file));
    Matcher found = statement.matcher(Encodings.decode(bytes, 0, bytes.length));
    while (found.find()) {
      sources.checkCancelled();
      String name = found.group(1).strip();
      for (Matcher option = MtlLibrary.OPTION.matcher(name);
          option.lookingAt();
          option.reset(name)) {
        name = name.substring(option.end());
      }
      find(file, name).ifPresent(files::add);
    }
  }

  private Optional<Path> find(Path referrer, String reference) {
    return References.find(referrer, reference)
        .or(() -> References.find(sources.model(), reference))
        .filter(Companions::isImage);
  }

  private static boolean isImage(Path file) {
    return IMAGE.matcher(file.toString()).matches();
  }
}
