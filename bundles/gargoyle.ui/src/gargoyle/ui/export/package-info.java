/** Writes what the viewport shows as a picture, as maps or as a glTF model. */
package gargoyle.ui.export;
