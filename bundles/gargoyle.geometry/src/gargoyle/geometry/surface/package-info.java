/**
 * The surface that weathers: the outside of any triangle soup, covered in texels that know their
 * neighbours. Start at {@link gargoyle.geometry.surface.Surface}.
 */
package gargoyle.geometry.surface;
