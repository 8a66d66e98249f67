/** The editor of one scene: its tree beside its viewport, and its file. */
package gargoyle.ui.editor;
