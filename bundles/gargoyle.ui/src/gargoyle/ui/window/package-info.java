/** Starts the workbench, and lays out its window. */
package gargoyle.ui.window;
