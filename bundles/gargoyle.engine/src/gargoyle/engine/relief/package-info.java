/** Displacement maps that a scene can put on any material: images, courses and cracks. */
package gargoyle.engine.relief;
