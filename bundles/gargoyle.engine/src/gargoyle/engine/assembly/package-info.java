/** From placements and zones to one mesh, with a material and a detail for each triangle. */
package gargoyle.engine.assembly;
