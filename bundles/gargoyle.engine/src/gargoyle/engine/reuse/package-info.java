/** Tells whether work has been done before, and keeps what several runs can share. */
package gargoyle.engine.reuse;
