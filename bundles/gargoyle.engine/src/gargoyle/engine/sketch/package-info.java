/** A scene as an editor shows it between edits: quickly, with no texels, and mistakes and all. */
package gargoyle.engine.sketch;
