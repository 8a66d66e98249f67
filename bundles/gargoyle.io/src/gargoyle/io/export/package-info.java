/** Writes results for other programs: pictures, maps, a glTF model and a table of texels. */
package gargoyle.io.export;
