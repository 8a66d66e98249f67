package gargoyle.mould.internal.look;

import gargoyle.mould.internal.Preset;

/** Algae: a green film. */
public final class AlgaeAppearance extends AgeingAppearance {

  public AlgaeAppearance() {
    super(Preset.ALGAE);
  }
}
