package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Primer and two top coats, through which the grain shows faintly. */
public final class WoodPaint implements Material<FilmParameters> {

  @Override
  public Look look(FilmParameters parameters) {
    return new Film(parameters.colour(), parameters.roughness(), 0, 0.5);
  }
}
