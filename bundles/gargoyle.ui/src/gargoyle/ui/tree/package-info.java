/** The scene as a tree: its rows, its filter, its Add menu, and dragging within it. */
package gargoyle.ui.tree;
