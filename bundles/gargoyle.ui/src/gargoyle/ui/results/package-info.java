/** Lists what a run gave, and plots its probes over the years. */
package gargoyle.ui.results;
