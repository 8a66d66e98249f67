/** Small things that every part of the window uses. */
package gargoyle.ui.widgets;
