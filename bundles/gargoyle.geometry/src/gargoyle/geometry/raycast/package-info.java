/** Rays against triangles, for visibility, exposure, falling drops and pictures. */
package gargoyle.geometry.raycast;
