package gargoyle.mould.internal.look;

import gargoyle.mould.internal.Preset;

/** Black stain: specks within the surface, which go from grey to nearly black. */
public final class BlackStainAppearance extends AgeingAppearance {

  public BlackStainAppearance() {
    super(Preset.BLACK_STAIN);
  }
}
