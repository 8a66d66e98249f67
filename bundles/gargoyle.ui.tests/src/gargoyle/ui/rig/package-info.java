/** Starts the real workbench for tests, and drives its widgets. */
package gargoyle.ui.rig;
