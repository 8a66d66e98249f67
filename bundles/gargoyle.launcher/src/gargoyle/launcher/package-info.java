/**
 * Starts the product on Windows. It does there what the script {@code gargoyle} does elsewhere,
 * which is more than a batch file can. Equinox never loads it.
 */
package gargoyle.launcher;
