/** Installing and removing the user's own bundles. */
package gargoyle.ui.bundles;
