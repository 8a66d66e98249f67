/** Loads, checks and saves scenes. The generated package {@code scene} holds the model itself. */
package gargoyle.model;
