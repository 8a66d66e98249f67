package gargoyle.engine.store;

import gargoyle.api.layer.Layer;
import gargoyle.api.layer.LayerKey;
import gargoyle.api.layer.Layers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps the last year of a run and the years that were asked for lately. A layer that did not
 * change between two of them is held once. Threads may share it.
 */
public final class YearCache {

  private static final int MOST_YEARS = 32;
  private static final long MOST_BYTES = 192L << 20;

  private final StoredRun stored;
  private final int lastSnapshot;
  private final Layers last;
  private final int capacity;
  private final Map<Integer, Layers> recent = new LinkedHashMap<>(16, 0.75f, true);

  /** Reads the last year. */
  public YearCache(StoredRun stored) {
    this.stored = stored;
    lastSnapshot = stored.years().size() - 1;
    last = stored.layers(lastSnapshot);
    long year = Math.max(1, (long) Float.BYTES * stored.texels() * stored.keys().size());
    long room = Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 16);
    capacity = (int) Math.max(2, Math.min(MOST_YEARS, room / year));
  }

  /** No lock is held while files are read, so a year that is kept never waits for another. */
  public Layers layers(int snapshot) {
    Optional<Layers> kept = kept(snapshot);
    if (kept.isPresent()) {
      return kept.get();
    }
    List<Layer> layers =
        stored.keys().parallelStream()
            .map(key -> shared(snapshot, key).orElseGet(() -> stored.layer(snapshot, key)))
            .toList();
    return keep(snapshot, new Layers(layers));
  }

  private synchronized Optional<Layers> kept(int snapshot) {
    return Optional.ofNullable(snapshot == lastSnapshot ? last : recent.get(snapshot));
  }

  private synchronized Optional<Layer> shared(int snapshot, LayerKey key) {
    Optional<String> file = stored.file(snapshot, key);
    List<Map.Entry<Integer, Layers>> years = new ArrayList<>(recent.entrySet());
    years.add(Map.entry(lastSnapshot, last));
    return years.stream()
        .filter(year -> stored.file(year.getKey(), key).equals(file))
        .findFirst()
        .map(year -> year.getValue().get(key));
  }

  private synchronized Layers keep(int snapshot, Layers layers) {
    Layers kept = recent.computeIfAbsent(snapshot, absent -> layers);
    if (recent.size() > capacity) {
      recent.remove(recent.keySet().iterator().next());
    }
    return kept;
  }
}
