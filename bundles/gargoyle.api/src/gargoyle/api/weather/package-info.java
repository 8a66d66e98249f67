/** Where a scene stands, and the weather there through one year. */
package gargoyle.api.weather;
