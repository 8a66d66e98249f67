/** The first page: ways to begin, the examples and the recent files. */
package gargoyle.ui.welcome;
