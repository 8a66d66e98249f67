/**
 * Quick pictures for the workbench: a progressive preview that follows a moving camera, and
 * swatches of materials. They share their sky, shading, film and colour scales with the renderers.
 */
package gargoyle.render.preview;
