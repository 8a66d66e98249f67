/** A scene as a file that is being edited: its history, its saving and its recovery. */
package gargoyle.ui.document;
