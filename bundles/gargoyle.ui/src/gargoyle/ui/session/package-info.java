/**
 * All that the window shows, without a display: the open scenes, each with its selection, findings,
 * run and results. Everything here is called on one thread, and does its slow work on others.
 */
package gargoyle.ui.session;
