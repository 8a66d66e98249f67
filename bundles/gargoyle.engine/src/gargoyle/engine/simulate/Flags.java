package gargoyle.engine.simulate;

import gargoyle.api.layer.LayerKey;
import gargoyle.engine.store.Texts;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What qualifies solvers' verdicts: their notes, and the properties that they read. Thread-safe.
 */
public final class Flags {

  private static final int EVERY_MATERIAL = -1;

  private record Flag(String layer, int material, String note) {}

  private final Set<Flag> flags = ConcurrentHashMap.newKeySet();

  private final Set<String> groups = ConcurrentHashMap.newKeySet();

  void read(Class<?> group) {
    groups.add(group.getName());
  }

  /** Whether any solver has read a group of properties. */
  public boolean wasRead(Class<?> group) {
    return groups.contains(group.getName());
  }

  void add(LayerKey key, String note) {
    add(key, EVERY_MATERIAL, note);
  }

  void add(LayerKey key, int material, String note) {
    flags.add(new Flag(key.id(), material, note));
  }

  /** Those for all of a layer's verdicts. */
  public List<String> of(LayerKey key) {
    return of(key, EVERY_MATERIAL);
  }

  /** Those for one material only. */
  public List<String> of(LayerKey key, int material) {
    return flags.stream()
        .filter(flag -> flag.layer().equals(key.id()) && flag.material() == material)
        .map(Flag::note)
        .sorted()
        .toList();
  }

  /** Writes them for a checkpoint. */
  public void save(DataOutput out) throws IOException {
    Texts.write(out, groups);
    out.writeInt(flags.size());
    for (Flag flag : flags) {
      Texts.write(out, flag.layer());
      out.writeInt(flag.material());
      Texts.write(out, flag.note());
    }
  }

  /** Adds those of a checkpoint. */
  public void restore(DataInput in) throws IOException {
    groups.addAll(Texts.readAll(in));
    for (int left = in.readInt(); left > 0; left--) {
      flags.add(new Flag(Texts.read(in), in.readInt(), Texts.read(in)));
    }
  }
}
