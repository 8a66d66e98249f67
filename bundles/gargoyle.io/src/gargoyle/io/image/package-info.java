/** Reads images that hold measurements, and not colours. */
package gargoyle.io.image;
