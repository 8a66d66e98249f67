package gargoyle.cli;

import gargoyle.io.Cache;
import picocli.CommandLine.Option;

/** The option of the commands that may take up earlier work. */
final class CacheOption {
  @Option(
      names = "--no-cache",
      description = "Reuse no model, texels or exposure of an earlier command, and keep none.")
  boolean off;

  Cache of(Context context) {
    return off ? Cache.NONE : context.cache();
  }
}
