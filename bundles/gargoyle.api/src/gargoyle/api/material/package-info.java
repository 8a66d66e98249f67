/** What surfaces are made of, and how they look: the {@code gargoyle.api.materials} point. */
package gargoyle.api.material;
