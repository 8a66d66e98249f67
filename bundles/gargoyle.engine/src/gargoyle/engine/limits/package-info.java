/** How much a scene may hold, and how much of that fits in the memory at hand. */
package gargoyle.engine.limits;
