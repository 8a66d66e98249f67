/** A form for the selected elements, derived from what the model and the bundles declare. */
package gargoyle.ui.properties;
