/** From a scene to the immutable description of a run. Nothing after this package sees EMF. */
package gargoyle.engine.plan;
