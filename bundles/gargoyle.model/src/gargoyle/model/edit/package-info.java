/** Shows a scene as a tree, and changes it in steps that can be undone. It needs no display. */
package gargoyle.model.edit;
