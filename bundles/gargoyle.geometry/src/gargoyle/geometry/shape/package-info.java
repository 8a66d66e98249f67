/** Built-in shapes as meshes, and the division of polygons into triangles. */
package gargoyle.geometry.shape;
