/** Rendered swatches of the scene's materials and the stock ones, to drag onto what wears them. */
package gargoyle.ui.materials;
