/** Reads model files into meshes. The way in is {@link gargoyle.io.mesh.MeshFiles}. */
package gargoyle.io.mesh;
