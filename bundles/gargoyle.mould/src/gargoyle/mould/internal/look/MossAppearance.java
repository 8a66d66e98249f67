package gargoyle.mould.internal.look;

import gargoyle.mould.internal.Preset;

/** Moss: cushions with a bright rim and a darker middle. */
public final class MossAppearance extends AgeingAppearance {

  public MossAppearance() {
    super(Preset.MOSS);
  }
}
