/** Runs the cases of a scene's study, and writes their table and their comparison. */
package gargoyle.study;
