/** From layers to pictures: the {@code gargoyle.api.renderers} extension point. */
package gargoyle.api.render;
