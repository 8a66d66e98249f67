/** Where a user's settings, bundles and caches are kept. */
package gargoyle.io;
