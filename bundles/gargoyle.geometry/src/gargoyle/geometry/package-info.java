/** Points, transforms and triangle meshes. Space is in metres, with Z up. */
package gargoyle.geometry;
