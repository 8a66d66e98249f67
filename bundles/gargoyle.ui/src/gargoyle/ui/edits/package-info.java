/** The changes that menus, keys, clicks and drops make to a scene. They need no display. */
package gargoyle.ui.edits;
