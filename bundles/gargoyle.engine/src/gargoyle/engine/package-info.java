/** Scene in, results out. A {@link gargoyle.engine.Job} is the way in. */
package gargoyle.engine;
