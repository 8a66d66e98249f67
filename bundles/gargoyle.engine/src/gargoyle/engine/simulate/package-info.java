/** Steps the solvers of a plan through the years. */
package gargoyle.engine.simulate;
