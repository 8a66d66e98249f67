/** What the installed bundles contribute, and the parameters that each contribution declares. */
package gargoyle.engine.catalogue;
