/** Named values on every texel. Phenomena meet here, and never import one another. */
package gargoyle.api.layer;
