/**
 * Bundles that users bring: starting a project for one, and installing, checking and loading it.
 */
package gargoyle.labs;
