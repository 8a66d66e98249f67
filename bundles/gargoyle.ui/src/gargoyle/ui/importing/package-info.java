/** Makes a new scene from a model file, and asks what the file does not say. */
package gargoyle.ui.importing;
