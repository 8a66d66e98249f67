/** Copies the files that a scene reads into one folder. */
package gargoyle.engine.pack;
