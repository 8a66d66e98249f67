/** The 3D view of a scene: a canvas that paints the quick preview, its camera and its overlays. */
package gargoyle.ui.viewport;
