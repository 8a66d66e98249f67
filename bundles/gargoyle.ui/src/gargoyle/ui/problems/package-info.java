/** What is wrong with the scene that is in front, and what had to be assumed. */
package gargoyle.ui.problems;
