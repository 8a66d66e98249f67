package gargoyle.materials.internal;

import gargoyle.api.material.Look;
import gargoyle.api.material.Material;

/** An opaque coat of paint. */
public final class Paint implements Material<FilmParameters> {

  @Override
  public Look look(FilmParameters parameters) {
    return (point, shade) ->
        shade.colour(parameters.colour()).roughness(parameters.roughness()).porosity(0);
  }
}
