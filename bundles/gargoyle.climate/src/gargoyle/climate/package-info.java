/** The built-in climates. */
package gargoyle.climate;
