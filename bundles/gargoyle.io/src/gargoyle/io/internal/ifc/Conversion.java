package gargoyle.io.internal.ifc;

import gargoyle.api.InputException;
import gargoyle.io.Cache;
import gargoyle.io.Sha256;
import gargoyle.io.ifc.IfcConvert;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One run of IfcConvert. It writes OBJ, the one format of its that keeps double precision, in
 * metres, with a group "id-N" for each element.
 *
 * @param model names the file in messages
 * @param text the file's content, unpacked
 * @param leftOut classes that occur in it
 */
public record Conversion(
    IfcConvert converter, Path model, byte[] text, List<String> leftOut, Runnable checkCancelled) {

  private static final long BASE_SECONDS = 300;
  private static final long BYTES_PER_SECOND = 20_000;
  private static final int MOST_THREADS = 8;

  /** Two gigabytes, less what an array needs for itself. */
  private static final long MAX_BYTES = 2_000_000_000L;

  /** The OBJ text, from the cache if this content has been converted before. */
  public byte[] obj(Cache cache) {
    try {
      String name = key() + ".obj";
      Optional<byte[]> known = cache.read(name, in -> Optional.of(in.readAllBytes()));
      if (known.isPresent()) {
        return known.get();
      }
      byte[] obj = convert(Duration.ofSeconds(BASE_SECONDS + text.length / BYTES_PER_SECOND));
      cache.write(name, out -> out.write(obj));
      return obj;
    } catch (IOException failure) {
      throw failed("could not be run (" + failure.getMessage() + ")");
    }
  }

  /** Gargoyle's own build is no part of it, so a conversion outlasts an upgrade. */
  private String key() throws IOException {
    MessageDigest digest = Sha256.start();
    digest.update((converter.identity() + options()).getBytes(StandardCharsets.UTF_8));
    return HexFormat.of().formatHex(digest.digest(text));
  }

  private List<String> options() {
    List<String> options =
        new ArrayList<>(
            List.of(
                "--use-element-step-ids", "--use-world-coords", "--weld-vertices", "--no-normals"));
    if (!leftOut.isEmpty()) {
      options.addAll(List.of("--exclude", "entities"));
      options.addAll(leftOut);
    }
    return options;
  }

  /** The program sees only plain names in a folder of its own, whatever the model is called. */
  byte[] convert(Duration limit) throws IOException {
    try (Workshop workshop = new Workshop()) {
      Files.write(workshop.file("model.ifc"), text);
      int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
      List<String> command = new ArrayList<>(List.of(converter.program().toString()));
      command.addAll(List.of("model.ifc", "model.obj", "--no-progress", "-j", "" + threads));
      command.addAll(options());
      OptionalInt status = workshop.run(command, limit, checkCancelled);
      Path obj = workshop.file("model.obj");
      if (status.isEmpty()) {
        throw failed("had not finished after " + limit.toSeconds() + " s");
      } else if (status.getAsInt() != 0 || !Files.exists(obj)) {
        throw failed("failed with status " + status.getAsInt() + complaint(workshop.log()));
      } else if (Files.size(obj) > MAX_BYTES) {
        throw failed("made more than 2 GB of triangles");
      }
      return Files.readAllBytes(obj);
    }
  }

  private static String complaint(List<String> log) {
    return log.stream()
        .filter(line -> line.startsWith("[Error]"))
        .findFirst()
        .or(() -> log.stream().filter(line -> !line.startsWith("IfcOpenShell ")).findFirst())
        .map(line -> " (%.200s)".formatted(line.replaceFirst("^(\\[[^]]*] *)+", "")))
        .orElse("");
  }

  private InputException failed(String predicate) {
    return new InputException(
        model,
        "",
        converter.program() + " " + predicate + ".",
        "Export the model again as IFC4 or IFC2x3, with only the building's shell if it is large,"
            + " or try a newer IfcConvert.");
  }
}
