/** The result folder, and the versioned state within it. */
package gargoyle.engine.store;
