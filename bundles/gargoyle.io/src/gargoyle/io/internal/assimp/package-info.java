/** Runs Assimp in a process of its own, so that a native crash takes nothing along. */
package gargoyle.io.internal.assimp;
