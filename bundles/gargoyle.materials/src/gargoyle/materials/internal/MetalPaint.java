package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** A protective paint system for metal. */
public final class MetalPaint implements Material<FilmParameters> {

  @Override
  public Look look(FilmParameters parameters) {
    return new Film(parameters.colour(), parameters.roughness(), 0, 0.6);
  }
}
