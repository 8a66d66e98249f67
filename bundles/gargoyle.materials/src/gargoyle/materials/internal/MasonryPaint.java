package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** Matt dispersion paint, through which the texture of the wall shows. */
public final class MasonryPaint implements Material<FilmParameters> {

  @Override
  public Look look(FilmParameters parameters) {
    return new Film(parameters.colour(), parameters.roughness(), 0.15, 0.8);
  }
}
